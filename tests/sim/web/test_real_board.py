"""*Box only* beside a real board, and what a restart or a small window must not lose."""

import os
import re
from pathlib import Path

import pytest

from liftboy.records import read_record
from tests.sim.web.playing import restarted

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.long

NAMES = ["Ana", "Ben", "Chloé", "Dan", "Élise", "Finn"]
# Whether the middle of each edge, and so the whole of it, is in the window and under nothing else.
IN_SIGHT = """((element) => {
  if (!element) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const spots = [[x, top + 3], [x, bottom - 3], [left + 3, y], [right - 3, y]];
  return spots.every((spot) => element.contains(document.elementFromPoint(...spot)));
})(one(%r))"""


def switch_box_only(tab, on):
    tab("#open-menu").click()
    tab("#box-only").click()
    tab.wait("body[data-box-only]" if on else "body:not([data-box-only])")
    tab.page.keyboard.press("Escape")


def press(tab, key, then):
    """Gives the box time to stop taking the key for a slip."""
    tab.page.wait_for_timeout(800)
    tab.page.keyboard.press(key)
    expect(tab("#oled-text")).to_contain_text(then)


def record(tab):
    return read_record(tab.page.request.get(f"{tab.served.url}record").text())


def play_to_the_lift(tab):
    tab.seat("paternoster", NAMES[:2])
    tab.advice("roll")
    switch_box_only(tab, on=True)
    press(tab, "o", "All lay a card")
    press(tab, "o", "Turn the lift!")


@pytest.mark.parametrize("steps_left", [1, 2])  # at most one of the two is the table's own lift
def test_after_box_only_the_table_fits_the_moves(visit, steps_left):
    tab, passenger = visit(), 10 - steps_left
    play_to_the_lift(tab)
    for _step in range(steps_left):
        tab.page.keyboard.press("ArrowLeft", delay=60)
        tab.page.wait_for_timeout(100)
    press(tab, "o", "I was right")
    press(tab, "1", "(✓)")
    switch_box_only(tab, on=False)
    tab.wait(f".slot.marked [data-passenger='{passenger}']")
    tab.page.wait_for_timeout(3000)  # longer than any chore waits
    press(tab, "o", "Ben")
    game = record(tab)
    assert f"reveal {passenger}" in game.text and passenger not in game.summary["hands"][0]
    assert len(game.summary["hands"][1]) == 9


def test_box_only_still_asks_who_is_inside_after_a_restart(visit, tmp_path):
    tab = visit(data=tmp_path)
    play_to_the_lift(tab)
    with restarted(tab, tmp_path):
        tab.wait("body[data-box-only]")
        press(tab, "o", "Turn the lift!")
        tab.page.wait_for_timeout(3000)
        expect(tab("#oled-text")).to_contain_text("Turn the lift!")


def test_blackouts_timer_runs_on_through_the_switch(visit):
    tab = visit()
    tab.seat("blackout", NAMES[:3])
    press(tab, "o", "Memorise!")
    switch_box_only(tab, on=True)
    expect(tab("#oled-text")).to_contain_text(re.compile("Memorise! · 1/3 · 1[0-4]"))


def test_a_demo_leaves_the_last_players_for_again(visit, tmp_path):
    tab = visit(data=tmp_path)
    tab.seat("blackout", NAMES[:3])
    tab.wait("#mat:not([hidden])")
    tab("#new-game").click()
    tab("[data-game=paternoster] [data-start=demo]").click()
    tab.wait("#mat:not([hidden]) .ring")
    again = tab("[data-game=blackout] [data-start=same-seats]")
    tab("#new-game").click()
    expect(again).to_have_text("Again: Ana, Ben, Chloé")
    with restarted(tab, tmp_path):
        tab.page.reload()
        tab("#new-game").click()
        expect(again).to_have_text("Again: Ana, Ben, Chloé")


def test_without_chores_no_laid_card_shows_before_the_countdown(visit):
    tab = visit()
    tab.seat("paternoster", NAMES[:3])
    tab.choose("roll-it")
    tab.wait("[data-spot=hand-1] .inviting")
    tab.click("#chores")
    tab.wait("#tools:not([hidden])")
    tab.page.evaluate("""new MutationObserver(() => {
      if (document.querySelector(":is(#reader, .slot.laid) .face.up")) window.wasSeen = true;
    }).observe(document.body, {subtree: true, childList: true, attributes: true})""")
    tab.drag("[data-spot=hand-1] .piece", "[data-spot=laid-1]")
    tab.wait("[data-spot=hand-1] .face:not(.up)")
    tab.click("[data-spot=laid-1] .piece")
    tab.wait("[data-spot=hand-1] .face.up")
    tab.drag("[data-spot=hand-2] .piece", "#reader")
    tab.wait("#reader .piece")
    tab.wait("[data-spot=laid-2] .piece")
    assert not tab.page.evaluate("window.wasSeen")


def test_a_keypad_is_still_there_after_a_restart(visit, tmp_path):
    tab = visit(data=tmp_path)
    tab.click("#add-keypad")
    tab.wait(".keypad")
    with restarted(tab, tmp_path):
        tab.page.reload()
        tab.wait(".keypad")


@pytest.mark.parametrize(
    ("window", "people", "keypads"), [((1280, 800), 3, 1), ((1280, 620), 6, 0), ((390, 844), 3, 0)]
)
def test_the_advice_the_hand_and_the_box_stay_in_sight(visit, window, people, keypads):
    tab = visit(window=window)
    tab.seat("paternoster", NAMES[:people])
    tab.choose("roll-it")
    tab.wait(".hand .inviting")
    if keypads:
        tab.click("#add-keypad")
    for seat in range(1, people + 1):
        tab.wait(f"[data-spot=hand-{seat}] .inviting")
        parts = ["#advice", f"[data-spot=hand-{seat}]", "#oled", *[".keypad .pad"] * keypads]
        tab.until(" && ".join(IN_SIGHT % part for part in parts))
        if folder := os.environ.get("LIFTBOY_SHOTS"):
            tab.page.screenshot(path=Path(folder, f"in sight {window[0]} {window[1]}.png"))
        tab.click(f"[data-spot=hand-{seat}] .piece")
