"""Paternoster's moves as a record spells them, and as `liftboy replay` tells them."""

from collections.abc import Sequence

from liftboy.engine import presence, spelling
from liftboy.engine.presence import Leave, Return
from liftboy.errors import BadInput
from liftboy.games.paternoster.rules import (
    MISS,
    Arrow,
    Cancel,
    FixArrows,
    FixGap,
    FixHand,
    Guess,
    Move,
    Reveal,
    Roll,
    State,
)
from liftboy.games.paternoster.words import _
from liftboy.words import Words, indented


def forms() -> Sequence[str]:
    return (
        "roll N",
        "arrow +",
        "arrow -",
        "cancel SEAT",
        "guess SEAT N",
        "guess SEAT miss",
        "reveal N",
        "fix hand SEAT N…",
        "fix arrows SEAT N",
        "fix gap PLACE",
        *presence.FORMS,
    )


# Word processors turn a hyphen into a dash or a minus sign.
_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1, "—": -1}


def read(words: list[str], names: Sequence[str]) -> Move | None:
    match words:
        case ["roll", pips]:
            return Roll(spelling.number(pips))
        case ["arrow", sign] if sign.removesuffix("1") in _SIGNS:
            return Arrow(_SIGNS[sign[0]])
        case ["cancel", *seat] if seat:
            return Cancel(spelling.seat(seat, names))
        case ["guess", *seat, card] if seat:
            return Guess(spelling.seat(seat, names), _card(card))
        case ["reveal", passenger]:
            return Reveal(spelling.number(passenger))
        case ["fix", "hand", *rest] if rest:
            owner, cards = spelling.seat_and_numbers(rest, names)
            if len(set(cards)) < len(cards):
                raise BadInput("a hand holds each passenger once; remove the repeat")
            return FixHand(owner, frozenset(cards))
        case ["fix", "arrows", *seat, arrows] if seat:
            return FixArrows(spelling.seat(seat, names), spelling.number(arrows))
        case ["fix", "gap", place]:
            return FixGap(spelling.number(place))
    return presence.read(words, names)


def _card(word: str) -> int:
    if word == "miss":
        return MISS
    if (card := spelling.number(word)) == MISS:
        raise BadInput("passengers are numbered from 1; write 'miss' for an unnamed wrong card")
    return card


def write(move: Move) -> str:
    match move:
        case Roll(pips):
            return f"roll {pips}"
        case Arrow(step):
            return "arrow +" if step > 0 else "arrow -"
        case Cancel(seat):
            return f"cancel {seat}"
        case Guess(seat, card):
            return f"guess {seat} {'miss' if card == MISS else card}"
        case Reveal(passenger):
            return f"reveal {passenger}"
        case FixHand(seat, hand):
            return f"fix hand {seat} {_cards(hand, ' ')}"
        case FixArrows(seat, arrows):
            return f"fix arrows {seat} {arrows}"
        case FixGap(place):
            return f"fix gap {place}"
        case Leave() | Return():
            return presence.write(move)


def _cards(hand: frozenset[int], between: str) -> str:
    return between.join(map(str, sorted(hand)))


def tell(before: State, move: Move, after: State) -> list[Words]:
    name = before.setup.name
    pawn = _("the pawn goes to place {place}", place=str(after.target))
    lines: list[Words]
    match move:
        case Roll(pips):
            rolls = _("{name} rolls {pips}", name=name(before.roller), pips=pips)
            return [_("Turn {n}: {rolls}, and {pawn}.", n=before.turn, rolls=rolls, pawn=pawn)]
        case Arrow(step):
            who, by = name(before.roller), f"{step:+}"
            lines = [_("{name} spends an arrow for {by}, and {pawn}.", name=who, by=by, pawn=pawn)]
        case Cancel(seat):
            lines = [_("{name} cancels an arrow, and {pawn}.", name=name(seat), pawn=pawn)]
        case Guess():
            lines = []  # told with the reveal, as at the table
        case Reveal(passenger):
            fates = [_fate(before, after, seat, passenger) for seat in before.present]
            lines = [_("The lift shows passenger {n}.", n=passenger), *fates]
        case FixHand(seat, hand):
            cards = _cards(hand, ", ")
            lines = [_("{name}'s hand is mended to {cards}.", name=name(seat), cards=cards)]
        case FixArrows(seat, arrows):
            lines = [_("{name}'s arrows are mended to {n}.", name=name(seat), n=arrows)]
        case FixGap(place):
            lines = [_("The gap is mended to place {place}.", place=place)]
        case Leave() | Return():
            lines = [presence.tell(before.setup, move)]
    return indented(lines)


def _fate(before: State, after: State, seat: int, passenger: int) -> Words:
    name, card, hand = before.setup.name(seat), before.guesses[seat - 1], before.hands[seat - 1]
    if card is None or card == MISS:
        return _("{name} misses.", name=name)
    if card != passenger and card in hand:
        return _("{name} misses with {card}.", name=name, card=card)
    if card != passenger:
        return _("{name} misses with {card}, a discard, and takes it back.", name=name, card=card)
    if card in hand:
        return _("{name} is right, and has {n} left.", name=name, n=len(hand) - 1)
    if after.arrows[seat - 1] > before.arrows[seat - 1]:
        return _("{name} is right with a discard, and earns an arrow.", name=name)
    return _("{name} is right with a discard, but no arrow is left.", name=name)


def standing(state: State) -> str:
    left = zip(state.setup.names, state.points, strict=True)
    cards = f"Cards left: {', '.join(f'{name} {count}' for name, count in left)}."
    if state.over:
        return f"It ended in turn {state.turn}. {cards}"
    return f"It is turn {state.turn}, {state.setup.name(state.roller)}'s. {cards}"


def summary(state: State) -> dict[str, object]:
    return {
        "turn": state.turn,
        "roller": None if state.over else state.roller,
        "gap": state.gap,
        "target": state.target,
        "hands": [sorted(hand) for hand in state.hands],
        "arrows": list(state.arrows),
        "supply": state.supply,
        "away": sorted(state.away),
    }
