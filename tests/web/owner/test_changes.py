"""Players, games, the league, tags and health, on a box that runs."""

import csv
import json
import sqlite3
import threading

import pytest

from liftboy import __version__, background, textfile
from liftboy.box.commands.access import Grant, Right
from liftboy.box.commands.screen import ShowScene
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.engine.installed import GAMES
from liftboy.records import read_record
from liftboy.stats import reports
from liftboy.web.owner import games
from liftboy_sim.simulator import Start
from tests.evening import Table
from tests.games.snap import SNAP
from tests.stats.evenings import dump
from tests.web.owner.desk import Desk, family


def test_players_are_added_renamed_merged_and_removed_for_good(desk):
    assert desk.players == {"Ana": 2, "Anna": 1, "Ben": 2}
    desk.post("players/add", name="  Grandma   Jo ")
    desk.post("players/merge", name="Anna", into="Ana")
    desk.post("players/rename", name="Ana", to="ANA")
    desk.post("players/remove", name="Ben")
    assert desk.players == {"ANA": 3, "Grandma Jo": 0}
    assert desk.saved.players == ("ANA", "Grandma Jo")
    desk.box.do("powercut")
    assert desk.saved.players == ("ANA", "Grandma Jo")


def test_each_refusal_says_why_and_changes_nothing(desk):
    before = dump(desk.box.simulator.folder)
    for name in ("", "12", "a,b", ":x", "x" * 25, "\u200b", "a\0b", "\ud800"):
        assert "A name has 1 to" in desk.refused("players/add", name=name)
    assert "called by their colour" in desk.refused("players/add", name="Red")
    assert "{name} already" in desk.refused("players/add", name="aNa")
    assert "{name} already" in desk.refused("players/rename", name="Ana", to="ben")
    assert "sat in one game" in desk.refused("players/merge", name="Ana", into="Ben")
    assert "list has changed" in desk.refused("players/merge", name="Ana", into="Ana")
    assert "list has changed" in desk.refused("players/remove", name="Zoe")
    assert "no finished game" in desk.refused("games/3/leave-out", out=True)
    assert "no finished game" in desk.refused("games/9/leave-out", out=True)
    assert desk.send("players/add", name="x" * 5000).status == 413
    assert dump(desk.box.simulator.folder) == before


def test_a_disk_that_fails_is_a_refusal_and_a_finding_but_no_bug(desk, monkeypatch):
    def fails(*_args):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr("liftboy.store.contents.write_changes", fails)
    assert "cannot use its SD card" in desk.refused("players/add", name="Zoe")
    assert "cannot be written" in finding(desk, "Saved games")["fact"]
    assert desk.backup()


def test_a_rename_in_mid_game_neither_sounds_nor_stops_the_timer(host):
    box = host("blackout")
    desk, tones = Desk(box), []
    box.do("press ok; wait 4")
    before = box.view()
    box.run(lambda simulator: setattr(simulator.bench, "on_tone", tones.append))
    desk.post("players/rename", name="Ana", to="Zoë")
    after = box.view()
    assert (after.step, after.moment) == (before.step, before.moment) and not any(tones)
    assert after.setup.names[0] == "Zoë"
    box.do("wait 20; press 1")
    assert desk.saved.recent[0].moves and desk.players["Zoë"] == 1 and "Ana" not in desk.players


def test_going_back_in_a_turn_does_not_bring_an_old_name_back(host):
    box = host("paternoster", moves="roll 3")
    desk = Desk(box)
    box.do("hold back")
    box.choose("Back to start")
    desk.post("players/rename", name="Ana", to="Zoë")
    box.do("press ok")
    assert "Ana" not in desk.players


@pytest.mark.parametrize("further", ["", "press right", "press ok", "press ok; press ok"])
def test_a_name_that_is_being_seated_changes_too(desk, further):
    box = desk.box
    box.choose("Paternoster", "Rulebook")
    box.do("press 1; press right")
    box.choose("Ben")
    box.do(f"press 2; {further}")
    desk.post("players/rename", name="Ben", to="Benno")
    box.do("press ok; press ok; wait 4; press 1")
    assert box.view().setup.names[0] == "Benno" and "Ben" not in desk.players


