"""Blackout's moves as a record spells them, and as `liftboy replay` tells them."""

from collections.abc import Sequence

from liftboy.engine import presence, spelling
from liftboy.engine.presence import Leave, Return
from liftboy.games.blackout.rules import Call, FixScore, Flip, Move, Row, State, Swap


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


def tell(before: State, move: Move, after: State) -> list[str]:
    name = before.setup.name
    confuser, seeker = name(before.confuser), name(before.seeker)
    match move:
        case FixScore(seat, score):
            return [f"  {name(seat)}'s score is mended to {score}."]
        case Leave() | Return():
            lines = [presence.tell(before.setup, move)]
            if after.over or after.round != before.round:
                lines.append(f"  Round {before.round} is skipped.")
            return lines
        case Row(colours):
            line = f"{confuser} lays out {', '.join(colours)}."
        case Swap(one, other):
            line = f"{confuser} swaps places {one} and {other}."
        case Call(colour):
            line = f"{'The table' if before.confuser in before.away else confuser} calls {colour}."
        case Flip(colour) if colour != before.called:
            line = f"{seeker} turns {colour}: a miss." if colour else f"{seeker} misses."
        case Flip(colour) if len(before.discs_won_by(colour)) == 1:
            line = f"{seeker} finds {colour}."
        case Flip(colour):
            found = f"  {seeker} finds {colour}, and takes the last disc too."
            return [found, f"  {_scores(after)}"]
    opens = not (before.row or before.swaps or before.seeking)
    heading = [f"Round {before.round}: {confuser} is the Confuser."] if opens else []
    return [*heading, f"  {line}"]


def standing(state: State) -> str:
    if state.over:
        return _scores(state)
    return f"It is round {state.round} of {state.rounds}. {_scores(state)}"


def _scores(state: State) -> str:
    scores = zip(state.setup.names, state.scores, strict=True)
    return f"Discs: {', '.join(f'{name} {score}' for name, score in scores)}."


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
