"""The table as the page draws it. Only `secrets` holds a face that lies hidden."""

from dataclasses import asdict

from liftboy.names import COLOUR_NAMES
from liftboy.ui.language import translate
from liftboy_sim.table.observation import AnyObservation
from liftboy_sim.table.pieces import TablePiece
from liftboy_sim.table.table import AnyGameTable, Table

Json = dict[str, object]


def table_json(table: Table, language: str) -> Json | None:
    seen, game_table = table.seen, table.game_table
    if seen is None or game_table is None:
        return None
    view = seen.view
    seats = [_seat(number, seen, game_table, language) for number in view.setup.seats]
    pieces = table.pieces
    # Face-down pieces go by id: their order must say nothing of their faces.
    pieces.sort(key=lambda piece: (piece.kind, str(piece.face) if piece.up else "", piece.id))
    return {
        "game": view.game,
        "seats": seats,
        "winners": view.winners,
        "standing": [translate(line, language) for line in view.standing],
        "report": [recall and asdict(recall) for recall in seen.report],
        "pieces": [_piece(piece, table, game_table.is_fixed(piece, seen)) for piece in pieces],
        **game_table.facts(seen),
    }


def _seat(number: int, seen: AnyObservation, game_table: AnyGameTable, language: str) -> Json:
    """A guest who is shown as a figure has no name: the page calls them by their number."""
    seat = seen.view.seats[number - 1]
    name = seat.seat.name if seat.level else seat.seat.person_name
    if name is None and not seen.has_figures:
        name = translate(COLOUR_NAMES[seat.colour], language)
    return {
        "colour": seat.colour,
        "figure": seat.colour.number if seen.has_figures else None,
        "name": name,
        "level": seat.level,
        "points": seat.points,
        "headStart": seat.seat.head_start,
        "away": seat.away,
        "switching": seat.switching,
        "remote": number in game_table.remotes,
    }


def menu_json(table: Table) -> dict[str, bool]:
    """Which of the menu's commands apply to the game on the table."""
    seen = table.seen
    if seen is None or not seen.in_game or seen.view.over:
        return dict.fromkeys(("pause", "start-of-turn", "plays"), False)
    return {"pause": True, "start-of-turn": seen.inputs > 1, "plays": seen.may_sit_out}


def secrets(table: Table) -> Json:
    return {piece.id: piece.face for piece in table.pieces if piece.face and not piece.up}


def _piece(piece: TablePiece, table: Table, is_fixed: bool) -> Json:
    use, gesture = table.use(piece), table.hand.gesture
    movable = use or not table.does_chores
    return {
        "id": piece.id,
        "kind": piece.kind,
        "spot": str(piece.spot),
        "face": piece.face if piece.up else None,
        "owner": piece.owner,
        "use": use,
        "tagged": piece.tagged,
        "fixed": is_fixed,
        "carried": gesture is not None and gesture.carried is piece,
        "spots": [str(spot) for spot in table.spots_for(piece)] if movable else [],
    }
