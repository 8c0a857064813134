"""What a person can mean in Paternoster, beside the moves Roll, Arrow, Cancel and Guess."""

from dataclasses import dataclass

from liftboy.engine.intents import GoOn


@dataclass(frozen=True)
class RollDie(GoOn):
    pass


@dataclass(frozen=True)
class TakeArrowBack:
    """The arrow that the roller has just spent was a slip."""


@dataclass(frozen=True)
class TurnChooser:
    direction: int


@dataclass(frozen=True)
class GiveLift:
    """This passenger is in the lift that was turned."""

    passenger: int
    by_buttons: bool = False


@dataclass(frozen=True)
class ClaimRight:
    seat: int


@dataclass(frozen=True)
class DropClaim:
    seat: int


@dataclass(frozen=True)
class OpenChooser:
    """This seat wants to name its card, with the box's buttons."""

    seat: int


@dataclass(frozen=True)
class NameCard:
    """After the reveal: this is the card that was laid."""

    seat: int
    card: int


@dataclass(frozen=True)
class CloseTurn(GoOn):
    pass
