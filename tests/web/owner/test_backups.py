"""Backup and restore, on a box that runs."""

import http.client
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from liftboy import background
from liftboy.store import backups
from liftboy.web.owner import answers, work
from liftboy_sim.simulator import Start
from tests.stats.evenings import dump
from tests.store.direct import writing
from tests.web.hosted import PATIENCE, eventually
from tests.web.owner.desk import Desk


def staged(desk):
    return list(desk.box.simulator.folder.glob("staging-*"))


def next_seed(simulator):
    return simulator.runtime.box.context(0).next_seed


def test_the_pages_backup_is_one_that_the_command_restores(desk, liftboy, tmp_path):
    (tmp_path / "file").write_bytes(desk.backup())
    told = liftboy("restore", tmp_path / "file", "--data", tmp_path / "other")[1]
    assert "Restored 3 games, 3 players" in told


def test_a_backup_and_a_restore_during_a_game_are_announced_even_on_a_dark_screen(host):
    box = host("paternoster", moves="roll 3")
    desk, tones = Desk(box), []
    box.do("wait 500")
    assert desk.players
    box.do("wait 500")
    before = box.view()
    box.run(lambda simulator: setattr(simulator.bench, "on_tone", tones.append))
    assert box.text == ""
    data = desk.backup()
    assert "The owner took a backup, with" in box.text and any(tones) and box.view() == before
    box.do("wait 7; press ok; wait 3; tap lift 4")
    desk.restore(data)
    assert "The owner restored a backup" in box.text and box.view() is None
    box.do("wait 7; press ok")
    assert box.view().step == before.step and box.view().moment != before.moment


def test_a_restore_is_shown_first_and_can_be_taken_back(desk):
    data = desk.backup()
    desk.post("players/add", name="Zoe")
    checked = desk.post("restore/upload", data)
    assert checked["preview"]["differences"]["players"] == {"now": 4, "lost": 1, "changed": 0}
    assert checked["preview"]["holds"]["players"] == 3 and checked["preview"]["is_from_this_box"]
    assert "Zoe" in desk.players
    desk.post("restore/confirm", ticket=checked["ticket"])
    assert "Zoe" not in desk.players and "Zoe" not in desk.saved.players
    assert "no longer holds" in desk.refused("restore/confirm", ticket=checked["ticket"])
    (former,) = desk.get("backups")["former"]
    desk.post("restore/confirm", ticket=desk.post("restore/former", name=former["name"])["ticket"])
    assert "Zoe" in desk.players and not staged(desk)
    for name in ("liftboy.db", f"../store/{former['name']}"):
        assert "list has changed" in desk.refused("restore/former", name=name)


def test_a_backup_neither_turns_the_server_off_nor_changes_who_is_in(host, desk, tmp_path):
    other = host()
    their_phone = other.guest()
    other.in_the_menu("Turn off")
    backups.write(other.simulator.folder, tmp_path / "theirs")
    our_phone, access = desk.box.guest(), desk.saved.access
    desk.restore((tmp_path / "theirs").read_bytes())
    assert desk.players == {} and our_phone.catch_up().me["in"]
    desk.box.do("powercut")
    assert desk.box.address and desk.saved.access == access
    visitor = desk.box.stranger()
    visitor.cookie = their_phone.cookie
    assert not visitor.open().me["in"]


def test_a_restored_game_hands_out_no_seat(host):
    box = host("paternoster")
    desk, phone = Desk(box), box.guest()
    phone.send(do="ask", seat=1, **{"for": "seat"})
    box.grant()
    assert desk.saved.recent[0].seats[0].phone
    desk.restore(desk.backup())
    box.do("powercut")
    assert not any(seat.phone for seat in desk.saved.recent[0].seats)


def test_the_game_after_a_restore_has_a_seed_that_the_table_has_not_seen(desk):
    data, seed = desk.backup(), desk.box.run(next_seed)
    desk.restore(data)
    assert desk.box.run(next_seed) != seed


def test_a_file_that_is_cut_short_foreign_or_newer_is_refused_and_changes_nothing(desk):
    data, before = desk.backup(), dump(desk.box.simulator.folder)
    for file, why in (
        (data[:-100], "damaged or cut short"),
        (data[:9000] + bytes([data[9000] ^ 1]) + data[9001:], "damaged or cut short"),
        (b"", "not a liftboy backup"),
        (b"\x89PNG" * 5000, "not a liftboy backup"),
        (data[:60] + (99).to_bytes(4) + data[64:], "a newer liftboy"),
    ):
        assert why in desk.refused("restore/upload", file)
    assert dump(desk.box.simulator.folder) == before and not staged(desk)


def test_an_upload_past_the_limit_is_refused_whether_or_not_it_says_its_size(desk, monkeypatch):
    too_large = {"Content-Length": str(backups.MAX_BYTES + 1)}
    assert desk.browser.get("/owner/restore/upload", "POST", **too_large).status == 413
    monkeypatch.setattr(backups, "MAX_BYTES", 100)
    chunked = b"c8\r\n" + bytes(200) + b"\r\n0\r\n\r\n"
    unsaid = {"Transfer-Encoding": "chunked"}
    assert desk.browser.get("/owner/restore/upload", "POST", chunked, **unsaid).status == 413


