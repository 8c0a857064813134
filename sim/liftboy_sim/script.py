"""`liftboy sim --script`: plays a script, and prints what the box does as JSON Lines."""

import hashlib
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import count

from liftboy.engine.view_json import view_json
from liftboy.errors import BadInput, BadLine
from liftboy.textfile import MAX_BYTES, decode, errors_in_file, read_standard_input, read_text
from liftboy.words import Words
from liftboy_sim.actions import Action, Given, ShowView, read_action
from liftboy_sim.simulator import Parts, Simulator, Start


def read_script(lines: Iterable[str]) -> Iterator[tuple[int, Action]]:
    first = True
    for number, line in enumerate(lines, 1):
        try:
            action = read_action(line)
        except BadInput as error:
            raise BadLine(number, str(error)) from None
        if isinstance(action, Given) and not first:
            raise BadLine(number, "'given' must be the first action; move it to the top")
        if action:
            first = False
            yield number, action


def _typed_lines() -> Iterator[str]:
    for number in count(1):
        data = read_standard_input(one_line=True)
        if not data:
            return
        if len(data) > MAX_BYTES:
            raise BadLine(number, "this line is longer than 1 MiB; write one action a line")
        try:
            text = decode(data)
        except BadInput as error:
            raise BadLine(number, f"this {error}") from None
        yield from text.removesuffix("\n").split("\n")


def run_script(path: str, start: Start, *, voice: bool = False) -> int:
    """A file is checked whole before the box starts, so a bad one changes nothing."""
    lines = _typed_lines() if path == "-" else read_text(path).split("\n")
    with errors_in_file(path), ExitStack() as stack:
        actions = read_script(lines) if path == "-" else iter(list(read_script(lines)))
        simulator = stack.enter_context(_reporting(start, voice))
        for number, action in actions:
            try:
                if isinstance(action, Given):
                    if start.data or start.record:
                        raise BadInput("this script brings its own store; drop --data and --from")
                    simulator = stack.enter_context(_reporting(Start(given=action.snapshot), voice))
                elif action == "state":
                    record = simulator.record
                    _emit(simulator, state=record and record.summary, record=record and record.text)
                elif isinstance(action, ShowView):
                    view = simulator.view(action.seat)
                    box = simulator.runtime.box
                    _emit(simulator, view=view and view_json(view, box.language, box.piece_names))
                else:
                    simulator.perform(action)
            except BadInput as error:
                raise BadLine(number, str(error)) from None
            sys.stdout.flush()
    return 0


def _reporting(start: Start, voice: bool) -> Simulator:
    def on_speech(sentence: Words) -> None:
        _emit(simulator, say=simulator.runtime.box.aloud(sentence))

    simulator = Simulator(start, Parts(on_speech=on_speech if voice else None))

    def on_frame() -> None:
        digest = hashlib.sha256(simulator.bench.panel.memory).hexdigest()
        _emit(simulator, frame=digest, text=simulator.text)

    def on_refusal(seat: int, why: Words) -> None:
        _emit(simulator, seat=seat, refused=simulator.runtime.box.translate(why))

    simulator.on_frame = on_frame
    simulator.on_refusal = on_refusal
    simulator.bench.on_tone = lambda hertz: _emit(simulator, tone=hertz)
    simulator.wait(0)
    sys.stdout.flush()
    return simulator


def _emit(simulator: Simulator, **facts: object) -> None:
    print(json.dumps({"t": round(simulator.clock.now(), 6), **facts}, ensure_ascii=False))
