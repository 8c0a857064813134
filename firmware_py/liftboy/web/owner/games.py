"""The stored games. Of one that is not over, only who played and when is told."""

import sqlite3
from dataclasses import replace
from functools import partial
from pathlib import Path

from aiohttp import web

from liftboy.box.commands.owner import StoreChanged
from liftboy.engine.installed import GAMES
from liftboy.engine.match import Match
from liftboy.engine.summary import GameSummary
from liftboy.errors import BadInput, DeviceError
from liftboy.records import Record
from liftboy.runtime import Runtime
from liftboy.stats.wording import game_title
from liftboy.store import checking, games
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


def finished(db: sqlite3.Connection, in_play: set[int]) -> set[int]:
    """The numbers of the games that can give nothing away."""
    over = db.execute("SELECT number, seed FROM games WHERE status = ?", (games.OVER,))
    return {number for number, seed in over if seed not in in_play}


async def listing(request: web.Request) -> web.Response:
    """The latest first. `/before/N` goes on below game N."""
    before, language = int(request.match_info.get("number", 0)), work.language_of(request)

    def some(db: sqlite3.Connection) -> Games:
        where = f"number < {before}" if before else "TRUE"
        listed = games.listing(db, where, "number DESC", AT_ONCE + 1)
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
            return StoreChanged(runtime.store.change(lambda db: games.leave_out(db, number, out)))
        except BadInput:
            raise refusal(_("There is no finished game with that number.")) from None

    await work.change(request, left_out)
    return done()


async def delete(request: web.Request) -> web.Response:
    number = int(request.match_info["number"])

    def deleted(runtime: Runtime) -> StoreChanged:
        def change(db: sqlite3.Connection) -> None:
            if (match := runtime.box.match) and games.number_of(db, match.seed) == number:
                raise refusal(_("That game is on the table. Go to the box’s main menu first."))
            games.delete(db, number)

        try:
            return StoreChanged(runtime.store.change(change))
        except games.NoSuchGame:
            raise refusal(_("This list has changed meanwhile. Reload the page.")) from None

    await work.change(request, deleted)
    return done()


async def _finished_game(request: web.Request) -> tuple[GameSummary, Match]:
    number, in_play = int(request.match_info["number"]), await seeds_in_play(request)
    # Before the moves are read, since even the error about a damaged one may quote it.
    listed = await work.read(request, lambda db: games.listing(db, f"number = {number}"))
    game = listed[0] if listed else None
    if game is None or not game.over or game.seed in in_play:
        raise refusal(_("There is no finished game with that number."))
    folder = (await work.store_of(request)).folder
    try:
        match = await work.on_a_thread(request, partial(_checked_match, folder, number))
    except BadInput as error:  # deleted or not installed: the list offers no way to either
        raise refusal(_("This list has changed meanwhile. Reload the page."), error) from None
    except DeviceError:
        raise refusal(_("This game’s moves are damaged. The others still open.")) from None
    if not match.over:  # its last move was undone meanwhile
        raise refusal(_("There is no finished game with that number."))
    return game, match


def _checked_match(folder: Path, number: int) -> Match:
    """Read once it has been checked against its second copy."""
    with checking.reading(folder, number) as db:
        return games.read_match(db, number)


def _row(game: GameSummary, language: str) -> Game:
    unfinished = "given-up" if game.given_up else "open"
    has_figures = game.game in GAMES and GAMES[game.game].has_figures
    seats: list[Seat] = [
        {
            "colour": None if has_figures else seat.colour,
            "name": translate(
                seat.display_name if seat.level else seat.plain_name(has_figures), language
            ),
            "place": game.places[index] if game.over else None,
            "points": game.points[index] if game.over else None,
        }
        for index, seat in enumerate(game.seats)
    ]
    return {
        "number": game.number,
        "title": translate(game_title(game.game), language),
        "installed": game.game in GAMES,
        "started": game.started,
        "status": "over" if game.over else unfinished,
        "left_out": game.left_out,
        "seats": seats,
    }


def _details(game: GameSummary, match: Match, language: str) -> FinishedGame:
    options = [
        [translate(words, language) for words in (option.label, option.shown(value))]
        for option in match.game.options
        if (value := match.setup.options[option.name]) != option.default
    ]
    row = _row(game, language)
    as_listed = replace(match.setup, names=tuple(seat["name"] for seat in row["seats"]))
    story = match.game.story(as_listed, match.moves)
    return {
        **row,
        "fewest_points_win": match.game.fewest_points_win,
        "options": options,
        "memory": [
            {"right": recall.remembered, "chances": recall.chances} if recall else None
            for recall in match.recalls
        ],
        "story": "\n".join(translate(line, language) for line in story),
    }
