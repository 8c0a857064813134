"""Damages or replaces one file of a store, boots a box on it, and compares all with what was there.

`python -m tests.store.trials [COUNT]` prints what the trials showed.
"""

import io
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from random import Random

from liftboy import cli
from liftboy.box.saved_state import Loss, Trouble
from liftboy.stats import exports, reports
from liftboy.store import checking, database, parts, writer
from liftboy_sim.kits import Kit
from liftboy_sim.simulator import Simulator, Start
from tests.evening import Table, people

PAGE = 4096
HARMS = ("flipped bit", "zeroed page", "cut tail", "deleted file")
COPIED_OVER = ("older file", "foreign file")
KEPT = Path(__file__).parent


@dataclass(frozen=True)
class Evenings:
    """Six finished games and an open one, in a folder for each way that a box can have ended."""

    folders: dict[str, Path]
    contents: tuple
    record: str  # of the open game
    older: dict[str, list[bytes]]  # for each folder, what its liftboy.db was earlier
    foreign: list[Path]  # other stores' files, of each format


def play(root):
    live, older = root / "switched off", []
    for number in range(6):
        game, options = [("blackout", {"seconds": 3}), ("paternoster", {"passengers": 7})][
            number % 2
        ]
        with Table(game, 3, start={"data": live, "seed": number}, **options) as table:
            people(table, recall=0.95).play() if number % 2 else people(table).play()
        older.append((live / database.NAME).read_bytes())
    with writer.editing(live) as db:
        db.execute("INSERT INTO left_out VALUES (2)")
        db.execute("INSERT OR REPLACE INTO settings VALUES ('language', 'en'), ('key', x'00ff')")
    with Table("paternoster", 3, start={"data": live}) as table:
        table.do("press ok; press ok; wait 3; tap lift 4; press 1; press ok; press ok")
        shutil.copytree(live, root / "plug pulled")  # with the last moves in the log alone
        record = table.record.text
    # Nothing folded into the main file, as after an evening on a new card.
    (root / "young").mkdir()
    with database.reading(live) as old, writer.for_a_command(root / "young") as young:
        young.open()
        at_birth = (root / "young" / database.NAME).read_bytes()
        for number in sorted(parts.numbers(old)):
            with young.transaction() as db:
                part = parts.read(old, number)
                rows = [row for row in part.rows.values() if row[0] != "identity"]
                parts.insert(db, parts.Part.of(number, 0, rows))
        young.check_and_rebuild()
        shutil.copytree(root / "young", root / "plug pulled, all in the log")
    for _game in range(8):  # with the same seeds, as another simulator has
        Table("blackout", 4, "call red", start={"data": root / "foreign"}).close()
    names = ("switched off", "plug pulled", "plug pulled, all in the log")
    return Evenings(
        {name: root / name for name in names},
        contents(live),
        record,
        dict(zip(names, (older, older, [at_birth]), strict=True)),
        [KEPT / "format_1.db", KEPT / "format_2" / database.NAME, root / "foreign" / database.NAME],
    )


def contents(folder):
    """Every row but the identity, which a restore renews, and all that `stats` makes of them."""
    with checking.reading(folder) as db:
        rows = {number: dict(parts.read(db, number).rows) for number in parts.numbers(db)}
        rows[parts.BOX] = {key: row for key, row in rows[parts.BOX].items() if key[0] != "identity"}
        return rows, exports.as_json(reports.read_reports(db))


def harm(path, how, random):
    data = bytearray(path.read_bytes())
    if how == "deleted file":
        path.unlink()
        return
    # Half of a store's bytes are unused zeros, which it would be no trial to damage.
    used = [at for at in random.choices(range(len(data)), k=20) if data[at]]
    at = used[0] if used else random.randrange(len(data))
    if how == "flipped bit":
        data[at] ^= 1 << random.randrange(8)
    elif how == "zeroed page":
        start = at - at % PAGE
        data[start : start + PAGE] = bytes(len(data[start : start + PAGE]))
    else:
        del data[random.choice([at, at - at % PAGE, max(0, len(data) - PAGE)]) :]
    path.write_bytes(data)


def survives(evenings, folder):
    """Asserts that nothing was lost. Gives whether the box had to rebuild its store."""
    with Simulator(Start(data=folder, tags=Kit.ALL)) as box:
        told = [box.text]
        box.on_frame = lambda: told.append(box.text)
        box.do("press ok")
        assert box.record and box.record.text == evenings.record
        box.do("wait 5")
        loss = box.runtime.store.loss
    assert loss in (None, Loss())
    assert any("Nothing is lost" in " ".join(text) for text in told) == (loss is not None)
    assert contents(folder) == evenings.contents
    assert not checking.unlike_their_copies(folder)  # so it is ready for the next damage
    return loss is not None


def restored(backup, folder):
    """All that a backup holds."""
    with redirect_stdout(io.StringIO()):
        assert cli.main(["restore", str(backup), "--data", str(folder)]) == 0
    return contents(folder)


def is_replaced_unmixed(evenings, folder, foreign):
    """Asserts that the box takes the foreign file whole, and keeps all of its former store."""
    shutil.copy(foreign, folder / database.NAME)
    with Simulator(Start(data=folder, tags=Kit.ALL)) as box:
        assert box.text and box.runtime.store.trouble is Trouble.REPLACED
    assert contents(folder) == restored(foreign, folder / "expected")
    assert restored(folder / "replaced-1.db", folder / "former") == evenings.contents
    return True


def trial(evenings, seed, scratch):
    """Gives the file, what happened to it, and whether that took a new store."""
    random, folder = Random(seed), scratch / "trial"
    shutil.rmtree(folder, ignore_errors=True)
    ending = random.choice(list(evenings.folders))
    shutil.copytree(evenings.folders[ending], folder)
    # One trial in ten copies a file over the store.
    how = COPIED_OVER[seed // 10 % 2] if seed % 10 == 9 else random.choice(HARMS)
    path = folder / database.NAME
    try:
        if how == "foreign file":
            foreign = random.choice(evenings.foreign)
            return path.name, how, is_replaced_unmixed(evenings, folder, foreign)
        if how == "older file":
            path.write_bytes(random.choice(evenings.older[ending]))
        else:
            path = any_file(folder, random)
            how = how if path.stat().st_size else "deleted file"
            harm(path, how, random)
        name = "second copy" if path.parent.name == database.COPY else path.name
        return name, how, survives(evenings, folder)
    except BaseException as error:
        error.add_note(f"trial {seed}: {ending}, {how}, {path.name}")
        raise


def any_file(folder, random):
    """Every file has its chance, but the store and its log get most of the trials."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    large = (database.NAME, f"{database.NAME}-wal")
    weights = [10 if path.name in large and path.stat().st_size else 1 for path in files]
    return random.choices(files, weights)[0]


def main():
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as name, redirect_stderr(io.StringIO()):
        evenings = play(Path(name))
        found = Counter(trial(evenings, seed, Path(name)) for seed in range(count))
    print(f"Nothing was lost in {count} trials. Trials, and how many needed a new store:")
    for file in sorted({file for file, _how, _rebuilt in found}):
        cells = (
            f"{how} {found[file, how, 0] + found[file, how, 1]} ({found[file, how, 1]})"
            for how in (*HARMS, *COPIED_OVER)
        )
        print(f"{file}: {', '.join(cells)}")


if __name__ == "__main__":
    main()
