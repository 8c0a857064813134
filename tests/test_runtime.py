import pytest

from liftboy.box.display import DIM_AFTER
from liftboy.errors import DeviceError
from liftboy.events import Button, Sound
from liftboy.faults import FAULTS
from liftboy.games.blackout import Blackout, screens
from liftboy.store import games
from liftboy.ui.canvas import Canvas
from tests.evening import people, pitches


def broken(*_args):
    raise ZeroDivisionError("a bug")


def bugs_logged(table):
    return (table.simulator.folder / FAULTS).read_text(encoding="utf-8").count("A bug, on ")


@pytest.fixture
def seeking(table):
    """A box that recovers from a bug, as it does on a Pi."""
    table.start("blackout", moves="call red", parts={"recovers": True})
    return table


def test_a_bug_in_a_flow_is_logged_with_its_record_and_play_goes_on(seeking, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Blackout, "respond", broken)
        seeking.do("press right")
    assert seeking.screen.says("hit a bug") and seeking.moves == ["call red"]
    log = (seeking.simulator.folder / FAULTS).read_text(encoding="utf-8")
    assert "ZeroDivisionError" in log and "players Ana, Ben, Chloé\nfirst 1\ncall red" in log
    seeking.do("press right")
    assert seeking.moves[-1] == "flip red"


def test_a_bug_when_a_timer_ends_does_not_loop(table, monkeypatch):
    table.start("blackout", parts={"recovers": True})
    table.do("press ok")
    monkeypatch.setattr(Blackout, "respond", broken)
    table.do("wait 100")
    assert bugs_logged(table) == 1 and table.screen.says("lays out")


def test_a_screen_that_always_fails_leads_to_undo(seeking, monkeypatch):
    monkeypatch.setattr(screens, "_calling", broken)
    seeking.do("press right; wait 60")
    assert bugs_logged(seeking) == 2 and seeking.screen.says("Take this back?")
    seeking.do("press back; wait 3")
    assert seeking.screen.says("Ben seeks")


def test_when_nothing_can_be_drawn_the_box_waits_rather_than_spins(seeking, monkeypatch):
    monkeypatch.setattr(Canvas, "text", broken)
    seeking.do("press right; wait 1000")
    assert bugs_logged(seeking) == 4
    monkeypatch.undo()
    seeking.do("press ok")
    assert seeking.screen.says("liftboy")


@pytest.mark.parametrize("at_boot", [False, True])
def test_a_lost_reader_is_reported_once_and_the_game_goes_on_by_buttons(table, at_boot):
    table.start("blackout", seconds=3)
    warned = table.sounds(
        "unplug reader; powercut; press ok; wait 60" if at_boot else "unplug reader; wait 60"
    )
    assert [hertz for hertz in warned if hertz in pitches(Sound.WARNING)] == pitches(Sound.WARNING)
    assert table.showed("The reader does not answer")
    people(table, tap=False).round(0)
    table.do("plug reader; wait 5; press ok; wait 3; press 1; tap disc red")
    assert table.moves[-1] == "flip red"


def test_a_lost_oled_is_sounded_once_and_returns_with_the_game_as_it_stands(table):
    table.start("blackout", moves="call red")
    assert table.sounds("unplug oled; wait 60") == pitches(Sound.WARNING)
    table.do("press left; plug oled; wait 10")
    assert table.screen.says("Chloé seeks")


def test_a_stuck_button_blocks_no_other(table):
    table.start("blackout", seconds=3)
    table.bench.press_down(Button.LEFT)
    assert people(table).play()


def test_floods_of_taps_and_edges_do_not_move_the_timer(table):
    table.start("blackout", seconds=5)
    table.do("press ok")
    started = table.tones[0][0]
    while not table.screen.says("calls"):
        table.do(f"put uid {len(table.lines):08X}; down 3; wait 0.003; up 3; wait 0.007")
        table.bench.take(table.lines[-5].split()[-1])
    assert table.frames[-1][0] == pytest.approx(started + 5, abs=1e-6)


@pytest.mark.long
@pytest.mark.parametrize(("game", "share"), [("blackout", 0.35), ("paternoster", 0.25)])
def test_a_whole_game_costs_a_share_of_the_bytes_of_full_frames(table, game, share):
    table.start(game, 4)
    people(table).play()
    assert table.bench.panel.bus_bytes <= share * 1034 * len(table.frames)


@pytest.mark.parametrize(("idle_for", "a_second"), [(5, 6), (200, 6), (700, 24)])
def test_an_idle_box_wakes_seldom_and_draws_nothing(table, monkeypatch, idle_for, a_second):
    """A dark box wakes more often, since it switches the reader's field on and off."""
    table.start("paternoster", moves="roll 3")
    if idle_for < DIM_AFTER:  # until it dims, a game's lines take turns
        table.hold("back")
    table.wait(idle_for)
    step, wakes, frames = table.runtime.step, set(), len(table.frames)
    monkeypatch.setattr(table.runtime, "step", lambda now: (wakes.add(now), step(now)))
    table.wait(100)
    assert 0 < len(wakes) <= 100 * a_second and len(table.frames) == frames


def test_switching_off_says_goodbye_first_and_owns_up_if_it_fails(table, monkeypatch):
    shown = []

    def refuse():
        shown.append(table.screen.says("Goodbye"))
        raise DeviceError("not allowed")

    monkeypatch.setattr(table.runtime, "_power_off", refuse)
    table.choose("Switch off")
    table.do("press ok")
    assert shown == [True] and table.screen.says("did not shut down")


@pytest.mark.parametrize(
    ("entries", "meanwhile", "afterwards"),
    [
        (("League", "Blackout"), "Counting", "No named player"),
        (("Switch off",), "Goodbye", "did not shut down"),
    ],
)
def test_a_note_ends_while_a_slow_job_still_runs(
    table, monkeypatch, entries, meanwhile, afterwards
):
    jobs, slow_calls = [], []

    def power_off():
        slow_calls.append("power off")
        raise DeviceError("not allowed")

    table.wait(1)
    monkeypatch.setattr(table.runtime, "_launch", jobs.append)
    monkeypatch.setattr(table.runtime, "_power_off", power_off)
    monkeypatch.setattr(games, "results", lambda _db: slow_calls.append("count") or [])
    table.choose(*entries)
    if table.screen.says("Switch off?"):
        table.do("press ok")
    table.wait(2)
    _time, hertz = table.tones[-1]
    assert (hertz, slow_calls) == (0, []) and table.screen.says(meanwhile)
    for job in jobs:
        job()
    table.wait(0.1)
    assert len(slow_calls) == 1 and table.screen.says(afterwards)


@pytest.mark.parametrize("switching_off", [True, False])
def test_only_the_goodbye_stays_lit_when_the_box_is_stopped(table, switching_off):
    if switching_off:
        table.choose("Switch off")
        table.do("press ok")
    picture = table.bench.panel.picture()
    table.runtime.close()
    assert any(picture)
    assert table.bench.panel.picture() == (picture if switching_off else bytes(1024))


def test_a_background_job_that_raises_is_logged_and_the_timer_runs_on(table):
    table.start("blackout", seconds=5, parts={"recovers": True})
    table.do("press ok")
    table.runtime.in_background(broken, pytest.fail)
    table.wait(1)
    assert table.screen.says("Memorise") and not table.showed("hit a bug")
    table.wait(5)
    assert table.screen.says("calls") and bugs_logged(table) == 1
    assert "ZeroDivisionError" in (table.simulator.folder / FAULTS).read_text(encoding="utf-8")
