import csv
import io
import json
import re
import sys
from contextlib import closing
from dataclasses import asdict
from html.parser import HTMLParser

import pytest

from liftboy.engine.setup import Level
from liftboy.store import database, games
from liftboy.store.saving import Store
from tests.stats.evenings import GUEST, Terminal, dump, store_game
from tests.store.direct import writing

FORMS = [(), ("--html",), ("--csv",), ("--json",)]


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def terminal(capsys, data):
    return Terminal(capsys, "--data", data)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text.append(data)


def test_an_empty_store_has_an_answer_in_every_form(terminal, data):
    assert terminal.says("stats") == "No game has been finished yet.\n"
    assert "No game has been finished yet." in Page(terminal.says("stats", "--html")).text
    assert len(terminal.says("stats", "--csv").splitlines()) == 1
    assert json.loads(terminal.says("stats", "--json")) == {"plays": []}
    assert not data.exists()


def test_each_game_has_its_own_league(terminal, data):
    match = store_game(data, "blackout", "Ana", GUEST, Level.HARD)
    solo = store_game(data, "paternoster", "Ben")
    recall = match.game.report(match.setup, match.moves)[0]
    wins, share = int(1 in match.ending.winners), recall.remembered / recall.chances
    blackout, paternoster = terminal.says("stats").split("Paternoster: 1 game")
    assert re.search(rf"\nAna +\d+ +1 +{wins} +{share:.0%}\n", blackout)
    assert re.search(rf"\nBen +9 +{solo.state.turn} ", paternoster)
    assert "Ben" not in blackout and "Ana" not in paternoster


def test_guests_are_told_how_to_join(terminal, data):
    store_game(data, "paternoster", GUEST, Level.EASY)
    assert "Pick a name at seating" in terminal.says("stats")


def test_the_exports_hold_each_seats_result_and_memory_report(terminal, data):
    match = store_game(data, "paternoster", "Ana", GUEST, Level.HARD)
    report = [asdict(recall) for recall in match.game.report(match.setup, match.moves)]
    (play,) = json.loads(terminal.says("stats", "--json"))["plays"]
    assert (play["number"], play["game"], play["length"]) == (1, "paternoster", match.state.turn)
    assert [seat["memory"] for seat in play["seats"]] == report
    assert [seat["points"] for seat in play["seats"]] == list(match.state.points)
    assert [seat["rating"] is None for seat in play["seats"]] == [False, True, True]
    rows = list(csv.DictReader(io.StringIO(terminal.says("stats", "--csv"))))
    assert [(row["name"], row["level"]) for row in rows] == [("Ana", ""), ("", ""), ("", "hard")]
    assert [int(row["chances"]) for row in rows] == [recall["chances"] for recall in report]
    assert rows[0]["options"] == "passengers=9 arrows=15 die=box"


def test_a_name_is_never_a_formula_in_a_spreadsheet(terminal, data):
    names = ["=1+1", "+A1", "-2", "@SUM(A1)", "＝A1", 'O"Neil']
    store_game(data, "blackout", *names)
    rows = csv.DictReader(io.StringIO(terminal.says("stats", "--csv")))
    assert [row["name"] for row in rows] == [*(f"'{name}" for name in names[:5]), 'O"Neil']
    (play,) = json.loads(terminal.says("stats", "--json"))["plays"]
    assert [seat["name"] for seat in play["seats"]] == names


def test_a_name_is_never_markup_and_the_page_needs_nothing_else(terminal, data, capsys, tmp_path):
    names = ["<script>x()</script>", '"><img src=x>', "</svg>&lt{0}"]
    store_game(data, "blackout", *names)
    store_game(tmp_path / "plain", "blackout", "Ana", "Ben", "Chloé")
    html = terminal.says("stats", "--html")
    page, plain = (
        Page(html),
        Page(Terminal(capsys).says("stats", "--html", "--data", tmp_path / "plain")),
    )
    assert page.tags == plain.tags
    assert set(names) <= set(page.text)
    assert (page.tags.count("svg"), page.tags.count("polyline")) == (2, 6)
    assert not {"src", "href"} & page.attributes and "script" not in page.tags
    assert "url(" not in html and "@import" not in html


@pytest.mark.parametrize("form", FORMS)
def test_an_unfinished_game_shows_nowhere_and_no_seed_does(terminal, data, form):
    finished = store_game(data, "paternoster", "Ana", "Ben")
    before = terminal.says("stats", *form)
    store_game(data, "paternoster", "Ana", "Zoé", stop=-1)
    assert terminal.says("stats", *form) == before
    assert str(finished.seed) not in before


def test_an_undone_ending_leaves_the_league(terminal, data):
    match = store_game(data, "paternoster", "Ana", "Ben")
    with writing(data) as db:
        games.write_match(db, match.undone(), match)
    assert terminal.says("stats") == "No game has been finished yet.\n"


def test_it_works_beside_a_running_box_and_changes_nothing(terminal, data):
    store_game(data, "paternoster", "Ana", "Ben")
    before = dump(data)
    with closing(Store(data)) as box:
        box.load()
        assert all("Ana" in terminal.says("stats", *form) for form in FORMS)
    assert dump(data) == before


