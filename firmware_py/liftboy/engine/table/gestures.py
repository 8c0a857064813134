"""What a hand does to the box, as script lines spread over time."""

from dataclasses import dataclass

from liftboy.engine.table.pieces import TablePiece


@dataclass(frozen=True)
class Gesture:
    steps: tuple[str | float, ...]  # script lines, and the seconds between them
    carried: TablePiece | None = None
    pressed: str | None = None  # the button, if it is one short press


def press(button: str | int) -> Gesture:
    return Gesture((f"down {button}", 0.1, f"up {button}", 0.05), pressed=str(button))


def hold(button: str | int) -> Gesture:
    return Gesture((f"down {button}", 1.5, f"up {button}", 0.05))


def tap(piece: TablePiece) -> Gesture:
    """The first pause is the way to the reader."""
    return Gesture((0.35, f"put {piece.label}", 0.3, f"take {piece.label}", 0.05), piece)


def by_remote(line: str) -> Gesture:
    return Gesture((line, 0.05))


UNDO = Gesture(press("back").steps * 2)
