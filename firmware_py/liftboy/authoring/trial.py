"""Takes a game's offers as the box would, with no box."""

from typing import NamedTuple

from liftboy.engine import referee
from liftboy.engine.flow import Accepted, Answer, TakeBack
from liftboy.engine.intents import TimeUp
from liftboy.engine.match import Match
from liftboy.engine.offers import Offer
from liftboy.engine.setup import IllegalMove


class BrokenRule(Exception):
    """The message says which of the engine's rules the game breaks."""


def insist(condition: object, otherwise: str) -> None:
    if not condition:
        raise BrokenRule(otherwise)


class Choice(NamedTuple):
    offer: Offer
    seat: int | None  # whose remote takes it; None for the box


def choices(match: Match) -> list[Choice]:
    return [
        Choice(offer, seat)
        for seat in (None, *match.setup.seats)
        for offer in match.offers(seat)
        if not offer.is_refusal
    ]


def answer_to(match: Match, choice: Choice) -> Answer:
    offer, by_remote = choice.offer, choice.seat is not None
    try:
        return referee.respond(match.game, match.position, offer.intent, by_remote)
    except IllegalMove as error:
        raise BrokenRule(f"{offer.id} is offered, but is illegal: {error}") from None


def after(match: Match, choice: Choice) -> Match:
    """Any timer runs out at once."""
    answer = answer_to(match, choice)
    if isinstance(answer, TakeBack):
        return match.undone()
    if not isinstance(answer, Accepted):
        return match
    match = match.advanced(answer.position, amends=answer.amends)
    return after(match, Choice(Offer(TimeUp()), None)) if answer.timer else match
