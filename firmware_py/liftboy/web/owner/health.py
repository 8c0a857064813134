"""The doctor's findings for a box that runs, and its last self-test.

The box holds its pins and ports, so its own drivers say how those are. The doctor does the rest.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from liftboy import __version__, all_games, doctor
from liftboy.box import warnings
from liftboy.box.saved_state import Loss
from liftboy.box.settings.selftest import reader_cure
from liftboy.devices import last_selftest
from liftboy.devices.hardware import Condition, ReaderCondition
from liftboy.devices.readers.diagnosis import diagnose, loss_fault
from liftboy.devices.readers.kinds import KINDS
from liftboy.doctor import Verdict
from liftboy.errors import LiftboyError
from liftboy.runtime import Runtime
from liftboy.store import checking
from liftboy.ui.language import translate
from liftboy.web.link import LINK
from liftboy.web.owner import work
from liftboy.web.owner.messages import Finding, Health
from liftboy.web.words import _
from liftboy.words import Words, join


class _Finding(NamedTuple):
    verdict: Verdict
    part: Words
    fact: Words
    detail: str = ""  # the doctor's own line, which is in English

    def sent(self, language: str) -> Finding:
        part, fact = translate(self.part, language), translate(self.fact, language)
        return {"verdict": self.verdict.lower(), "part": part, "fact": fact, "detail": self.detail}


async def report(request: web.Request) -> web.Response:
    return web.json_response(await examine(request, work.language_of(request)))


async def examine(request: web.Request, language: str) -> Health:
    folder, condition, warning = await request.app[LINK].ask(_as_the_box_knows)

    def look() -> Health:
        last = last_selftest.read(folder, language)
        findings = [*_devices(condition), _store(folder, warning), *_system(condition)]
        return {
            "version": __version__,
            "findings": [found.sent(language) for found in findings],
            "self_test": {"ended": last.ended, "findings": last.findings} if last else None,
        }

    return await work.on_a_thread(request, look)


def _as_the_box_knows(runtime: Runtime) -> tuple[Path, Condition, tuple[Words, ...]]:
    # From the store, since the box hears of a failure only at the end of the step.
    store = runtime.store
    warning = warnings.pages(store.trouble, store.loss or Loss()) if store.trouble else ()
    return store.folder, runtime.hardware.condition, warning


def _devices(condition: Condition) -> Iterator[_Finding]:
    panel, screen = condition.wiring.panel, _("Screen")
    model = f"{panel.controller.upper()}, {panel.bus.upper()}"
    if not condition.panel_works and condition.panel_has_worked:
        cure = _("It has worked, and is silent now. Check its plug.")
        yield _Finding(Verdict.FAULT, screen, cure, model)
    elif not condition.panel_works:
        yield _Finding(
            Verdict.FAULT,
            screen,
            _("It does not answer. Check its power, its wires and its address."),
            model,
        )
    elif panel.bus == "spi":
        yield _Finding(
            Verdict.NOTE, screen, _("Only the self-test can tell whether it works."), model
        )
    else:
        yield _Finding(Verdict.OK, screen, _("It answers."), model)

    buttons = _("Buttons")
    if stuck := ", ".join(condition.stuck_buttons):
        yield _Finding(
            Verdict.FAULT,
            buttons,
            _(
                "Stuck down: {buttons}. Free the cap, and check which legs are wired.",
                buttons=stuck,
            ),
        )
    else:
        yield _Finding(Verdict.OK, buttons, _("None is stuck down."))

    for index, reader in enumerate(condition.readers):
        yield _reader(reader, index)


def _reader(reader: ReaderCondition, index: int) -> _Finding:
    wiring, part = reader.wiring, _("Reader {number}", number=index + 1)
    kind = KINDS[wiring.kind]
    if reader.working is False:
        cure = reader_cure(loss_fault(wiring, index, reader.has_worked).cause)
        detail = "; ".join(diagnose(wiring, reader.failure, reader.has_worked))
        return _Finding(Verdict.FAULT, part, cure, detail)
    model = ", ".join(filter(None, (kind.title, reader.version, wiring.port)))
    if reader.working and kind.silence_cure:
        return _Finding(Verdict.OK, part, _("It answers."), model)
    return _Finding(Verdict.NOTE, part, _("Only the self-test can tell whether it works."), model)


def _store(folder: Path, warning: tuple[Words, ...]) -> _Finding:
    part = _("Saved games")
    try:
        verdict, fact, detail = (
            Verdict.OK,
            _("They are whole, and there is room for more."),
            all_games.run(folder, checking.examine),
        )
    except LiftboyError as error:
        verdict, fact, detail = Verdict.FAULT, _("This needs a fix."), str(error)
    if warning:
        return _Finding(Verdict.FAULT, part, join(*warning), detail)
    return _Finding(verdict, part, fact, detail)


def _system(condition: Condition) -> Iterator[_Finding]:
    parts = {"board": _("Raspberry Pi"), "serial": _("Serial port")}
    facts = {
        Verdict.OK: _("Fine."),
        Verdict.NOTE: _("It works, but could be better."),
        Verdict.FAULT: _("This needs a fix."),
    }
    for found in doctor.examine(condition.wiring, running=True):
        part = parts.get(found.part, found.part)
        if found.part == "board" and found.verdict is Verdict.FAULT:
            yield _Finding(Verdict.NOTE, part, _("None: this box is simulated."))
        elif found.part != "devices":
            detail = "; ".join(filter(None, (found.fact, found.cure)))
            yield _Finding(found.verdict, part, facts[found.verdict], detail)
