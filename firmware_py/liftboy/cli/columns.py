"""Tables and counts for the terminal."""

import time
import unicodedata
from collections.abc import Sequence


def columns(rows: Sequence[Sequence[object]], text_columns: int = 1) -> str:
    """The first `text_columns` columns are aligned left. The rest hold figures, and align right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = []
        for index, (cell, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - _width(cell))
            padded.append(cell + gap if index < text_columns else gap + cell)
        lines.append("  ".join(padded).rstrip())
    return "\n".join(lines)


def counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number:,} {thing}s"


def _width(text: str) -> int:
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def local_time(unix_time: int) -> str:
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(unix_time))
    except (OverflowError, OSError, ValueError, TypeError):
        return "at an unknown time"
