"""The refusals that both the controls and the flow give."""

from liftboy.engine.intents import Refusal
from liftboy.words import Words, _


def sits_out(name: Words) -> Refusal:
    return Refusal(_("{name} sits out. Hold ↩ to bring them back.", name=name))


def is_bound(name: Words) -> Refusal:
    return Refusal(_("{name}’s seal is final. Press 🆗 to go on.", name=name))
