"""The table as the page draws it. Only `secrets` holds a face that lies hidden."""

from dataclasses import asdict, replace
from functools import partial
from typing import TypedDict, cast

from liftboy.engine.setup import Level
from liftboy.engine.table.mat import Mat, Panel, Part, SeatChip, part
from liftboy.engine.table.model import AnyTableModel, Use
from liftboy.engine.table.observation import AnyObservation
from liftboy.engine.table.pieces import Motion, TablePiece, Tool
from liftboy.events import Colour
from liftboy.names import COLOUR_NAMES
from liftboy.words import Words
from liftboy_sim.table.page_table import PageTable
from liftboy_sim.table.plain import PlainTable
from liftboy_sim.web.parts_json import PartJson, Writer
from liftboy_sim.web.session import Session
from liftboy_sim.words import _

LEVELS = {Level.EASY: _("⚙︎ easy"), Level.MEDIUM: _("⚙︎ medium"), Level.HARD: _("⚙︎ hard")}
_SIDES: dict[object, PartJson] = {}


class SeatJson(TypedDict):
    colour: Colour
    figure: int | None
    name: str
    level: Level | None
    headStart: int
    away: bool
    switching: bool
    remote: bool


class SideJson(TypedDict):
    face: str | int | None  # None for the back
    side: PartJson


class PieceJson(SideJson):
    id: str
    kind: str
    title: str
    faceName: str
    spot: str
    motion: Motion
    discreet: bool
    tool: Tool | None
    use: Use | None
    tagged: bool
    fixed: bool
    carried: bool
    spots: list[str]  # where it may be dropped


class RecallJson(TypedDict):
    remembered: int
    chances: int
    streak: int
    oldest: int | None
    lucky: int


class TableJson(TypedDict):
    game: str
    plain: bool
    progress: str
    felt: PartJson
    route: tuple[str, ...]
    throw: int
    seats: list[SeatJson]
    winners: tuple[int, ...]
    report: list[RecallJson | None]
    pieces: list[PieceJson]


def table_json(table: PageTable, writer: Writer) -> TableJson | None:
    model = table.model
    if model is None:
        return None
    seen, advice = model.seen, table.advice
    offered = advice.choices if advice else ()
    mat = model.mat(offered, not table.is_by_hand)
    seats = [_seat(number, model, writer) for number in seen.view.setup.seats]
    panel = partial(
        _panel, mat=mat, seen=seen, seats=seats, may_come_back=menu_json(table)["plays"]
    )
    felt = replace(writer, offered={choice.id for choice in offered}, panel=panel).part(mat.felt)
    pieces = table.pieces
    # Face-down pieces go by id: their order must say nothing of their faces.
    pieces.sort(key=lambda piece: (piece.kind, str(piece.face) if piece.up else "", piece.id))
    return {
        "game": seen.view.game,
        "plain": isinstance(model, PlainTable),
        "progress": writer.text(mat.progress),
        "felt": felt,
        "route": mat.route,
        "throw": mat.throw,
        "seats": seats,
        "winners": seen.view.winners,
        "report": [cast(RecallJson, asdict(own)) if own else None for own in seen.report],
        "pieces": [_piece(piece, table, model, mat, writer) for piece in pieces],
    }


def _seat(number: int, model: AnyTableModel, writer: Writer) -> SeatJson:
    seat = model.view.seats[number - 1]
    figure = seat.colour.number if model.seen.has_figures else None
    guest = _("Player {n}", n=figure) if figure else COLOUR_NAMES[seat.colour]
    name = seat.seat.name if seat.level else seat.seat.person_name
    return {
        "colour": seat.colour,
        "figure": figure,
        "name": name or writer.text(guest),
        "level": seat.level,
        "headStart": seat.seat.head_start,
        "away": seat.away,
        "switching": seat.switching,
        "remote": number in model.remotes,
    }


def _panel(
    panel: Panel, mat: Mat, seen: AnyObservation, seats: list[SeatJson], may_come_back: bool
) -> Part:
    seat, winners = seats[panel.seat - 1], seen.view.winners
    has_won = panel.has_won or panel.seat in winners
    note = _("you") if len(seen.view.people) == 1 else None
    if seat["level"]:
        note = LEVELS[seat["level"]]
    role = part("span.role", _("♛ Winner") if has_won else panel.role)
    who = SeatChip(panel.seat), note and part("small", note), role, *panel.beside_name
    marks = [part("span", mark) for mark in (*_marks(seat, mat), panel.mark) if mark]
    comes_back = may_come_back and seat["away"] and not seat["switching"]
    return part(
        "section.seat",
        part("div.who", *who),
        part("p.marks", *marks, live="polite"),
        *panel.below,
        comes_back and part("button.main.come-back", _("Come back"), comeback=panel.seat),
        label=seat["name"],
        seat=panel.seat,
        colour=None if seat["figure"] else seat["colour"],
        computer=bool(seat["level"]),
        acting=panel.acting and not winners,
        winner=has_won,
        away=seat["away"],
        remote=seat["remote"],
    )


def _marks(seat: SeatJson, mat: Mat) -> list[Words]:
    marks: list[Words] = []
    if seat["away"]:
        marks.append(_("back after this turn") if seat["switching"] else _("sits out"))
    elif seat["switching"]:
        marks.append(_("sits out after this turn"))
    if seat["headStart"] and mat.shows_head_starts:
        marks.append(_("head start: {n}", n=seat["headStart"]))
    return marks


def menu_json(table: PageTable) -> dict[str, bool]:
    """Which of the menu's commands apply to the game on the table."""
    seen = table.seen
    if seen is None or not seen.in_game or seen.view.over:
        return dict.fromkeys(("pause", "start-of-turn", "plays"), False)
    return {"pause": True, "start-of-turn": seen.inputs > 1, "plays": seen.may_sit_out}


def secrets(session: Session, writer: Writer) -> dict[str, SideJson]:
    table = session.table
    return {
        piece.id: {"face": piece.face, "side": _side(piece, piece.face, writer)}
        for piece in table.pieces
        if piece.face and not piece.up
    }


def _side(piece: TablePiece, face: str | int | None, writer: Writer) -> PartJson:
    """Kept, because the page is made afresh for every frame."""
    key = type(piece), face, piece.owner, writer
    if key not in _SIDES:
        _SIDES[key] = writer.part(piece.front() if face else piece.back())
    return _SIDES[key]


def _piece(
    piece: TablePiece, table: PageTable, model: AnyTableModel, mat: Mat, writer: Writer
) -> PieceJson:
    use, gesture, face = table.use(piece), table.hand.gesture, piece.face if piece.up else None
    spots = model.targets_for(piece) if use else []
    if table.is_by_hand:
        spots = model.spots_for(piece)
    return {
        "id": piece.id,
        "kind": piece.kind,
        "title": writer.text(piece.title),
        "face": face,
        "faceName": writer.text(piece.face_name) if face else "",
        "side": _side(piece, face, writer),
        "spot": str(piece.spot),
        "motion": piece.motion,
        "discreet": piece.kind in mat.discreet,
        "tool": piece.tool,
        "use": use,
        "tagged": piece.tagged,
        "fixed": model.is_fixed(piece),
        "carried": gesture is not None and gesture.carried is piece,
        "spots": list(map(str, spots)),
    }