def test_a_finished_game_is_shown_and_its_record_is_the_commands(desk, liftboy):
    game, record = desk.get("games/1"), desk.file("games/1/record").decode()
    assert record == liftboy("games", 1, "--data", desk.box.simulator.folder)[1]
    assert [seat["points"] for seat in game["seats"]] == list(read_record(record).state.points)
    assert game["story"].startswith("Turn 1: Ana rolls") and game["memory"][0]["chances"]


def test_the_games_come_a_few_at_a_time_with_the_latest_first(desk, monkeypatch):
    monkeypatch.setattr(games, "AT_ONCE", 2)
    pages = desk.get("games"), desk.get("games/before/2")
    assert [[game["number"] for game in page["games"]] for page in pages] == [[3, 2], [1]]
    assert [page["more"] for page in pages] == [True, False]


def test_a_game_that_is_left_out_leaves_the_league_until_it_is_taken_back(desk):
    for out in (True, False):
        desk.post("games/2/leave-out", out=out)
        assert desk.get("games/2")["left_out"] is out
        assert ("Anna" in str(desk.get("league/en"))) is not out
        rows = csv.DictReader(desk.file("league/en/csv").decode("utf-8-sig").splitlines())
        marks = {row["number"]: row["left_out"] for row in rows}
        assert marks == {"1": "no", "2": "yes" if out else "no"}


def test_the_league_is_the_commands_in_each_language(desk, liftboy):
    for language, word in (("en", "Rating"), ("fr", "Cote"), ("de", "Wertung")):
        assert word in str(desk.get(f"league/{language}"))
    for kind in ("html", "csv", "json"):
        written = liftboy("stats", f"--{kind}", "--lang=de", "--data", desk.box.simulator.folder)[1]
        assert desk.file(f"league/de/{kind}").decode("utf-8-sig") == written


def test_a_slow_chart_holds_up_neither_the_box_nor_the_server(desk, monkeypatch):
    begun, released = threading.Event(), threading.Event()

    def slowly(_db):
        begun.set()
        released.wait()
        return []

    monkeypatch.setattr(reports, "read_reports", slowly)
    charts = threading.Thread(target=desk.get, args=["league/en"])
    charts.start()
    try:
        assert begun.wait(20)
        desk.post("players/add", name="Zoe")
        assert "Zoe" in desk.players
    finally:
        released.set()
        charts.join()


def test_tags_are_imported_forgotten_and_exported(desk):
    listed = "uid;piece\r\n04:A1:B2:C3;disc rouge\r\n88:04:A1:B2;lift 4\r\n".encode("utf-16")
    known = len(desk.saved.tags)
    preview = desk.post("tags/preview", listed)
    assert (preview["added"], preview["changed"], len(preview["doubts"])) == (2, 0, 1)
    assert ["Blackout, Discs", 6] in preview["others"]
    assert sum(count for _set, count in preview["others"]) == known == len(desk.saved.tags)
    desk.post("tags/import", listed)
    assert len(desk.saved.tags) == known + 2
    desk.post("tags/import?replace", listed)
    desk.post("tags/forget", uid="88:04:A1:B2")
    assert desk.saved.tags == {"04A1B2C3": "disc red"}
    assert desk.file("tags/export") == b"uid,piece\n04:A1:B2:C3,disc red\n"
    assert desk.get("tags")["sets"][0]["pieces"][0]["uids"] == ["04:A1:B2:C3"]


def test_a_wrong_tag_list_changes_nothing(desk):
    before = desk.saved.tags
    many = "uid,piece\n" + "".join(f"04:00:{n // 99:02}:{n % 99:02},lift 1\n" for n in range(1001))
    for text, why in (
        ("uid,piece\n04:A1:B2:C3,lift 1\n04:A1:B2:C4,lift 11\n", "of the file is wrong"),
        ("uid,piece\n", "lists no tags"),
        ("\1\2\3", "lists no tags"),
        (many, "lists more than"),
    ):
        assert why in desk.refused("tags/import?replace", text)
    too_large = {"Content-Length": str(textfile.MAX_BYTES + 1)}
    assert desk.browser.get("/owner/tags/import", "POST", **too_large).status == 413
    assert desk.saved.tags == before


