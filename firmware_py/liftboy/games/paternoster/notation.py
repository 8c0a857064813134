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


def tell(before: State, move: Move, after: State) -> list[str]:
    name = before.setup.name
    pawn = f"the pawn goes to place {after.target}."
    match move:
        case Roll(pips):
            return [f"Turn {before.turn}: {name(before.roller)} rolls {pips}, and {pawn}"]
        case Arrow(step):
            return [f"  {name(before.roller)} spends an arrow for {step:+}, and {pawn}"]
        case Cancel(seat):
            return [f"  {name(seat)} cancels an arrow, and {pawn}"]
        case Guess():
            return []  # told with the reveal, as at the table
        case Reveal(passenger):
            seats = before.present
            fates = [f"  {name(seat)} {_fate(before, after, seat, passenger)}." for seat in seats]
            return [f"  The lift shows passenger {passenger}.", *fates]
        case FixHand(seat, hand):
            return [f"  {name(seat)}'s hand is mended to {_cards(hand, ', ')}."]
        case FixArrows(seat, arrows):
            return [f"  {name(seat)}'s arrows are mended to {arrows}."]
        case FixGap(place):
            return [f"  The gap is mended to place {place}."]
        case Leave() | Return():
            return [presence.tell(before.setup, move)]


def _fate(before: State, after: State, seat: int, passenger: int) -> str:
    card, hand = before.guesses[seat - 1], before.hands[seat - 1]
    if card == MISS:
        return "misses"
    if card != passenger:
        return f"misses with {card}" + ("" if card in hand else ", a discard, and takes it back")
    if card in hand:
        return f"is right, and has {len(hand) - 1} left"
    earned = after.arrows[seat - 1] > before.arrows[seat - 1]
    return f"is right with a discard, {'and earns an arrow' if earned else 'but no arrow is left'}"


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
