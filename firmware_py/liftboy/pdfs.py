"""The sheets that `liftboy print` and the simulator's page offer."""

from typing import TYPE_CHECKING

from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.errors import BadInput, LiftboyError

if TYPE_CHECKING:
    from liftboy.printing.booklet import Booklet

PAPERS = ["a4", "letter"]


def game_pdf(game: AnyGame, paper: str, language: str) -> bytes:
    booklet, kit = _booklet(paper, language), game.printed_kit()
    if kit is None:
        raise BadInput(
            f"{game.title} comes with nothing to print; "
            "its help on the box says what it is played with"
        )
    return booklet.of_game(kit)


def keypad_pdf(paper: str, language: str) -> bytes:
    booklet = _booklet(paper, language)
    kits = [kit for game in GAMES.values() if (kit := game.printed_kit())]
    if not kits:
        raise BadInput("no installed game has labels for keypads; install liftboy again")
    return booklet.of_keypads(kits)


def family_pdf(paper: str, language: str) -> bytes:
    return _booklet(paper, language).of_the_family()


def _booklet(paper: str, language: str) -> "Booklet":
    try:
        from liftboy.printing.booklet import Booklet
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != "reportlab":
            raise
        raise LiftboyError(
            "printing needs reportlab, which the box does without; "
            'in your clone of liftboy, run: pip install -e ".[print]"'
        ) from None
    return Booklet(paper, language)
