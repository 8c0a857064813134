"""Whole games on the simulator's page, by a player who sees through the pieces, and restarts."""

from contextlib import contextmanager

import pytest

from liftboy_sim.simulator import Start
from tests.sim.web.served import Served

expect = pytest.importorskip("playwright.sync_api").expect

OVER = "won", "shared-win"
LAYING = "lay-first", "lay", "lay-or-stake", "lay-each"
VERDICTS = "right", "wrong", "arrow-earned", "discard-lost", "revealed"


@contextmanager
def restarted(tab, folder):
    tab.served.stop()
    expect(tab("#lost")).to_be_visible()
    tab.served = Served(Start(data=folder), tab.served.port)
    try:
        expect(tab("#lost")).to_be_hidden()
        yield
        # A picture may have been on its way when the server stopped.
        expected = ("WebSocket connection", "Failed to load resource: net::")
        tab.errors[:] = [error for error in tab.errors if not error.startswith(expected)]
        tab.page.close()
    finally:
        tab.served.stop()


def play_blackout(tab, turn_over=None):
    """Against the computer. `turn_over` is given a disc's selector, and clicks it by default."""
    turn_over = turn_over or tab.click
    tab.click("[data-game=blackout] [data-start=play]")
    while (advice := tab.advice("laid-out", "arrange", "swap", "call", "seek", *OVER)) not in OVER:
        if advice == "swap":
            tab.click("[data-spot=place-1] .piece")
            tab.click("[data-spot=place-4] .piece")
            tab.advice("call")
        elif advice == "call":
            colour = tab(".calls :enabled").first.get_attribute("data-colour")
            tab.click(f".calls [data-colour={colour}]")
            tab.wait(f".calls [data-colour={colour}]:disabled")
        elif advice == "seek":
            colour = tab(".called .chip").get_attribute("data-colour")
            turn_over(f".row .piece:has([data-colour={colour}])")
            tab.until(f"!one('.called [data-colour={colour}]')")
        else:
            tab.choose("row-ready" if advice == "arrange" else "start-timer")


def _spend_an_arrow(tab, choice):
    if tab(f"[data-choice={choice}]:enabled").count():
        news = tab("#news").text_content()
        tab.click(f"[data-choice={choice}]:enabled")
        expect(tab("#news")).not_to_have_text(news)


def play_paternoster(tab, turns=None):
    """From the first roll on. Seat 1 is always right, and a second person lays their first card.

    Both spend what arrows they can.
    """
    while turns != 0 and (advice := tab.advice(*LAYING, *OVER)) not in OVER:
        turns = turns and turns - 1
        _spend_an_arrow(tab, "arrow-on")
        _spend_an_arrow(tab, "cancel")
        passenger = tab.until("one('.marked [data-passenger]')?.dataset.passenger")
        tab.click(f"[data-seat='1'] .piece[data-use]:has([data-passenger='{passenger}'])")
        if advice == "lay-each":
            tab.click("[data-spot=hand-2] .inviting")
        verdict = tab.advice(*VERDICTS, "last-card", "last-cards")
        tab.choose("next-turn" if verdict in VERDICTS else "finish")
