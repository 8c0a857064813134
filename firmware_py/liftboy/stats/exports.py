"""The finished games as a page, as CSV with a row for each seat, or as JSON."""

import csv
import io
import json
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any

from liftboy.engine.recall import Recall
from liftboy.stats.page import as_html
from liftboy.stats.reports import GameReport, SeatResult

FORMATS = ("html", "csv", "json")

_GAME_COLUMNS = ("number", "game", "started", "options", "length")
_SEAT_COLUMNS = ("seat", "colour", "name", "level", "place", "points", "rating")


def as_text(format_name: str, reports: Sequence[GameReport], language: str) -> str:
    if format_name == "html":
        return as_html(reports, language)
    return as_csv(reports) if format_name == "csv" else as_json(reports)


def as_file(format_name: str, reports: Sequence[GameReport], language: str) -> bytes:
    # Without a BOM, Excel takes a CSV file for the system's old code page.
    encoding = "utf-8-sig" if format_name == "csv" else "utf-8"
    return as_text(format_name, reports, language).encode(encoding)


def as_json(reports: Sequence[GameReport]) -> str:
    games = [_game(report) | {"seats": _seats(report)} for report in reports]
    return json.dumps({"plays": games}, ensure_ascii=False) + "\n"


def as_csv(reports: Sequence[GameReport]) -> str:
    text = io.StringIO()
    recall_columns = [field.name for field in fields(Recall)]
    # `left_out` comes last, so that the released columns keep their places.
    header = [*_GAME_COLUMNS, *_SEAT_COLUMNS, *recall_columns, "left_out"]
    sheet = csv.DictWriter(text, header, extrasaction="ignore", lineterminator="\n")
    sheet.writeheader()
    for report in reports:
        game = _game(report)
        game["options"] = " ".join(f"{name}={value}" for name, value in game["options"].items())
        game["left_out"] = "yes" if game["left_out"] else "no"
        for seat in _seats(report):
            sheet.writerow(game | seat | (seat["memory"] or {}) | {"name": _as_cell(seat["name"])})
    return text.getvalue()


def _game(report: GameReport) -> dict[str, Any]:
    result, started = report.result, report.started
    started_text = started.isoformat() if started else None
    values = result.number, result.game, started_text, dict(result.options), result.length
    return dict(zip(_GAME_COLUMNS, values, strict=True)) | {"left_out": result.left_out}


def _seats(report: GameReport) -> list[dict[str, Any]]:
    return [_seat(number, seat_result) for number, seat_result in enumerate(report.seat_results, 1)]


def _seat(number: int, seat_result: SeatResult) -> dict[str, Any]:
    seat = seat_result.seat
    values = (
        number,
        seat.colour,
        seat.name,
        seat.level,
        seat_result.place,
        seat_result.points,
        seat_result.rating,
    )
    memory = asdict(seat_result.recall) if seat_result.recall else None
    return dict(zip(_SEAT_COLUMNS, values, strict=True)) | {"memory": memory}


def _as_cell(name: str | None) -> str | None:
    """A spreadsheet may take a cell for a formula or a number unless it starts with a letter."""
    if name and not unicodedata.normalize("NFKC", name)[0].isalpha():
        return f"'{name}"
    return name
