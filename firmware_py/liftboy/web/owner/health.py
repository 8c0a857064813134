"""The doctor's findings for a box that runs, and its last self-test.

The box holds its pins and ports, so its own drivers say how those are. The doctor does the rest.
"""

from collections.abc import Iterator
from pathlib import Path

from aiohttp import web

from liftboy import __version__, doctor
from liftboy.box import warnings
from liftboy.box.saved_state import Loss
from liftboy.box.settings.selftest import reader_cure
from liftboy.devices import last_selftest
from liftboy.devices.hardware import Condition, ReaderCondition
from liftboy.devices.readers.diagnosis import diagnose, loss_fault
from liftboy.devices.readers.kinds import KINDS
from liftboy.doctor import Verdict
from liftboy.engine.view_json import Json
from liftboy.errors import LiftboyError
from liftboy.runtime import Runtime
from liftboy.store import health
from liftboy.ui.language import translate
from liftboy.web.link import LINK
from liftboy.web.owner import work
from liftboy.web.owner.words import say
from liftboy.words import Words


async def report(request: web.Request) -> web.Response:
    folder, condition, warning = await request.app[LINK].ask(_as_the_box_knows)
    language = work.language_of(request)

    def examine() -> Json:
        last = last_selftest.read(folder, language)
        return {
            "version": __version__,
            "findings": [
                *_devices(condition, language),
                _store(folder, warning, language),
                *_system(condition, language),
            ],
            "self_test": last._asdict() if last else None,
        }

    return web.json_response(await work.on_a_thread(request, examine))


def _as_the_box_knows(runtime: Runtime) -> tuple[Path, Condition, tuple[Words, ...]]:
    # From the store, since the box hears of a failure only at the end of the step.
    store = runtime.store
    warning = warnings.pages(store.trouble, store.loss or Loss()) if store.trouble else ()
    return store.folder, runtime.hardware.condition, warning


def _finding(verdict: Verdict, part: str, fact: str, detail: object = "") -> Json:
    """The detail is the doctor's own line, which is in English."""
    return {"verdict": verdict.lower(), "part": part, "fact": fact, "detail": str(detail)}


def _devices(condition: Condition, language: str) -> Iterator[Json]:
    panel, screen = condition.wiring.panel, say("part-screen", language)
    model = f"{panel.controller.upper()}, {panel.bus.upper()}"
    if not condition.panel_works:
        yield _finding(Verdict.FAULT, screen, say("screen-lost", language), model)
    elif panel.bus == "spi":
        yield _finding(Verdict.NOTE, screen, say("cannot-answer", language), model)
    else:
        yield _finding(Verdict.OK, screen, say("answers", language), model)

    buttons = say("part-buttons", language)
    if stuck := ", ".join(condition.stuck_buttons):
        yield _finding(Verdict.FAULT, buttons, say("buttons-stuck", language, buttons=stuck))
    else:
        yield _finding(Verdict.OK, buttons, say("buttons-free", language))

    for index, reader in enumerate(condition.readers):
        yield _reader(reader, index, language)


def _reader(reader: ReaderCondition, index: int, language: str) -> Json:
    wiring, part = reader.wiring, say("part-reader", language, number=index + 1)
    kind = KINDS[wiring.kind]
    if reader.working is False:
        cure = translate(reader_cure(loss_fault(wiring, index).cause), language)
        return _finding(Verdict.FAULT, part, cure, "; ".join(diagnose(wiring, reader.failure)))
    model = ", ".join(filter(None, (kind.title, reader.version, wiring.port)))
    if reader.working and kind.silence_cure:
        return _finding(Verdict.OK, part, say("answers", language), model)
    return _finding(Verdict.NOTE, part, say("cannot-answer", language), model)


def _store(folder: Path, warning: tuple[Words, ...], language: str) -> Json:
    part = say("part-store", language)
    try:
        verdict, fact, detail = Verdict.OK, "store-sound", health.examine(folder)
    except LiftboyError as error:
        verdict, fact, detail = Verdict.FAULT, "needs-a-fix", str(error)
    if warning:
        told = " ".join(translate(sentence, language) for sentence in warning)
        return _finding(Verdict.FAULT, part, told, detail)
    return _finding(verdict, part, say(fact, language), detail)


def _system(condition: Condition, language: str) -> Iterator[Json]:
    parts = {"board": say("part-board", language), "serial": say("part-serial", language)}
    facts = {Verdict.OK: "fine", Verdict.NOTE: "could-be-better", Verdict.FAULT: "needs-a-fix"}
    for found in doctor.examine(condition.wiring, running=True):
        part = parts.get(found.part, found.part)
        if found.part == "board" and found.verdict is Verdict.FAULT:
            yield _finding(Verdict.NOTE, part, say("simulated", language))
        elif found.part != "devices":
            detail = "; ".join(filter(None, (found.fact, found.cure)))
            yield _finding(found.verdict, part, say(facts[found.verdict], language), detail)
