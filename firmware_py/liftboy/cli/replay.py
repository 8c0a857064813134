"""`liftboy replay`: checks a record, and tells its game."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from liftboy.engine.match import memory_report
from liftboy.engine.new_names import without_invisible
from liftboy.engine.recall import Recall
from liftboy.errors import complain
from liftboy.records import Record, load_record
from liftboy.ui.language import translate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print where the game stands, as JSON")


def run(args: argparse.Namespace) -> int:
    record = load_record(args.file)
    report = memory_report(record.game, record.setup, record.moves, complain)
    if args.json:
        memory = [asdict(recall) if recall else None for recall in report]
        print(json.dumps(record.summary | {"memory": memory}, ensure_ascii=False))
    else:
        print(without_invisible("\n".join([*_game_lines(record), *_memory_lines(record, report)])))
    return 0


def _joined_with_and(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _game_lines(record: Record) -> Iterator[str]:
    game, setup = record.game, record.setup
    yield f"{game.title}, played by {_joined_with_and(setup.names)}."
    for seat, amount in sorted(setup.head_starts.items()):
        assert game.head_starts
        ahead = translate(game.head_starts.amount(amount))
        yield f"{setup.name(seat)} has a head start of {ahead}."
    yield from map(translate, game.story(setup, record.moves))
    if record.ending is None:
        ending = "The game is not over."
    elif not (winners := [setup.name(seat) for seat in record.ending.winners]):
        ending = "Nobody wins."
    else:
        ending = f"{_joined_with_and(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
    yield f"\n{ending} {game.standing(record.state)}"


def _memory_lines(record: Record, report: Sequence[Recall | None]) -> Iterator[str]:
    if not any(report):
        return
    yield "\nMemory, when the answer could be known:"
    for name, recall in zip(record.setup.names, report, strict=True):
        if recall is None:
            yield f"  {name}: the record does not tell."
            continue
        facts = [f"right {recall.remembered} of {recall.chances}", f"best streak {recall.streak}"]
        if recall.oldest is not None:
            unit = "turn" if recall.oldest == 1 else "turns"
            facts.append(f"oldest memory {recall.oldest} {unit}")
        yield f"  {name}: {', '.join(facts)}; lucky guesses apart: {recall.lucky}."
