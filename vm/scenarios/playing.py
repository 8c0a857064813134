"""The box at the table: presses by kernel edges, frames by I2C, and taps by the UART."""

import re
from collections.abc import Sequence

from vm.lab import Lab
from vm.pi import Pi, expect

GUESTS = "Player 1", "Player 2", "Player 3"  # as Blackout names players who gave no name


def boot(lab: Lab) -> None:
    """The service starts by itself, lights the panel, and beeps at a press."""
    pi = lab.box()
    pi.header.buzzer_edges.clear()
    pi.hold("back", then="Choose a game")  # a refusal: a long sound, which no busy host can miss
    pi.wait_until(lambda: pi.header.buzzer_edges, "a sound")
    expect(pi.service("NRestarts") == "0", "the service did not start at its first attempt")
    expect(pi.run("ls /sys/class/net") == "lo", "the guest has a network")
    pi.run("test -c /dev/uinput; grep -q 0x9 /sys/class/net/lo/flags")  # 0x9: loopback, and up
    pi.as_maker("liftboy doctor")


def menu_size(pi: Pi) -> int:
    """How many entries the main menu has. It must stand at its first."""
    sizes = [size for size in range(2, 10) if pi.says(f"1/{size}")]
    expect(sizes, "the main menu does not say how many entries it has")
    return sizes[0]


def start_blackout(pi: Pi, guests: Sequence[str] = GUESTS) -> None:
    """From the main menu to the first call."""
    pi.press("ok", then="Rulebook")
    pi.press("ok", then="Who plays?")
    for button, name in zip("123", guests, strict=True):
        pi.press(button, then=name)
    pi.press("ok", then=f"{guests[0]} | lays out")
    pi.press("ok", then="Memorise!")
    pi.hold("ok", then=f"{guests[0]} | calls")


def expect_moves(pi: Pi, *patterns: str) -> None:
    """The first game's record must end with lines that match these."""
    record = pi.moves()
    ending = "\n".join(record[-len(patterns) :])
    expect(re.fullmatch("\n".join(patterns), ending), f"expected {patterns}, but stored {record}")


def blackout(lab: Lab) -> None:
    """A round of Blackout, by buttons and tagged discs."""
    pi = lab.box()
    start_blackout(pi)
    pi.press("1", then="Player 2 | seeks")
    pi.tap("disc blue", then="Player 3 | seeks")
    pi.tap("disc red", then="Player 1 | calls")
    moves = ["call red", "flip blue", "flip red"]
    for button, colour in (("2", "orange"), ("3", "yellow"), ("4", "green"), ("5", "blue")):
        pi.press(button, then="Player 3 | seeks")
        pi.tap(
            f"disc {colour}", then="Player 2 | lays out" if colour == "blue" else "Player 1 | calls"
        )
        moves += [f"call {colour}", f"flip {colour}"]
    expect_moves(pi, *moves)


def start_paternoster(pi: Pi) -> None:
    """From the main menu to the first cards, for Red and Orange. Orange rolls."""
    pi.press("right", then="1 to 6 players")
    pi.press("ok", then="Rulebook")
    pi.press("ok", then="Who plays?")
    pi.press("1", then="Red")
    pi.press("2", then="Orange")
    begin_paternoster(pi)


def begin_paternoster(pi: Pi) -> None:
    """From the seating to the first cards."""
    pi.press("ok", then="Lay out the ring")
    pi.press("ok", then="Now!")
    pi.press("2", then="rolls")
    pi.press("ok", then="All lay a card")


def paternoster(lab: Lab) -> None:
    """A round of Paternoster: a turn with sealed cards, and one by buttons."""
    pi = lab.box()
    start_paternoster(pi)
    pi.tap("card 1 4", then="✓")
    pi.tap("card 2 5", then="Tap the lift")
    pi.tap("lift 4", then="Astronaut")
    pi.press("ok", then="turn 2 | All lay a card")
    pi.press("ok", then="Tap the lift")
    pi.press("ok", then="I was right")
    pi.press("2", then="✓")
    pi.press("ok", then="turn 3")
    first = ("roll [1-6]", "guess 1 4", "guess 2 5", "reveal 4")
    # The box offers passenger 1, unless the die leads back to the lift that it has seen.
    second = ("roll [1-6]", "guess 1 miss", "guess 2 ([14])", r"reveal \1")
    expect_moves(pi, *first, *second, "roll [1-6]")


def power_cut(lab: Lab) -> None:
    """The plug is pulled as soon as a move shows, and the game goes on from that move."""
    pi = lab.box()
    start_blackout(pi)
    pi.press("1", then="Player 2 | seeks")
    pi.tap("disc blue", then="Player 3 | seeks")
    pi.pull_the_plug()
    pi.boot("Resume? | Blackout")
    pi.press("ok", then="missed")
    pi.tap("disc red", then="Player 1 | calls")
    expect_moves(pi, "first 1", "call red", "flip blue", "flip red")


def power_cuts(lab: Lab) -> None:
    """Three cuts in one turn of Paternoster: after a seal, in the countdown, and in the result."""
    pi = lab.box()

    def cut(then: str) -> None:
        pi.pull_the_plug()
        pi.boot("Resume? | Paternoster")
        pi.press("ok", then=then)

    start_paternoster(pi)
    pi.tap("card 1 4", then="✓")
    cut(then="✓")
    pi.tap("card 2 5", then="Turn over in")
    cut(then="✓")
    pi.press("ok", then="Tap the lift")
    pi.tap("lift 4", then="Astronaut")
    cut(then="Astronaut")
    pi.press("ok", then="turn 2")
    expect_moves(pi, "first 2", "roll [1-6]", "guess 1 4", "guess 2 5", "reveal 4", "roll [1-6]")
