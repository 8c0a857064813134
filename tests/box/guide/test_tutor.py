import json
import re
from pathlib import Path

import pytest

from liftboy.engine.installed import GAMES
from liftboy.ui.language import translate
from tests.evening import pause, people

RELEASED = sorted(Path(__file__).parents[2].glob("released/*.txt"))
FOUR_FINDS = "; ".join(f"call {c}; flip {c}" for c in ("red", "orange", "yellow", "green"))


def tips(table, lines="", seconds=50):
    """The tips that the OLED shows after these lines, each as its title and words."""
    table.do(lines)
    first = len(table.frames)
    table.wait(seconds)
    shown = (text for _time, _memory, text in table.frames[first:])
    return list(dict.fromkeys(": ".join(text[:2]) for text in shown if "goes on by itself" in text))


def titles(table, lines=""):
    return [tip.partition(":")[0] for tip in tips(table, lines)]


@pytest.mark.long
@pytest.mark.parametrize("game", ["blackout", "paternoster"])
@pytest.mark.parametrize("tags", ["none", "all"])
def test_the_same_inputs_make_the_same_record_and_sounds_with_the_guide(new_table, game, tags):
    plain = new_table(game, tags=tags, seed=5)
    people(plain, tap=tags == "all").play()
    guided = new_table(game, tags=tags, seed=5, new_box=True)
    guided.do(";".join(plain.lines))
    assert guided.state.over and guided.record.text == plain.record.text
    assert guided.tones == plain.tones
    assert guided.showed("Tip 1/") and not plain.showed("Tip 1/")


@pytest.mark.long
@pytest.mark.parametrize("script", RELEASED[:-1], ids=lambda script: script.stem)
def test_a_released_script_keeps_its_records_with_the_guide_on_in_play(new_table, script):
    def records(guide):
        table, found = new_table(tags=script.stem.rpartition("-")[2]), []
        for line in script.read_text(encoding="utf-8").splitlines():
            table.do(line)
            table.do(f"set guide {guide if table.record else 'off'}")
            found.append(table.record and table.record.text)
        return found, table.showed("Tip 1/")

    (with_guide, had_tips), (without, _no_tips) = records("on"), records("off")
    assert with_guide == without and had_tips


def test_a_first_turn_of_paternoster_is_explained_step_by_step_and_the_second_is_not(table):
    table.start("paternoster", moves="roll 4", tags="none", new_box=True)
    move, aloud, lay, countdown = tips(table)
    assert "4 lifts clockwise" in move and "names a passenger aloud" in aloud
    assert "Everyone lays one card face down: your real guess" in lay and "🆗" in countdown
    assert "Who is really in the lift?" in tips(table, "press ok")[1]
    assert titles(table, "press ok") == [
        "Who was right?",
        "Wrong guess?",
        "Into the gap",
        "The new gap",
    ]
    assert titles(table, "press ok") == ["The next turn"]
    assert titles(table, "press ok") == []
    table.cut_power()
    assert titles(table, "press ok") == []


def test_the_first_discard_and_the_first_arrow_are_explained_when_they_come(table):
    table.start("paternoster", 2, "roll 1", new_box=True, die="table")
    first = titles(table) + titles(table, "press ok; wait 3; tap lift 4")
    assert not re.search("discard|arrow|less", " ".join(first))
    assert titles(table, "press 1") == ["One card less", "The score"]
    assert "Risk a discard?" in titles(table, "press ok; press 2")
    assert "An arrow!" in titles(table, "press ok; wait 3; tap lift 4; press 1")
    assert "Spend an arrow?" in titles(table, "press ok; press 3")
    assert titles(table, "press right") == ["An arrow is spent"]


def test_the_fifth_disc_is_explained_before_and_after(table):
    table.start("blackout", moves=f"{FOUR_FINDS}; call blue", new_box=True)
    assert titles(table)[-1] == "The fifth disc"
    assert titles(table, "press right")[:2] == ["Two points!", "A new round"]


def test_a_tip_after_a_miss_does_not_name_the_disc_that_was_turned(table):
    table.start("blackout", moves="call red", new_box=True)
    told = " ".join(tips(table, "tap disc blue"))
    assert "Missed!" in told and "Blue" not in told and "●" not in told


def test_a_tip_that_had_no_time_to_be_read_comes_again(table):
    table.start("paternoster", moves="roll 4", tags="none", new_box=True)
    table.do("wait 3; press ok; wait 3; press ok; press ok")
    assert titles(table) == ["The next turn", "Guess aloud", "Guess in secret", "The countdown"]


