"""The pause menu's list of seats, where one sits out or comes back."""

from dataclasses import replace
from functools import partial

from liftboy.box.menus import Item, Menu, back_to
from liftboy.box.scene import Action, Context, Notice, Response
from liftboy.engine.intents import Refusal
from liftboy.engine.match import Match
from liftboy.engine.presence import TooFewStay
from liftboy.engine.view import SeatView
from liftboy.words import Words, _


def is_possible(match: Match) -> bool:
    return match.game.may_sit_out and len(match.seats) > 1


def open_menu(start_afresh: Action, context: Context, pause: Menu) -> Response:
    """`start_afresh` goes back to the game with no timer running."""
    return Response(
        Menu(_("Who sits out?"), back_to(pause), partial(_items, pause.back, start_afresh))
    )


def _items(resume: Action, start_afresh: Action, context: Context) -> list[Item]:
    return [
        Item(seat.label, partial(switch, number, resume, start_afresh), _status(seat))
        for number, seat in enumerate(context.match.view().seats, 1)
    ]


def _status(seat: SeatView) -> Words:
    return _("sits out") if seat.away_next_turn else _("plays")


def switch(
    number: int, resume: Action, start_afresh: Action, context: Context, _menu: Menu | None = None
) -> Response | Refusal:
    before, game = context.match, context.match.game
    try:
        match = before.advanced(game.switch_seat(before.position, number))
    except TooFewStay:
        return Refusal(_("Too few players would stay. The game can wait."))
    same_turn = game.turn_of(match.state) == game.turn_of(before.state)
    response = (resume if same_turn else start_afresh)(context)
    assert isinstance(response, Response)
    notice = Notice("✓", _news(match.view().seats[number - 1]))
    return replace(response, saved=context.saved.with_match(match), notice=notice)


def _news(seat: SeatView) -> Words:
    match seat.away, seat.switching:
        case True, True:
            return _("{name} is back after this turn.", name=seat.label)
        case False, True:
            return _("{name} sits out after this turn.", name=seat.label)
        case True, False:
            return _("{name} sits out. Leave their things as they are.", name=seat.label)
    return _("{name} plays.", name=seat.label)
