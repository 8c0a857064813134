"""The page says what happened, and what the table does about a slip."""

import pytest

from liftboy.records import read_record
from tests.sim.web.playing import VERDICTS

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.long

# Keeps each sentence of the news, since a fast game shows some for an instant only.
KEEP_NEWS = """() => {
    window.told = new Set();
    const news = document.querySelector("#news");
    const keep = () => told.add(news.textContent);
    new MutationObserver(keep).observe(news, {childList: true, subtree: true});
}"""


def at_the_first_lift(visit, players, *moves):
    """Gives the tab, and the passenger at whom the pawn stands."""
    lines = "game paternoster", f"players {players}", *moves, "roll 3"
    tab = visit(record=read_record("\n".join(lines)))
    tab.open_workbench()
    tab.click("#x-ray")
    return tab, int(tab.until("one('.marked [data-passenger]')?.dataset.passenger"))


def lay(tab, seat, passenger):
    tab.click(f"[data-seat='{seat}'] .piece[data-use]:has([data-passenger='{passenger}'])")


def test_enter_before_a_card_is_laid_is_stopped_and_explained(visit):
    tab, _passenger = at_the_first_lift(visit, "Ana")
    tab.page.keyboard.press("Enter")
    expect(tab("#news")).to_have_text("The table stopped the countdown: a card is missing.")


def test_enter_just_after_the_countdown_costs_no_card(visit):
    tab, passenger = at_the_first_lift(visit, "Ana")
    assert passenger != 1  # whom a bare OK names
    lay(tab, 1, passenger)
    tab.advice("turning")
    tab.page.keyboard.press("Enter")
    tab.advice("wrong-lift")
    assert tab.advice(*VERDICTS) == "right"
    tab.choose("next-turn")
    assert f"reveal {passenger}\n" in tab.download("#record").read_text()


def test_a_card_that_is_picked_up_counts_until_another_is_laid_and_the_page_says_so(visit):
    tab, _passenger = at_the_first_lift(visit, "Ana, Ben")
    lay(tab, 1, 4)
    tab.wait("#reader .card")
    tab.click("[data-spot=laid-1] .piece[data-use]")
    expect(tab("#advice")).to_contain_text("Until then, the one that you laid counts.")
    lay(tab, 1, 5)
    tab.advice("lay-each")
    lay(tab, 2, 1)
    tab.advice(*VERDICTS)
    tab.choose("next-turn")
    assert "guess 1 5\n" in tab.download("#record").read_text()


def test_a_lost_discard_is_told(visit):
    tab, passenger = at_the_first_lift(visit, "Ana", "fix hand 1 1 2 3 4 5 6 7")
    lay(tab, 1, 8 if passenger == 9 else 9)
    expect(tab("#news")).to_have_text("A discard goes back to Ana.")


def test_the_arrows_of_computer_players_are_told(visit):
    tab = visit()
    tab.page.evaluate(KEEP_NEWS)
    tab.open_workbench(speed=10)
    tab.click("[data-game=paternoster] [data-start=demo]")
    for words in ("An arrow for", " spent "):
        tab.until(f"[...told].some((news) => news.includes({words!r}))")