def test_the_tags_do_not_tell_which_was_tapped(host):
    box = host("blackout", moves="call red")
    desk = Desk(box)
    before = desk.get("tags"), desk.get("health")
    box.do("tap disc blue")
    assert (desk.get("tags"), desk.get("health")) == before


def finding(desk, part):
    return next(found for found in desk.get("health")["findings"] if found["part"] == part)


def test_the_findings_follow_the_running_boxs_devices(desk):
    parts = ("Screen", "Buttons", "Reader 1", "Saved games")
    assert desk.get("health")["version"] == __version__
    assert [finding(desk, part)["verdict"] for part in parts] == ["ok"] * 4
    desk.box.do("unplug reader; unplug oled; down 3; wait 10")
    assert [finding(desk, part)["verdict"] for part in parts] == ["fault"] * 3 + ["ok"]
    assert "Stuck down: 3." in finding(desk, "Buttons")["fact"]
    assert all("Check its plug" in finding(desk, part)["fact"] for part in ("Screen", "Reader 1"))
    assert finding(desk, "Reader 1")["detail"].endswith("it has worked, so check its plug")
    desk.box.do("plug reader; plug oled; up 3; wait 10")
    assert [finding(desk, part)["verdict"] for part in parts] == ["ok"] * 4


def test_a_device_that_has_never_answered_gets_the_cure_for_its_wiring(host):
    box = host()
    box.do("unplug reader; unplug oled; powercut; wait 10")
    assert box.address
    owner = box.guest()
    (device,) = box.run(lambda simulator: simulator.saved.access.devices)
    box.run(lambda simulator: simulator.run(Grant(device, Right.OWNER)))
    findings = json.loads(owner.get("/owner/health").body)["findings"]
    facts = {found["part"]: found["fact"] for found in findings}
    assert "Cross TX and RX" in facts["Reader 1"] and "its address" in facts["Screen"]


def test_the_last_self_test_outlasts_a_power_cut_and_follows_the_language(host):
    box = host()
    assert Desk(box).get("health")["self_test"] is None
    box.choose("Settings", "Self-test")
    box.do("press ok; wait 16; press ok; tap lift 1; powercut")
    assert box.address
    desk = Desk(box)
    box.choose("Settings", "Language")
    cures = dict(desk.get("health")["self_test"]["findings"])
    assert [part for part, cure in cures.items() if cure] == ["Boutons"] and len(cures) == 4


def test_about_on_the_box_gives_the_pages_address(host):
    box = host()
    box.choose("Settings", "About")
    assert f"127.0.0.1 | :{box.port}/owner" in box.text


def test_a_game_that_is_not_installed_is_listed_as_such(host, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(GAMES, SNAP.name, SNAP)
        Table("snap", 2, "snap 1;snap 1", start={"data": tmp_path}).close()
    desk = Desk(host(start=Start(data=tmp_path)))
    (game,) = desk.get("games")["games"]
    assert (game["title"], game["installed"]) == ("snap (not installed)", False)
    assert "has changed" in desk.withheld("games/1")
    assert b"snap (not installed)" in desk.file("league/en")


def test_a_game_is_deleted_from_the_list_the_league_and_the_box(host, tmp_path):
    box = host(start=family(tmp_path), on=False)
    box.do("press back")
    box.switch_on()
    desk = Desk(box)
    box.choose("Continue")
    box.do("press ok")
    assert "on the table" in desk.refused("games/3/delete")
    desk.post("games/2/delete")
    assert "has changed" in desk.refused("games/2/delete") and box.view()
    assert len(json.loads(desk.file("league/en/json"))["plays"]) == len(desk.saved.past) == 1
    box.run(lambda simulator: simulator.runtime.run(ShowScene(ResumeOffer())))
    assert "Resume" in box.text
    desk.post("games/3/delete")
    assert "Resume" not in box.text and not desk.saved.unfinished
    assert [game["number"] for game in desk.get("games")["games"]] == [1]


@pytest.mark.long
def test_the_charts_of_a_large_store_come_from_a_process_of_their_own(desk, monkeypatch):
    from_a_thread = desk.file("league/fr"), desk.file("league/fr/csv")
    monkeypatch.setattr(background, "LARGE_BYTES", 0)
    monkeypatch.setattr("liftboy.stats.reports.read_reports", None)
    assert (desk.file("league/fr"), desk.file("league/fr/csv")) == from_a_thread
