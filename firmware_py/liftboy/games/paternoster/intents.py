"""What a person can mean in Paternoster."""

from dataclasses import dataclass, field

from liftboy.engine.intents import Intent


@dataclass(frozen=True)
class RollDie(Intent):
    pass


@dataclass(frozen=True)
class GiveRoll(Intent):
    """With `die table`: this is what the real die shows."""

    pips: int


@dataclass(frozen=True)
class SpendArrow(Intent):
    direction: int  # +1 or -1


@dataclass(frozen=True)
class TakeArrowBack(Intent):
    """The arrow that the roller has just spent was a slip."""


@dataclass(frozen=True)
class CancelArrow(Intent):
    seat: int


@dataclass(frozen=True)
class SealCard(Intent):
    """This card is being laid face down."""

    seat: int
    card: int


@dataclass(frozen=True)
class ChooseCard(Intent):
    """On a remote, in place of laying a card. It binds once the countdown has ended."""

    seat: int
    card: int


@dataclass(frozen=True)
class StartCountdown(Intent):
    pass


@dataclass(frozen=True)
class TurnChooser(Intent):
    direction: int


@dataclass(frozen=True)
class GiveLift(Intent):
    """This passenger is in the lift that was turned."""

    passenger: int
    untapped: bool = field(default=False, compare=False)  # by buttons, though lifts have tags


@dataclass(frozen=True)
class ClaimRight(Intent):
    seat: int


@dataclass(frozen=True)
class DropClaim(Intent):
    seat: int


@dataclass(frozen=True)
class OpenChooser(Intent):
    """This seat wants to name its card, with the box's buttons."""

    seat: int


@dataclass(frozen=True)
class NameCard(Intent):
    """After the reveal: this is the card that was laid."""

    seat: int
    card: int


@dataclass(frozen=True)
class CloseTurn(Intent):
    pass
