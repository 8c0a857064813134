"""A finished game as the `createPlay` link of the app BG Stats takes it.

Its Android version is reported to refuse a play that lacks one of the true-or-false fields.
"""

from collections.abc import Mapping, Sequence

from liftboy.engine.game import AnyGame
from liftboy.engine.new_names import name_key
from liftboy.engine.view import View
from liftboy.words import Words


def play(game: AnyGame, view: View, play_id: str, names: Sequence[Words]) -> Mapping[str, object]:
    """The phone adds the date, since a box may not know it."""
    return {
        "sourceName": "liftboy",
        "sourcePlayId": play_id,
        "game": {
            "name": game.title,
            "sourceGameId": game.name,
            "highestWins": not game.fewest_points_win,
            "noPoints": False,
        },
        "players": [
            {
                "name": names[number - 1],
                "sourcePlayerId": _player_id(view, number, play_id),
                "startPlayer": number == view.setup.first,
                "winner": number in view.winners,
                "score": seat.points,
                "rank": view.places[number - 1],
            }
            for number, seat in enumerate(view.seats, 1)
        ],
    }


def _player_id(view: View, number: int, play_id: str) -> str:
    """The app remembers whom each id stands for, but next time a guest may be someone else."""
    seat = view.seats[number - 1].seat
    if seat.level:
        return f"computer {seat.record_name}"
    return f"player {name_key(seat.person_name)}" if seat.person_name else f"{play_id} {number}"
