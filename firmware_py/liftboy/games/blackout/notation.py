"""Blackout's moves as a record spells them, and as `liftboy replay` tells them."""

from collections.abc import Sequence

from liftboy.engine import presence, spelling
from liftboy.engine.presence import Leave, Return
from liftboy.events import Colour
from liftboy.games.blackout.rules import Call, FixScore, Flip, Move, Row, State, Swap
from liftboy.games.blackout.words import _
from liftboy.words import Words, indented, join

# As they stand inside a sentence.
_COLOURS = {
    Colour.RED: _("red"),
    Colour.ORANGE: _("orange"),
    Colour.YELLOW: _("yellow"),
    Colour.GREEN: _("green"),
    Colour.BLUE: _("blue"),
    Colour.PURPLE: _("purple"),
}


def forms() -> Sequence[str]:
    return (
        "row C C C C C C",
        "swap I J",
        "call COLOUR",
        "flip COLOUR",
        "flip miss",
        "fix score SEAT N",
        *presence.FORMS,
    )


def read(words: list[str], names: Sequence[str]) -> Move | None:
    match words:
        case ["row", *colours]:
            return Row(tuple(map(spelling.colour, colours)))
        case ["swap", one, other]:
            return Swap(spelling.number(one), spelling.number(other))
        case ["call", colour]:
            return Call(spelling.colour(colour))
        case ["flip", colour]:
            return Flip(None if colour == "miss" else spelling.colour(colour))
        case ["fix", "score", *seat, score] if seat:
            return FixScore(spelling.seat(seat, names), spelling.number(score))
    return presence.read(words, names)


def write(move: Move) -> str:
    match move:
        case Row(colours):
            return f"row {' '.join(colours)}"
        case Swap(one, other):
            return f"swap {one} {other}"
        case Call(colour):
            return f"call {colour}"
        case Flip(colour):
            return f"flip {colour or 'miss'}"
        case FixScore(seat, score):
            return f"fix score {seat} {score}"
        case Leave() | Return():
            return presence.write(move)


def tell(before: State, move: Move, after: State) -> list[Words]:
    name = before.setup.name
    match move:
        case FixScore(seat, score):
            return indented([_("{name}'s score is mended to {n}.", name=name(seat), n=score)])
        case Leave() | Return():
            lines = [presence.tell(before.setup, move)]
            if after.over or after.round != before.round:
                lines.append(_("Round {n} is skipped.", n=before.round))
            return indented(lines)
    lines = indented(_play(before, move, after))
    if before.row or before.swaps or before.seeking:
        return lines
    heading = _("Round {n}: {name} is the Confuser.", n=before.round, name=name(before.confuser))
    return [heading, *lines]


def _play(before: State, move: Row | Swap | Call | Flip, after: State) -> list[Words]:
    confuser, seeker = before.setup.name(before.confuser), before.setup.name(before.seeker)
    match move:
        case Row(colours):
            row = join(*(_COLOURS[colour] for colour in colours), by=", ")
            return [_("{name} lays out {row}.", name=confuser, row=row)]
        case Swap(one, other):
            return [_("{name} swaps places {a} and {b}.", name=confuser, a=one, b=other)]
        case Call(colour) if before.confuser in before.away:
            return [_("The table calls {colour}.", colour=_COLOURS[colour])]
        case Call(colour):
            return [_("{name} calls {colour}.", name=confuser, colour=_COLOURS[colour])]
    if move.colour is None:
        return [_("{name} misses.", name=seeker)]
    disc = _COLOURS[move.colour]
    if move.colour != before.called:
        return [_("{name} turns {colour}: a miss.", name=seeker, colour=disc)]
    if len(before.discs_won_by(move.colour)) == 1:
        return [_("{name} finds {colour}.", name=seeker, colour=disc)]
    found = _("{name} finds {colour}, and takes the last disc too.", name=seeker, colour=disc)
    return [found, _("Discs: {scores}.", scores=_scores(after))]


def standing(state: State) -> str:
    if state.over:
        return f"Discs: {_scores(state)}."
    return f"It is round {state.round} of {state.rounds}. Discs: {_scores(state)}."


def _scores(state: State) -> str:
    scores = zip(state.setup.names, state.scores, strict=True)
    return ", ".join(f"{name} {score}" for name, score in scores)


def summary(state: State) -> dict[str, object]:
    return {
        "round": state.round,
        "confuser": None if state.over else state.confuser,
        "seeker": None if state.over else state.seeker,
        "called": state.called and state.called.value,
        "table": [colour.value for colour in state.table],
        "scores": list(state.scores),
        "away": sorted(state.away),
    }