def test_damaged_moves_cost_only_that_games_recall(terminal, data):
    store_game(data, "paternoster", "Ana", "Ben")
    with writing(data) as db:
        db.execute("UPDATE entries SET moves = 'roll 9'")
        db.execute("DELETE FROM recalls")
        db.execute("UPDATE games SET started = 1 << 62")
    code, out, err = terminal.run("stats", "--json")
    (play,) = json.loads(out)["plays"]
    assert (code, play["started"], play["seats"][0]["memory"]) == (0, None, None)
    assert play["seats"][0]["rating"] and "game 1 has damaged moves" in err
    assert "No recall yet" in terminal.run("stats", "--html")[1]
    assert "needs the option" not in terminal.run("stats", "--html")[1]


def test_the_page_names_the_option_that_a_games_recall_needs(terminal, data):
    store_game(data, "blackout", "Ana", "Ben", GUEST)
    with writing(data) as db:
        db.execute("UPDATE entries SET moves = 'roll 9'")
        db.execute("DELETE FROM recalls")
    assert "Blackout needs the option “Track the row”." in terminal.run("stats", "--html")[1]


def test_the_terminal_reads_only_the_latest_moves_and_agrees_with_the_page(
    terminal, data, monkeypatch
):
    for number in range(13):
        store_game(data, "blackout", "Ana", "Ben", "Chloé" if number == 0 else GUEST, seed=number)
    cells = [text for text in Page(terminal.says("stats", "--html")).text if text.strip()]
    with writing(data) as db:
        db.execute("DELETE FROM recalls")
    read, read_match = [], games.read_match
    monkeypatch.setattr(games, "read_match", lambda db, n: read.append(n) or read_match(db, n))
    (row,) = (line.split() for line in terminal.says("stats").splitlines() if "Ana" in line)
    assert row == cells[cells.index("Ana") :][:5]
    assert sorted(read) == [1, *range(4, 14)]


def test_the_page_replays_only_games_whose_kept_report_is_wrong(terminal, data, monkeypatch):
    for number in range(3):
        store_game(data, "paternoster", "Ana", "Ben", seed=number)
    before = terminal.says("stats", "--json")
    with writing(data) as db:
        db.execute("UPDATE recalls SET report = '[null, null]' WHERE game = 2")
    read, read_match = [], games.read_match
    monkeypatch.setattr(games, "read_match", lambda db, n: read.append(n) or read_match(db, n))
    assert terminal.says("stats", "--json") == before and read == [2]


@pytest.mark.parametrize(("code", "title"), [("fr", "Le classement"), ("de", "Die Rangliste")])
def test_the_page_speaks_french_and_german(terminal, data, code, title):
    store_game(data, "blackout", "Ana", "Ben", GUEST)
    store_game(data, "paternoster", "Ana")
    html = terminal.says("stats", "--html", "--lang", code)
    assert f'lang="{code}"' in html
    shared = set(Page(html).text) & set(Page(terminal.says("stats", "--html")).text)
    words = {word for text in shared if "{" not in text for word in re.findall("[A-Za-z]+", text)}
    assert title in html and words == {"liftboy", "Blackout", "Paternoster", "Ana", "Ben"}


def test_a_game_that_is_left_out_counts_for_nobody_until_it_is_taken_in(terminal, data):
    store_game(data, "paternoster", "Ana", "Ben")
    one = terminal.says("stats"), terminal.says("stats", "--html")
    store_game(data, "paternoster", "Ben", "Zoé", seed=2)
    store_game(data, "paternoster", "Ana", stop=3)
    both = terminal.says("stats")
    assert "is left out" in terminal.says("games", 2, "--leave-out")
    assert (terminal.says("stats"), terminal.says("stats", "--html")) == one
    assert ["left out" in line for line in terminal.says("games").splitlines()] == [0, 1, 0]
    plays = json.loads(terminal.says("stats", "--json"))["plays"]
    assert [seat["rating"] for seat in plays[1]["seats"]] == [None, None]
    assert "not finished" in terminal.refuses("games", 3, "--leave-out")
    assert "no game 4" in terminal.refuses("games", 4, "--leave-out")
    assert "its number" in terminal.refuses("games", "--leave-out")
    terminal.says("games", 2, "--take-in")
    assert terminal.says("stats") == both


def test_on_a_terminal_the_page_goes_to_a_file(terminal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert terminal.says("stats", "--html") == "Wrote liftboy-stats.html\n"
    assert (tmp_path / "liftboy-stats.html").read_text("utf-8").startswith("<!doctype html>")


def test_a_csv_file_tells_a_spreadsheet_that_it_is_utf8(terminal, data, tmp_path):
    store_game(data, "paternoster", "Chloé")
    terminal.says("stats", "--csv", tmp_path)
    written = (tmp_path / "liftboy-stats.csv").read_bytes()
    assert written.decode() == "\ufeff" + terminal.says("stats", "--csv", "-")


def test_a_wrong_place_is_refused_and_nothing_is_overwritten(terminal, data):
    store_game(data, "paternoster", "Ana")
    before = dump(data)
    assert "is not a .csv file" in terminal.refuses("stats", "--csv", data / database.NAME)
    assert "folder does not exist" in terminal.refuses("stats", "--html", data / "no" / "a.html")
    assert "not allowed with" in terminal.refuses("stats", "--html", "--csv")
    assert dump(data) == before
