"""What the box says about Snap in sentences."""

from liftboy.engine.flow import Undoing
from liftboy.words import Words
from tests.games.snap.rules import State
from tests.games.snap.steps import Position

HELP = ("Press your colour to score. The bell, or 🆗, raises the stakes.",)


def undoing(before: Position, after: Position) -> Undoing:
    return Undoing("The bell" if before.moves == after.moves else "The snap")


def verdict(_state: State) -> Words:
    return "by a whisker"
