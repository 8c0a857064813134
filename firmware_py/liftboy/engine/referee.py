"""Runs any game: its views, its sealed choice, and the moves of chance and of computers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from liftboy.engine.flow import Accepted, Answer
from liftboy.engine.game import AnyGame
from liftboy.engine.intents import Intent, StartCountdown, TimeUp
from liftboy.engine.offers import Offer
from liftboy.engine.position import AnyPosition
from liftboy.engine.sealing import COUNTDOWN, Sealed, SealedChoice, Telling
from liftboy.engine.view import SeatView, View
from liftboy.events import Sound
from liftboy.words import _

_OVER = _("The game is over. Press 🆗 for a rematch, or ◀ for the menu.")
_MOST_AUTOMATIC_MOVES = 10_000  # in a row; a game that goes on beyond that would hang the box


def public_view(game: AnyGame, position: AnyPosition) -> View:
    view = game.view(position)
    ending = game.ending(position.state, len(position.moves))
    choice = None if ending else game.sealed_choice(position)
    if not view.seats:
        view = _with_plain_seats(game, position, view, choice)
    completed = partial(replace, view, game=game.name, setup=position.setup)
    if ending:
        return completed(
            step="over",
            prompt=_OVER,
            offers=(),
            acting=(),
            whose_turn=None,
            over=True,
            winners=ending.winners,
            places=ending.places,
            verdict=ending.verdict,
        )
    if choice is None:
        return completed()
    if not isinstance(position.step, Telling):
        return completed(offers=(*choice.countdown, *view.offers), choosing=tuple(choice.choices))
    seat = choice.waiting[0]
    return completed(
        step="tell",
        prompt=_("{name}: which card did you lay?", name=position.name(seat)),
        offers=[replace(offer, by=seat) for offer in choice.choices[seat]],
        acting=(seat,),
        whose_turn=seat,
    )


def _with_plain_seats(
    game: AnyGame, position: AnyPosition, view: View, choice: SealedChoice | None
) -> View:
    points, numbers = game.points(position.state), position.setup.seats
    sealed = choice.sealed if choice else ()
    seats = tuple(SeatView(position.seat(n), points[n - 1], sealed=n in sealed) for n in numbers)
    named = [offer for offer in view.offers if offer.label and offer.by is not None]
    acting = choice.waiting if choice else [n for n in numbers if any(o.is_for(n) for o in named)]
    return replace(view, seats=seats, acting=tuple(acting), standing=(view.prompt,))


def offers(
    game: AnyGame, position: AnyPosition, view: View, choice: SealedChoice | None, seat: int | None
) -> Sequence[Offer]:
    """Those of the public view, and the secret ones: for the box, only those that a tag takes."""
    if view.over:
        return ()
    choices = choice.choices if choice and view.choosing else {}
    if seat is None:
        secret = [offer for own in choices.values() for offer in own if offer.tag]
        return [*(replace(offer, label=None, button=None) for offer in secret), *view.offers]
    open_to_seat = [offer for offer in view.offers if offer.is_for(seat)]
    return [*choices.get(seat, ()), *game.hand(position, seat).offers, *open_to_seat]


def own_view(
    game: AnyGame, position: AnyPosition, public: View, seat: int, shown: Sequence[Offer]
) -> View:
    return replace(public, own=game.hand(position, seat), offers=tuple(shown))


def respond(game: AnyGame, position: AnyPosition, intent: Intent, by_remote: bool) -> Answer:
    """The intent is TimeUp, or that of an offer."""
    answer = _respond(game, position, intent, by_remote)
    if isinstance(answer, Accepted) and answer.timer is None:
        return replace(answer, position=after_automatic_moves(game, answer.position))
    return answer


def _respond(game: AnyGame, position: AnyPosition, intent: Intent, by_remote: bool) -> Answer:
    choice = game.sealed_choice(position)
    if choice is None:
        return game.respond(position, intent)
    if intent == StartCountdown():
        return Accepted(position, Sound.COUNT, timer=COUNTDOWN)
    if intent == TimeUp() and choice.reveal is not None:
        return _turn_over(game, position.at(Telling()), Sound.TURN)
    seat = choice.seat_of(intent)
    if seat is None:
        return game.respond(position, intent)
    position = game.seal(position, intent, by_remote)
    if isinstance(position.step, Telling):
        return _turn_over(game, position, Sound.ACCEPTED)
    if choice.waiting in ([], [seat]):
        return Accepted(position, Sound.COUNT, timer=COUNTDOWN)
    return Accepted(position, news=Sealed(seat), same_moment=True)


def _turn_over(game: AnyGame, position: AnyPosition, sound: Sound) -> Accepted:
    """The sealed choices stay hidden until the last real card is told."""
    choice = game.sealed_choice(position)
    assert choice
    if not choice.waiting:
        position = position.after(choice.reveal)
        position = position.at(game.step_at(position.state))
    return Accepted(position, sound)


def after_automatic_moves(game: AnyGame, position: AnyPosition) -> AnyPosition:
    """Chance and the computer players move until a person must."""
    for _move in range(_MOST_AUTOMATIC_MOVES):
        if game.result(position.state):
            return position
        if (move := game.chance(position.state, position.luck)) is not None:
            position = position.after(move)
        elif after := _after_a_computer(game, position):
            position = after
        else:
            return position
    raise RuntimeError(f"{game.title} makes moves by itself without end")


def _after_a_computer(game: AnyGame, position: AnyPosition) -> AnyPosition | None:
    """It gets its own view and luck of its own, so it cannot cheat. Only people start timers."""
    if game.moves_own_computers or not any(seat.level for seat in position.seats):
        return None
    view = public_view(game, position)
    for seat, who in enumerate(position.seats, 1):
        if who.level is None or view.seats[seat - 1].sealed:
            continue
        for_anyone = [offer for offer in view.offers if offer.by is None]
        all_own = offers(game, position, view, game.sealed_choice(position), seat)
        own = [offer for offer in all_own if offer.label and offer not in for_anyone]
        random = position.luck.fork("computer", seat).random(len(position.moves))
        seen = own_view(game, position, view, seat, own)
        if own and (offer := game.computer(seen, who.level, random)):
            answer = _respond(game, position, offer.intent, by_remote=True)
            if isinstance(answer, Accepted) and answer.position != position:
                return answer.position
    return None
