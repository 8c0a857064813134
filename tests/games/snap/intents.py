"""What a person can mean in Snap."""

from dataclasses import dataclass

from liftboy.engine.intents import Intent


@dataclass(frozen=True)
class Snap(Intent):
    seat: int


@dataclass(frozen=True)
class RingBell(Intent):
    pass