def test_the_games_own_screen_answers_each_input_and_comes_back_for_good(table):
    table.start("paternoster", moves="roll 4", tags="none", new_box=True)
    table.do("press ok; wait 3")
    assert table.screen.says("Tip 1/2")
    table.press("right")
    assert table.screen.says("Pirate")
    table.wait(61)
    assert table.screen.says("Hold ↩ for the menu") and tips(table) == []


def test_no_tip_covers_a_timer(table):
    table.start("blackout", new_box=True)
    table.press("ok")
    assert tips(table, seconds=18) == []
    assert titles(table)[0] == "Time is up"


@pytest.mark.parametrize("game", ["Blackout", "Paternoster"])
@pytest.mark.parametrize("lacking", ["tags", "reader"])
def test_nothing_is_said_of_tags_seals_or_remotes_that_the_table_lacks(table, game, lacking):
    said = []
    tags = "none" if lacking == "tags" else "all"
    table.start(tags=tags, new_box=True, parts={"on_speech": said.append})
    table.do("unplug reader; wait 12" if lacking == "reader" else "")
    table.frames.clear()
    table.press("ok", "ok")
    table.choose(game, "Rulebook")
    table.do("press 1; press 2; press 3")
    while not table.record:
        table.do("wait 4; press 1" if table.screen.says("Grab the die") else "press ok")
    in_blackout = "press ok; press 1; press left; press right"
    for line in (in_blackout if game == "Blackout" else "press ok;" * 4).split(";"):
        table.do(f"wait 95; {line}")
    table.wait(95)
    shown = " ".join([*(" ".join(frame[2]) for frame in table.frames), *map(translate, said)])
    assert "Tell the box" in shown
    assert not re.findall(r"(?i)\b(?:tap|tag|seal|phone|keypad|remote)", shown)


def test_a_table_with_tags_is_told_how_to_use_them(table):
    table.start("paternoster", moves="roll 4", new_box=True)
    assert "Seal your card" in titles(table)
    table.start("paternoster", moves="roll 4", tags="lifts", new_box=True)
    assert "Seal your card" not in titles(table)
    assert "Tap that lift" in tips(table, "press ok")[1]


def finish_blackout(table):
    table.start(
        "blackout", moves=f"{FOUR_FINDS}; call blue; flip blue; " * 2 + FOUR_FINDS, new_box=True
    )


def test_a_finished_game_ends_its_own_guide_and_the_menu_brings_it_back(table):
    finish_blackout(table)
    table.do("wait 30; press 5; press right")
    guide = table.saved.settings.guide
    assert table.state.over and guide.is_on("paternoster") and not guide.is_on("blackout")
    assert tips(table, "press ok") == []
    pause(table)
    table.choose("Main menu", "Blackout", "Guide")
    table.press("back")
    table.choose("Last game")
    assert titles(table, "press ok") == ["Lay out the row", "Memorise!"]


def test_a_script_sets_the_guide_for_this_game_and_the_next_with_every_lesson_due(table):
    finish_blackout(table)
    first = titles(table)
    assert tips(table, "set guide off") == []
    assert titles(table, "set guide on") == first
    table.do("press 5; press right; press ok")
    assert table.record.moves == () and titles(table)[0] == "Lay out the row"


def test_the_pause_menu_stops_the_guide(table):
    table.start("blackout", new_box=True)
    pause(table)
    table.choose("Stop the guide")
    assert tips(table) == [] and table.showed("lays out")


def test_the_voice_says_each_lesson_once_and_names_the_buttons(liftboy, tmp_path):
    (tmp_path / "game").write_text("game blackout\nplayers Ana, Ben, Chloé\ncall red")
    (tmp_path / "script").write_text("set guide on\nwait 100")
    flags = ["--from", tmp_path / "game", "--tags", "none", "--voice"]
    _code, output, _errors = liftboy("sim", "--script", tmp_path / "script", *flags)
    assert [line["say"] for line in map(json.loads, output.splitlines()) if "say" in line] == [
        "Ben, find Red.",
        "Seek the colour",
        "Ben: where was Red? Turn that one disc over.",
        "If you miss",
        "Let all see the wrong disc, and turn it back. Then the next player tries.",
        "Tell the box",
        "Is it Red? Press the right button for found. If not, press the left button for missed.",
    ]


def test_a_bug_in_a_games_lessons_is_logged_and_loses_no_move(table, monkeypatch, tmp_path):
    table.start("blackout", moves="call red", new_box=True, data=tmp_path, parts={"recovers": True})
    monkeypatch.setattr(type(GAMES["blackout"]), "lessons", lambda *_given: 1 / 0)
    table.press("left")
    assert "ZeroDivisionError" in "".join(file.read_text() for file in tmp_path.glob("*.log"))
    table.do("powercut; press ok; wait 9; press right")
    assert table.moves == ["call red", "flip miss", "flip red"]
