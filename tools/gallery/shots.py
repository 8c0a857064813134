"""Takes the tour, and draws each of its screens in every language and both sizes of print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from unittest.mock import patch

from liftboy.box import warnings
from liftboy.box.box import Box
from liftboy.box.commands.shortcuts import ChangeSetting
from liftboy.box.saved_state import Trouble
from liftboy.engine.installed import GAMES
from liftboy.engine.spoken import without_signs
from liftboy.events import Frame, Signal, Sound
from liftboy.games.paternoster import sounds
from liftboy.piece_names import USUAL_NAMES, OwnNames
from liftboy.ui import tunes
from liftboy.ui.canvas import Canvas, Status
from liftboy.ui.fonts import PLAIN
from liftboy.ui.language import LANGUAGES, translate
from liftboy.words import Words
from liftboy_sim.simulator import Simulator
from tools.gallery.proof import Proof
from tools.gallery.tour import Stop, stops
from tools.gallery.visitor import act

SIGNALS = [
    *map(tunes.signal, Sound),
    *(value for value in vars(sounds).values() if isinstance(value, Signal)),
]
_CORNERS = (
    Status("⚠", warnings.label(Trouble.FULL)),
    Status(max((each.mark for each in SIGNALS), key=PLAIN.width)),
)


_LONGEST_PAGE = 10.0  # seconds; a later redraw is the screen dimming
_NO_PAGE = Frame(bytes(1024))  # where another language needs more pages

Screen = dict[str, Frame]  # by language


@dataclass
class Shots:
    """The screens that are new at one stop. Of frames with the same words, one stands for all."""

    title: str
    screens: list[Screen] = field(default_factory=list)
    large_screens: list[Screen] = field(default_factory=list)
    flaws: set[str] = field(default_factory=set)
    spoken: set[str] = field(default_factory=set)
    offered: set[str] = field(default_factory=set)  # the phones' labels, and their own lessons


def take(names: Sequence[str], piece_names: OwnNames = USUAL_NAMES) -> Iterator[Shots]:
    proved: set[object] = set()
    for stop in stops(names):
        with patch.dict(GAMES, stop.more_games):
            shots = _visit(stop, proved, piece_names)
        yield shots


def draw(box: Box, proof: Proof, *, large_print: bool) -> Frame:
    """As the box would draw it with that setting."""
    before = box.saved.settings.large_print
    box.run(ChangeSetting("large_print", large_print), proof.now)
    try:
        return box.draw(proof)
    finally:
        box.run(ChangeSetting("large_print", before), proof.now)


def _pages(
    box: Box, now: float, language: str, large_print: bool, proved: set[object], flaws: set[str]
) -> list[Frame]:
    """The screen, and each new page that it would turn to if nobody pressed anything."""
    pages: list[Frame] = []
    while True:
        proof = Proof(language, now)
        frame = draw(box, proof, large_print=large_print)
        flaws |= proof.flaws
        key = (language, large_print, frame.text)
        if key not in proved:
            proved.add(key)
            pages.append(frame)
            for corner in _CORNERS:
                crowded = Proof(language, now, corner)
                draw(box, crowded, large_print=large_print)
                flaws |= crowded.flaws
        elif pages and pages[-1].text == frame.text:
            pages[-1] = frame
        else:
            return pages
        if proof.redraw_at is None or proof.redraw_at > now + _LONGEST_PAGE:
            return pages
        now = proof.redraw_at


def _visit(stop: Stop, proved: set[object], piece_names: OwnNames) -> Shots:
    shots = Shots(stop.title)

    def english(words: Words) -> str:
        return translate(words, "en", piece_names)

    def hear(words: Words) -> None:
        shots.spoken.add(without_signs(english(words), "en"))

    parts = replace(stop.parts, on_speech=hear)
    with Simulator(stop.start, parts) as simulator:
        simulator.runtime.run(ChangeSetting("piece_names", piece_names))

        def shoot() -> None:
            box, now = simulator.runtime.box, simulator.clock.now()
            if view := box.view(now):
                shots.offered |= {english(offer.label) for offer in view.offers if offer.label}
            if lesson := box.lesson(now):
                shots.offered |= set(map(english, lesson.on_phones.values()))
            words = box.draw(Canvas(now=now)).text
            if words in proved:
                return
            proved.add(words)
            for large_print, screens in ((False, shots.screens), (True, shots.large_screens)):
                pages = []
                for language in LANGUAGES:
                    flaws: set[str] = set()
                    pages.append(_pages(box, now, language, large_print, proved, flaws))
                    where = f"{stop.title} ({language}{', large print' if large_print else ''})"
                    shots.flaws |= {f"{where}: {flaw}" for flaw in flaws}
                for frames in zip_longest(*pages, fillvalue=_NO_PAGE):
                    screens.append(dict(zip(LANGUAGES, frames, strict=True)))

        simulator.on_frame = shoot
        for action in stop.actions:
            act(simulator, action)
            if action.strip().startswith("event"):  # these pass the runtime by, so it draws nothing
                shoot()
    return shots
