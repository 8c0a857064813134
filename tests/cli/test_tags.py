import pytest

from liftboy.engine.installed import GAMES
from tests.games.snap import SNAP

CLEAN = "uid,piece\n04:12:34:56:78:90:12,disc red\n12:E4:56:78,lift 4\n0A:00:11:22:33,card 2 9\n"


@pytest.fixture
def tags(liftboy, tmp_path):
    def run(*args, text=None, encoding="utf-8"):
        if text is not None:
            (tmp_path / "tags.csv").write_bytes(text.encode(encoding))
            args = ("import", tmp_path / "tags.csv", *args)
        return liftboy("tags", *args, "--data", tmp_path / "store")

    return run


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        ("sep=;\r\nMes puces été;;\r\n;;\r\n" + CLEAN.replace(",", ";") + ";;\r\n", "cp1252"),
        (
            'Note,Piece ,UID\n"a, b",Disc Rouge,="04123456789012"\n,LIFT  4,12e45678\n'
            ",card orange 9,0x0A 0x0 0x11 0x22 0x33\n",
            "utf-8",
        ),
    ],
)
def test_a_list_as_spreadsheets_save_it_gives_the_clean_one(tags, text, encoding):
    assert tags(text=text, encoding=encoding)[0] == 0
    assert tags("export")[1] == CLEAN


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("4.12346E+12,lift 1", "for a number"),
        ('"4,12346E+12",lift 1', "for a number"),
        ("4123456789012,lift 1", "for a number"),
        ("12345678.0,lift 1", "for a number"),
        ("04:ZZ:11:22,lift 1", "not a UID"),
        ("08:01:02:03,lift 1", "random UID"),
        ("11:11:11:11,lift 1", "already disc blue, on line 2"),
        ("22:22:22:22,lift 10", "no piece 'lift 10'"),
        (",lift 1", "has no UID"),
    ],
)
def test_an_import_with_an_error_names_it_and_changes_nothing(tags, row, cause):
    tags(text=CLEAN)
    code, _, errors = tags("--replace", text=f"uid,piece\n11:11:11:11,disc blue\n{row}\n")
    assert code == 2 and "line 3" in errors and cause in errors
    assert tags("export")[1] == CLEAN


def test_leading_zeros_that_a_spreadsheet_dropped_are_noticed_beside_longer_uids(tags):
    errors = tags(text="uid,piece\n0A00112233,lift 1\n12345678,lift 2\n")[2]
    assert "line 3" in errors and "for a number" in errors


def test_an_import_adds_unless_told_to_replace(tags):
    tags(text=CLEAN)
    assert "1 new, 0 changed, 0 forgotten" in tags(text="uid,piece\n11111111,lift 1")[1]
    assert "Lifts: no tag yet for lift 2, lift 3, lift 5" in tags()[1]
    assert "3 forgotten" in tags("--replace", text="uid,piece\n11111111,lift 1")[1]


def test_an_export_never_overwrites_and_works_beside_a_box_where_import_does_not(
    tags, table, tmp_path
):
    table.start(data=tmp_path / "store")
    assert f"{len(table.saved.tags)} tags" in tags("export", tmp_path / "out.csv")[1]
    assert "exists already" in tags("export", tmp_path / "out.csv")[2]
    assert "already running" in tags(text=CLEAN)[2]


@pytest.mark.parametrize(
    ("uid", "warning"),
    [
        ("0008617284", "the decimal number printed on a card"),
        ("88:04:19:EE", "cut to 88"),
        ("880419EE7B", "cut to 88"),
        ("88:04:19:EE:B2:75:71:81", "the filler 88"),
        ("A1 B2 C3 D4 04", "A1:B2:C3:D4 with its check byte"),
    ],
)
def test_a_doubtful_uid_is_imported_with_a_warning(tags, uid, warning):
    assert tags(text=CLEAN)[2] == ""
    code, output, errors = tags(text=f"{CLEAN}{uid},lift 1\n")
    assert code == 0 and "1 new" in output
    assert errors.count("warning") == 1 and "line 5" in errors and warning in errors


def test_the_tags_of_a_game_that_is_not_installed_are_exported_and_imported(tags, monkeypatch):
    listed = CLEAN + "AA:BB:CC:DD,snap bell 1\n"
    assert "install its game" in tags(text=listed)[2]
    with monkeypatch.context() as patch:
        patch.setitem(GAMES, SNAP.name, SNAP)
        tags(text=listed)
    exported = tags("export")[1]
    assert exported == listed.replace("bell 1", "bell 1 (not installed)")
    assert "1 forgotten" in tags("--replace", text=CLEAN)[1]
    assert "1 new, 0 changed" in tags(text=exported)[1]
    monkeypatch.setitem(GAMES, SNAP.name, SNAP)
    assert tags("export")[1] == listed
    assert "0 new, 0 changed" in tags(text=exported)[1]