def test_an_upload_that_stalls_is_given_up(desk, monkeypatch):
    monkeypatch.setattr(answers, "STALL_SECONDS", 0.01)
    promised = {"Content-Length": "1000"}
    assert desk.browser.get("/owner/restore/upload", "POST", b"a", **promised).status == 408


@pytest.mark.parametrize("end", ["cancelled", "replaced", "switched off"])
def test_a_file_that_is_not_restored_leaves_nothing_on_the_card(desk, end):
    desk.post("restore/upload", desk.backup())
    assert staged(desk)
    if end == "cancelled":
        desk.post("restore/cancel")
    elif end == "replaced":
        desk.refused("restore/upload", b"other")
    else:
        desk.box.in_the_menu("Turn off")
    assert eventually(lambda: not staged(desk))


def test_one_file_is_checked_at_a_time_and_a_browser_may_leave_meanwhile(desk, monkeypatch):
    data, check = desk.backup(), backups.check
    checked, released = threading.Event(), threading.Event()

    def slowly(*args):
        backup = check(*args)
        checked.set()
        released.wait(PATIENCE)
        return backup

    monkeypatch.setattr(backups, "check", slowly)
    browser = desk.browser
    leaving = http.client.HTTPConnection(browser.host)
    headers = {"Cookie": browser.cookie, "Origin": f"http://{browser.host}"}
    leaving.request("POST", "/owner/restore/upload", data, headers)
    assert checked.wait(PATIENCE) and "checking another file" in desk.refused(
        "restore/upload", b"x"
    )
    leaving.close()
    eventually(lambda: "not a liftboy backup" in desk.refused("restore/upload", b"x"))
    released.set()
    assert eventually(lambda: not staged(desk))


@pytest.mark.long
def test_a_backup_of_80_mb_that_the_page_gave_is_taken_back(host, tmp_path):
    with writing(tmp_path) as db:
        db.executemany("INSERT INTO players VALUES (?)", [("Ana",), ("Ben",)])
        # The cache of reports has no second copy, so this is the quickest way to a large store.
        db.execute("INSERT INTO recalls VALUES (1, zeroblob(80000000), 0)")
    desk = Desk(host(start=Start(data=tmp_path)))
    data = desk.backup()
    assert 80_000_000 < len(data) < desk.get("backups")["most_bytes"]
    desk.post("players/remove", name="Ben")
    desk.restore(data)
    assert list(desk.players) == ["Ana", "Ben"]


def test_two_backups_of_one_day_have_different_names(desk, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _format: "one-moment")
    names = {desk.send("backups/take").headers["Content-Disposition"] for _time in range(3)}
    assert len(names) > 1


def test_what_was_set_aside_is_one_backup_that_can_be_deleted(desk):
    desk.restore(desk.backup())
    (former,) = desk.get("backups")["former"]
    (path,) = desk.box.simulator.folder.glob("before-restore-*")
    assert backups.is_backup(path) and (former["name"], former["why"]) == (
        path.name,
        "before-restore",
    )
    assert "has changed" in desk.refused("backups/delete", name="liftboy.db")
    desk.post("backups/delete", name=path.name)
    assert not path.exists() and desk.get("backups")["former"] == []


@pytest.mark.long
def test_with_many_games_a_rename_and_a_restore_wait_for_a_timer_to_end(host, monkeypatch):
    monkeypatch.setattr(background, "LARGE_BYTES", 0)
    box = host("blackout")
    desk = Desk(box)
    box.do("press ok")
    ticket = desk.post("restore/upload", desk.backup())["ticket"]
    monkeypatch.setattr(work, "TIMER_LOOKS", 1)
    assert "A timer is running" in desk.refused("restore/confirm", ticket=ticket)
    assert "A timer is running" in desk.refused("players/rename", name="Ana", to="Ava")
    assert "Ana" in desk.players
    monkeypatch.setattr(work, "TIMER_LOOKS", 1000)
    with ThreadPoolExecutor() as threads:
        renaming = threads.submit(desk.post, "players/rename", name="Ana", to="Ava")
        box.do("wait 60")
        renaming.result(PATIENCE)
    assert "Ava" in desk.players
    desk.post("restore/confirm", ticket=ticket)
    assert "Ana" in desk.players


def test_a_gift_shuts_the_makers_phone_out_and_a_restore_undoes_it(desk):
    box = desk.box
    maker, old_key = box.guest(), box.address.key
    box.choose("Settings", "Prepare as a gift")
    box.do("wait 1; press ok; wait 7; press ok; press ok")
    assert box.address.key != old_key and not maker.open().me["in"]
    desk = Desk(box)
    assert not desk.players
    (former,) = desk.get("backups")["former"]
    assert former["why"] == "before-gift"
    desk.post("restore/confirm", ticket=desk.post("restore/former", name=former["name"])["ticket"])
    assert "Ana" in desk.players and len(desk.saved.unfinished) == 1
