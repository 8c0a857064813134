"""Pairs of games that differ only in their secrets must look and sound the same, to the moment."""

from random import Random

import pytest

from liftboy.events import COLOURS

MEDDLING = [
    "",
    "press back; press left",
    "press back; press back",
    "powercut; wait 1; press ok",
    "hold back; press right; press ok; press ok; press back",
    "press 2; hold 1",
]


def trace(table):
    return table.frames, table.tones, table.bench.panel.bus_bytes


def revealed(random, turns):
    """Earlier turns that leave every hand the same, whichever passengers were seen."""
    passengers = random.sample(range(1, 10), turns)
    misses = "guess 1 miss;guess 2 miss;guess 3 miss"
    return "".join(f"roll {n % 3 + 4};{misses};reveal {p};" for n, p in enumerate(passengers))


@pytest.mark.parametrize(
    "setting", ["", *(pytest.param(s, marks=pytest.mark.long) for s in ("muted", "guided"))]
)
@pytest.mark.parametrize("meddling", MEDDLING)
def test_paternoster_gives_nothing_away_until_the_countdown_ends(new_table, meddling, setting):
    reading = "wait 9" if setting == "guided" else ""

    def play(seed):
        random = Random(seed)
        start = f"{revealed(random, 6)}fix hand 1 1 2 3 4;fix hand 2 5;fix arrows 1 1;roll 3"
        evening = new_table("paternoster", 3, start, new_box=setting == "guided")
        if setting == "muted":
            evening.do("hold back")
            evening.choose("Sound")
            evening.do("press back")

        def card(seat):
            return f"{reading}; tap card {seat} {random.randint(1, 9)}"

        evening.do(f"{card(1)}; {card(1)}; press right; {card(2)}; tap lift {random.randint(1, 9)}")
        evening.do(
            f"{card(1)}; {meddling}; press back; press back; {card(1)}; {card(2)}; {card(3)}"
        )
        evening.do(f"tap lift {random.randint(1, 9)}; wait 0.9")
        assert evening.screen.says("Turn over in") or evening.screen.says("Wait for the countdown")
        return evening

    first, *others = map(play, range(4))
    assert len({evening.record.text for evening in (first, *others)}) == 4
    assert first.showed("Tip 1/") == (setting == "guided")
    assert all(trace(other) == trace(first) for other in others)
    for evening in (first, *others):
        evening.do("wait 20" if setting == "guided" else "wait 2")  # until the tips have passed
    assert any(trace(other) != trace(first) for other in others)  # so a trace can differ


@pytest.mark.parametrize("meddling", MEDDLING[:2] + MEDDLING[3:5])
@pytest.mark.parametrize("how", ["tap disc {colour}", "press {colour.number}"])
@pytest.mark.parametrize("guided", [False, pytest.param(True, marks=pytest.mark.long)])
def test_blackout_never_shows_the_row_or_the_swaps(new_table, how, meddling, guided):
    meddling += "; wait 9" if guided else ""

    def play(seed):
        evening = new_table("blackout", track="yes", seconds=6, new_box=guided)
        for colour in Random(seed).sample(COLOURS, 6):
            evening.do(f"{how.format(colour=colour)}; {meddling}")
        evening.do(f"press ok; wait 6; press 2; press 5; {meddling}; press 3; {meddling}")
        evening.do(f"press left; {meddling}; press right; {meddling}")
        return evening

    one, other = play(1), play(2)
    assert one.moves[0] != other.moves[0] and one.moves[-1] == "flip yellow"
    assert one.showed("Tip 1/") == guided
    assert trace(one) == trace(other)
