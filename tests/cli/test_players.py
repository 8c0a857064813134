import json
from contextlib import closing

import pytest

from liftboy.engine.setup import Level
from liftboy.records import load_record
from liftboy.store import database, games, lock
from tests.stats.evenings import GUEST, Terminal, dump, store_game
from tests.store.direct import writing


@pytest.fixture
def terminal(capsys, tmp_path):
    return Terminal(capsys, "--data", tmp_path)


@pytest.fixture
def family(tmp_path):
    store_game(tmp_path, "blackout", "Ana", "Ben", "Chloé")
    store_game(tmp_path, "blackout", "Anna", "Ben", Level.HARD)
    store_game(tmp_path, "paternoster", "Ana", GUEST, stop=10)


def listed(terminal):
    rows = (line.rsplit(maxsplit=1) for line in terminal.says("players").splitlines()[1:])
    return {name: int(count) for name, count in rows}


def test_an_empty_store_says_how_to_add_a_player_and_stays_empty(terminal, tmp_path):
    assert "liftboy players add NAME" in terminal.says("players", "list")
    assert not list(tmp_path.iterdir())


def test_added_players_are_tidied_and_listed_in_order(terminal, family):
    told = terminal.says("players", "add", "  Zoe\u0301  B ", "bob", "Violet B")
    assert told == "Added Zoé B.\nAdded bob.\nAdded Violet B.\n"
    expected = {"Ana": 2, "Anna": 1, "Ben": 2, "bob": 0, "Chloé": 1, "Violet B": 0, "Zoé B": 0}
    assert list(listed(terminal).items()) == list(expected.items())


def test_data_may_come_before_the_action(capsys, terminal, tmp_path):
    Terminal(capsys).says("players", "--data", tmp_path, "add", "Ana")
    assert listed(terminal) == {"Ana": 0}


def test_a_rename_reaches_the_league_and_an_unfinished_game(terminal, family, tmp_path):
    before = terminal.says("stats")
    assert terminal.says("players", "rename", "ANA", "Ava") == "Ana is now Ava.\n"
    assert terminal.says("stats") == before.replace("Ana", "Ava")
    with database.reading(tmp_path) as db:
        assert games.read_match(db, 3).setup.names == ("Ava", "Orange")


def test_a_rename_may_change_only_the_case(terminal, family):
    terminal.says("players", "rename", "chloé", "CHLOÉ")
    assert listed(terminal) == {"Ana": 2, "Anna": 1, "Ben": 2, "CHLOÉ": 1}


def test_a_merge_gives_the_league_that_one_name_would_have(capsys, terminal, family, tmp_path):
    terminal.says("players", "merge", "Anna", "Ana")
    assert listed(terminal) == {"Ana": 3, "Ben": 2, "Chloé": 1}
    store_game(tmp_path / "other", "blackout", "Ana", "Ben", "Chloé")
    store_game(tmp_path / "other", "blackout", "Ana", "Ben", Level.HARD)
    assert terminal.says("stats") == Terminal(capsys).says("stats", "--data", tmp_path / "other")


def test_a_removed_players_seats_become_guests(terminal, family, tmp_path):
    terminal.says("players", "remove", "Ben")
    assert not any("Ben" in line for line in dump(tmp_path))
    plays = json.loads(terminal.says("stats", "--json"))["plays"]
    assert [seat["name"] for seat in plays[0]["seats"]] == ["Ana", None, "Chloé"]


def test_a_computer_player_of_the_same_name_is_left_alone(terminal, family, tmp_path):
    with writing(tmp_path) as db:
        db.execute("UPDATE seats SET name = 'Chloé' WHERE level IS NOT NULL")
    terminal.says("players", "remove", "Chloé")
    assert sum("Chloé" in line for line in dump(tmp_path)) == 1


def test_a_name_that_only_old_games_hold_can_still_be_changed(terminal, family, tmp_path):
    with writing(tmp_path) as db:
        db.execute("DELETE FROM players")
    terminal.says("players", "rename", "Ben", "Benno")
    assert listed(terminal)["Benno"] == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["add", "Dan", "CHLOÉ"], "called 'Chloé' already"),
        (["add", "Dan", "dan"], "called 'Dan' already"),
        (["add", "RED"], "is a colour"),
        (["add", "green"], "is a colour"),
        (["add", "42"], "all digits"),
        (["add", " "], "is empty"),
        (["add", "A,B"], "holds one of"),
        (["add", "x" * 25], "over 24 characters"),
        (["add", "A\x1b[2J"], "cannot be shown"),
        (["add"], "required"),
        (["rename", "Ana", "ben"], "liftboy players merge"),
        (["rename", "Ana", "Blue"], "is a colour"),
        (["rename", "Chloe", "Dan"], "did you mean 'Chloé'?"),
        (["merge", "Ana", "Ben"], "both have a seat in game 1"),
        (["merge", "Ana", "ana"], "two different players"),
        (["remove", "Xavier"], "'liftboy players' lists them"),
        (["delete", "Ana"], "invalid choice"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(terminal, family, tmp_path, words, cause):
    before = dump(tmp_path)
    assert cause in terminal.refuses("players", *words)
    assert dump(tmp_path) == before


def test_beside_a_running_box_players_can_be_listed_but_not_changed(terminal, family, tmp_path):
    with closing(lock.take(tmp_path)):
        assert "stop it first" in terminal.refuses("players", "remove", "Ana")
        assert listed(terminal)["Ana"] == 2


def test_a_records_guests_are_not_listed(liftboy, table, tmp_path):
    table.start("paternoster", ["Blue", "Ana"], data=tmp_path)
    assert liftboy("players", "--data", tmp_path)[1].split() == ["Player", "Games", "Ana", "1"]


def test_names_that_look_alike_in_an_older_store_are_shown_apart_and_mended(terminal, tmp_path):
    store_game(tmp_path, "blackout", "Ana", "Ana\u200e", "Zoe\u0308", "12\u200e", "\u202eBen")
    store_game(tmp_path, "blackout", "Ana", "Zoë", GUEST)
    odd = {"Ana<U+200E>", "Zoe<U+0308>", "12<U+200E>", "<U+202E>Ben"}
    assert set(listed(terminal)) == {"Ana", "Zoë", *odd}
    record = tmp_path / "record.txt"
    record.write_text(terminal.says("games", 1), encoding="utf-8")
    assert load_record(record).setup.names[:4] == ("Ana", "Orange Ana", "Zoë", "Green")
    shown = [terminal.says(command) for command in ("players", "games", "stats")]
    shown.append(Terminal(terminal._capsys).says("replay", record))
    assert not {"\u200e", "\u202e"} & set("".join(shown))
    assert "already" in terminal.refuses("players", "add", "ben")
    terminal.says("players", "merge", "Zoe\u0308", "Zoë")
    terminal.says("players", "rename", "Ana<U+200E>", "Anna")
    terminal.says("players", "rename", "Ben", "Ben")
    terminal.says("players", "remove", "12")
    assert listed(terminal) == {"Ana": 2, "Anna": 1, "Ben": 1, "Zoë": 2}


def test_every_spelling_counts_and_a_guests_colour_hides_nobody(terminal, tmp_path):
    store_game(tmp_path, "blackout", "Blue", "Zoé", "Ana")
    store_game(tmp_path, "blackout", "ZOÉ", GUEST, GUEST)
    assert {name.casefold(): count for name, count in listed(terminal).items()}["zoé"] == 2
