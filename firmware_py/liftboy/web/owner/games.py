"""The stored games. Of one that is not over, only who played and when is told."""

import sqlite3
from functools import partial
from pathlib import Path

from aiohttp import web

from liftboy.box.commands.owner import StoreChanged
from liftboy.engine.installed import GAMES
from liftboy.engine.match import AnyMatch
from liftboy.errors import BadInput, DeviceError
from liftboy.records import Record
from liftboy.runtime import Runtime
from liftboy.store import checking, games, recalls
from liftboy.ui.language import translate
from liftboy.web.link import LINK
from liftboy.web.owner import work
from liftboy.web.owner.answers import Fields, done, download, refusal
from liftboy.web.owner.messages import FinishedGame, Game, Games, Seat
from liftboy.web.words import _

AT_ONCE = 30


async def seeds_in_play(request: web.Request) -> set[int]:
    """A store that cannot be written still calls a game over whose last move was undone."""
    recent = await request.app[LINK].ask(lambda runtime: runtime.box.saved.recent)
    return {match.seed for match in recent if not match.over}


def finished(db: sqlite3.Connection, in_play: set[int]) -> dict[int, games.ListedGame]:
    """By number, the games that can give nothing away."""
    open_again = {games.number_of(db, seed) for seed in in_play}
    over = (game for game in games.listing(db) if game.status == games.OVER and game.result)
    return {game.number: game for game in over if game.number not in open_again}


async def listing(request: web.Request) -> web.Response:
    """The latest first. `/before/N` goes on below game N."""
    before, language = int(request.match_info.get("number", 0)), work.language_of(request)

    def some(db: sqlite3.Connection) -> Games:
        listed = [game for game in games.listing(db) if not before or game.number < before]
        listed.sort(key=lambda game: -game.number)
        rows = [_row(game, language) for game in listed[:AT_ONCE]]
        return {"games": rows, "more": len(listed) > AT_ONCE}

    return web.json_response(await work.read(request, some))


async def view(request: web.Request) -> web.Response:
    details = partial(_details, *await _finished_game(request), work.language_of(request))
    return web.json_response(await work.on_a_thread(request, details))


async def record(request: web.Request) -> web.Response:
    game, match = await _finished_game(request)
    text = await work.on_a_thread(request, lambda: Record.of(match).text)
    return download(f"liftboy-game-{game.number}.txt", text.encode(), "text/plain")


async def leave_out(request: web.Request) -> web.Response:
    number, out = int(request.match_info["number"]), (await Fields.of(request)).get("out", bool)

    def left_out(runtime: Runtime) -> StoreChanged:
        try:
            return StoreChanged(runtime.store.leave_out(number, out))
        except BadInput:
            raise refusal(_("There is no finished game with that number.")) from None

    await work.change(request, left_out)
    return done()


async def _finished_game(request: web.Request) -> tuple[games.ListedGame, AnyMatch]:
    number, in_play = int(request.match_info["number"]), await seeds_in_play(request)
    # Before the moves are read, since even the error about a damaged one may quote it.
    game = (await work.read(request, lambda db: finished(db, in_play))).get(number)
    if game is None:
        raise refusal(_("There is no finished game with that number."))
    folder = (await work.store_of(request)).folder
    try:
        match = await work.on_a_thread(request, partial(_checked_match, folder, number))
    except DeviceError:
        raise refusal(_("This game’s moves are damaged. The others still open.")) from None
    if not match.over:  # its last move was undone meanwhile
        raise refusal(_("There is no finished game with that number."))
    return game, match


def _checked_match(folder: Path, number: int) -> AnyMatch:
    """Read once it has been checked against its second copy."""
    with checking.reading(folder, number) as db:
        return games.read_match(db, number)


def _row(game: games.ListedGame, language: str) -> Game:
    seats: list[Seat] = [
        {
            "colour": seat.colour,
            "name": translate(seat.display_name, language),
            "place": game.result.places[index] if game.result else None,
            "points": game.result.points[index] if game.result else None,
        }
        for index, seat in enumerate(game.seats)
    ]
    return {
        "number": game.number,
        "title": GAMES[game.game].title,
        "started": game.started,
        "status": game.status.replace(" ", "-"),
        "left_out": bool(game.result and game.result.left_out),
        "seats": seats,
    }


def _details(game: games.ListedGame, match: AnyMatch, language: str) -> FinishedGame:
    options = [
        [translate(words, language) for words in (option.label, option.shown(value))]
        for option in match.game.options
        if (value := match.setup.options[option.name]) != option.default
    ]
    return {
        **_row(game, language),
        "fewest_points_win": match.game.fewest_points_win,
        "options": options,
        "memory": [
            {"right": recall.remembered, "chances": recall.chances} if recall else None
            for recall in recalls.of_match(match)
        ],
        "story": "\n".join(match.game.story(match.setup, match.moves)),
    }
