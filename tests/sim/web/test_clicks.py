"""A click makes one move, the one that was under the pointer."""

from itertools import cycle

import pytest

from liftboy.records import read_record
from tests.sim.web.playing import play_blackout, play_paternoster

pytestmark = pytest.mark.long

expect = pytest.importorskip("playwright.sync_api").expect

GAPS = 0.05, 0.4, 0.1, 0.3, 0.2, 0.35, 0.25
WITH_ARROWS = "game paternoster\nplayers Ana, Ben\nfix arrows 1 3\nfix arrows 2 1\n"


def outcome(visit, play, gaps, **start):
    """The record, and each button and tag that the box got: a record shows no skipped timer."""
    tab = visit(**start)
    tab.open_workbench(speed=10)
    tab.click("#x-ray")
    tab.gaps = gaps and cycle(gaps)
    play(tab)
    tab.gaps = None
    assert tab("#lobby").is_hidden()
    record, script = (tab.download(link).read_text() for link in ("#record", "#script"))
    tab.page.close()
    return record, [line for line in script.splitlines()[1:] if not line.startswith("wait")]


def test_doubled_clicks_on_arrows_and_cards_play_as_single_ones(visit):
    def play(tab):
        tab.choose("roll-it")
        play_paternoster(tab, turns=1)

    single = outcome(visit, play, None, record=read_record(WITH_ARROWS))
    assert "arrow +\ncancel 2\n" in single[0]
    assert outcome(visit, play, GAPS, record=read_record(WITH_ARROWS)) == single


@pytest.mark.parametrize("game", ["blackout", "paternoster"])
def test_a_whole_game_of_doubled_clicks_has_the_record_of_single_ones(visit, game):
    def play(tab):
        if game == "blackout":
            play_blackout(tab)
        else:
            tab.seat("paternoster", ["Ana", "Ben"], head_start=2, passengers=7)
            tab.choose("roll-it")
            play_paternoster(tab)

    single = outcome(visit, play, None)
    assert read_record(single[0]).state.over
    assert game == "blackout" or "arrow +" in single[0]
    assert outcome(visit, play, GAPS) == single


PLACES = "(all) => all.map((one) => [one.ariaLabel, one.offsetLeft, one.getBoundingClientRect().y])"


def test_targets_keep_still_so_that_a_quick_player_waits_for_nothing(visit):
    tab = visit(record=read_record(f"{WITH_ARROWS}roll 3\n"))
    targets = tab(".hand .piece, .one-arrow button")
    before = targets.evaluate_all(PLACES)
    for arrow in (0, 1):
        tab.click(f"[data-choice=arrow-on][data-arrow='{arrow}']")
    expect(tab("#news")).to_contain_text("spent 2 arrows")
    assert targets.evaluate_all(PLACES) == before

    tab.click("#open-menu")
    tab.click("[data-plays='2']")
    tab.page.keyboard.press("Escape")
    tab.advice("lay-first")
    cards = tab("[data-spot=hand-1] .piece")
    before = cards.evaluate_all(PLACES)
    tab.click("[data-spot=hand-1] .piece")
    tab.wait(".holed")
    assert cards.evaluate_all(PLACES) == before[1:]

    tab.click("#new-game")
    tab.click("[data-game=blackout] [data-start=play]")
    tab.choose("start-timer")
    tab.choose("got-it")


def test_among_people_no_card_is_seen_on_its_way_back(visit):
    tab = visit(record=read_record(f"{WITH_ARROWS}roll 3\n"), motion="no-preference")
    tab.page.evaluate("""() => {
        window.moved = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            const card = this.closest(".card:has(.up)");
            if (card) moved.push(card.ariaLabel);
            return animate.apply(this, how);
        };
    }""")
    tab.click("[data-spot=hand-2] .piece")
    tab.wait("#reader .card")
    tab.wait("[data-spot=laid-2] .card")
    tab.click("[data-choice=arrow-on]")
    tab.wait("[data-spot=hand-2] .up")
    assert tab.page.evaluate("moved") == []
