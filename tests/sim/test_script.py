import hashlib
import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from liftboy.games.paternoster import Paternoster
from liftboy.records import read_record
from liftboy_sim.simulator import Simulator, Start
from liftboy_sim.testing import record_text


@pytest.fixture
def script(liftboy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text(record_text("paternoster"), "utf-8")

    def run(lines, *flags):
        (tmp_path / "script.txt").write_text(lines.replace(";", "\n"), "utf-8")
        code, output, errors = liftboy("sim", "--script", "script.txt", *flags)
        return code, [json.loads(line) for line in output.splitlines()], errors

    return run


def test_the_output_has_frames_tones_and_states_with_their_times(script):
    code, events, _ = script(
        "state;press ok;hold 2;tap lift 3;wait 2.5;state", "--from", "game.txt"
    )
    assert code == 0
    assert {tuple(event) for event in events} == {
        ("t", "frame", "text"),
        ("t", "tone"),
        ("t", "state", "record"),
    }
    assert [event["t"] for event in events] == sorted(event["t"] for event in events)
    first, last = (event for event in events if "state" in event)
    assert (first["t"], last["t"]) == (0, 6.5)
    assert read_record(last["record"]).summary == last["state"] and last["state"]["target"]


def test_outside_a_game_the_state_is_null_and_the_frame_is_the_controllers_memory(script):
    _, (frame, state), _ = script("state")
    assert state == {"t": 0, "state": None, "record": None}
    with Simulator() as box:
        assert frame["text"] == list(box.text)
        assert frame["frame"] == hashlib.sha256(box.bench.panel.memory).hexdigest()


def test_the_same_seed_gives_the_same_output_and_another_does_not(script):
    turns = "press ok;" + "press ok;wait 3;tap lift 1;press ok;" * 4
    one, again, other = (script(turns, "--from", "game.txt", "--seed", seed) for seed in (1, 1, 2))
    assert one == again != other


def views(events):
    return [event["view"] for event in events if "view" in event]


def test_outside_a_game_every_view_is_null(script):
    code, events, _ = script("view;view 2")
    assert (code, events[1:]) == (0, [{"t": 0, "view": None}] * 2)


def test_a_seats_view_adds_its_own_hand_and_card_to_the_public_one(script):
    _, events, _ = script("press ok;tap card 2 7;view;view 1;view 2", "--from", "game.txt")
    public, anas, bens = views(events)
    assert [event["t"] for event in events if "view" in event] == [2, 2, 2]
    assert [(seat["name"], seat["points"], seat["sealed"]) for seat in public["seats"]] == [
        ("Ana", 9, False),
        ("Ben", 9, True),
        ("Chloé", 9, False),
    ]
    assert public["step"] == "lay" and not {"card", "hand"} & set(public)
    assert (anas["card"], bens["card"], bens["hand"]) == (None, 7, list(range(1, 10)))


def test_a_views_prompt_is_in_the_boxs_language(script):
    runs = [script("view", "--from", "game.txt", "--lang", code) for code in ("en", "fr", "de")]
    assert len({views(events)[0]["prompt"] for _code, events, _errors in runs}) == 3


def test_the_same_script_and_seed_give_the_same_views(script):
    turn = "view;press ok;wait 3;tap lift 1;view 2;powercut;press ok;view;press ok;"
    one, again, other = (
        views(script(f"press ok;{turn * 3}", "--from", "game.txt", "--seed", seed)[1])
        for seed in (1, 1, 2)
    )
    assert len(one) == 9 and all(one)
    assert one == again != other


def test_the_view_of_a_seat_that_the_game_lacks_is_bad_input(script):
    code, events, errors = script("view 3;view 4", "--from", "game.txt")
    assert (code, len(views(events))) == (2, 1)
    assert "line 2: this game has no seat 4" in errors


def test_a_bug_in_the_firmware_ends_the_script_with_its_traceback(script, monkeypatch):
    monkeypatch.setattr(Paternoster, "respond", lambda *_args: 1 / 0)
    code, events, errors = script("press ok;state", "--from", "game.txt")
    assert code == 1 and not any("state" in event for event in events)
    assert "Traceback" in errors and "1 / 0" in errors and "game paternoster" in errors
    assert "the firmware hit a bug: ZeroDivisionError" in errors.splitlines()[-1]


def test_only_data_keeps_a_game_for_the_next_run(script, tmp_path):
    script("press ok", "--from", "game.txt")
    assert script("press ok;state")[1][-1]["state"] is None
    script("press ok", "--from", "game.txt", "--data", "kept")
    assert script("press ok;state", "--data", "kept")[1][-1]["state"]["target"]


def test_another_kit_on_the_same_store_takes_the_first_ones_place(script):
    def unknown(kit):
        events = script("tap card 1 1", "--tags", kit, "--data", "kept")[1]
        return any("Unknown tag" in " ".join(event.get("text", ())) for event in events)

    assert [unknown(kit) for kit in ("all", "lifts", "all", "none")] == [False, True, False, True]


def test_a_screenshot_is_the_oled(script, tmp_path):
    script("screenshot My Shot.png  # the menu", "--lang", "de")
    with Image.open(tmp_path / "My Shot.png") as shot:
        assert shot.size == (128, 64)
        assert (shot.getpixel((0, 0)), shot.getpixel((0, 10))) == (255, 0)


def test_a_given_line_brings_the_store_and_seed_of_another_box(script, tmp_path):
    script("press ok;press ok;wait 3;tap lift 2;press 1", "--from", "game.txt", "--data", "kept")
    with Simulator(Start(seed=9, data=tmp_path / "kept")) as box:
        given, lines = box.snapshot(), "press ok;press ok;powercut;press ok;state"
        box.do(lines.replace(";", "\n"))
        assert script(f"given {given};{lines}")[1][-1]["record"] == box.record.text


def test_a_given_line_with_a_game_that_cannot_be_read_is_refused(script, tmp_path):
    script("press ok", "--from", "game.txt", "--data", "kept")
    with Simulator(Start(data=tmp_path / "kept")) as box:
        given = json.loads(box.snapshot())
    given["rows"]["games"][0][3] = "[" * 2000
    code, _events, errors = script(f"given {json.dumps(given)}")
    assert code == 2 and "'given' line is damaged" in errors


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pres ok", "did you mean 'press'"),
        ("press 7", "no button '7'"),
        ("press", "write it as: press BUTTON"),
        ("tap lift 10", "'lift 1' to 'lift 9'"),
        ("tap card 7 1", "no piece 'card 7 1'"),
        ("tap uid 04A1", "not a UID"),
        ("wait -1", "not a time"),
        ("wait nan", "not a time"),
        ("wait 1e400", "not a time"),
        ("wait 1,000", "not a time"),
        ("unplug buzzer", "no device 'buzzer'"),
        ("screenshot shot.exe", "FILE.png"),
        ("given {}", "first action"),
        ("view 0", "no seat '0'"),
        ("view 7", "no seat '7'"),
        ("view Ana", "no seat 'ana'"),
        ("view 1 2", "write it as: view"),
    ],
)
def test_a_bad_line_is_named_before_anything_runs(script, tmp_path, line, cause):
    code, events, errors = script(f"# title;press ok;{line}", "--data", "kept")
    assert (code, events, errors.count("\n")) == (2, [], 1)
    assert "script.txt, line 3: " in errors and cause in errors
    assert not (tmp_path / "kept").exists()


@pytest.mark.parametrize("line", ["screenshot no/such/folder.png", "given [", 'given {"format":9}'])
def test_a_line_that_fails_as_it_runs_is_named_too(script, line):
    code, _, errors = script(line)
    assert code == 2 and "line 1: " in errors


def test_standard_input_is_played_as_it_comes():
    command = [sys.executable, "-m", "liftboy", "sim", "--script", "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, encoding="utf-8", **pipes) as box:
        assert "Blackout" in json.loads(box.stdout.readline())["text"]
        print("STATE\r", file=box.stdin, flush=True)
        assert json.loads(box.stdout.readline())["state"] is None
        _, errors = box.communicate("\njump\n")
    assert box.returncode == 2 and "standard input, line 3" in errors


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such devices")
def test_the_null_device_is_an_empty_script_and_other_devices_are_refused(liftboy):
    assert liftboy("sim", "--script", os.devnull)[0] == 0
    assert "is a device" in liftboy("sim", "--script", "/dev/zero")[2]
