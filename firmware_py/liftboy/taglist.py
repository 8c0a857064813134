"""Writes enrolled tags as CSV that a spreadsheet cannot spoil, and reads what spreadsheets save."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import xor

from liftboy.engine.installed import pieces_by_label, read_piece
from liftboy.errors import BadInput, BadLine
from liftboy.events import UID_SIZES, is_random

_CASCADE_TAG = 0x88  # the filler that a tag sends before the first three bytes of a longer UID
_NOT_INSTALLED = " (not installed)"
_CURE = "write it with colons, as in 04:A1:B2:C3, or export the list again"
# What a spreadsheet makes of 04123456E7, of fourteen digits, or of a column with number format.
_SPREADSHEET_NUMBER = re.compile(
    r"\d+([.,]\d+)?E[+-]\d+|\d+[.,]\d+(E\d+)?|\d{1,3}([.,' \u202f\xa0]\d{3})+"
)


def with_colons(uid: str) -> str:
    return ":".join(re.findall("..?", uid))


def in_order(tags: Mapping[str, str]) -> list[tuple[str, str]]:
    """(UID, label), in the order of the pieces."""
    order = {label: index for index, label in enumerate(pieces_by_label())}
    return sorted(tags.items(), key=lambda tag: (order.get(tag[1], len(order)), tag))


def write_tags(tags: Mapping[str, str]) -> str:
    """The colons keep a spreadsheet from taking a UID for a number."""
    known, text = pieces_by_label(), io.StringIO()
    rows = [
        (with_colons(uid), label if label in known else f"{label}{_NOT_INSTALLED}")
        for uid, label in in_order(tags)
    ]
    csv.writer(text, lineterminator="\n").writerows([("uid", "piece"), *rows])
    return text.getvalue()


def read_tags(text: str) -> dict[str, str]:
    """UID to label. Raises BadLine at the first row that is wrong."""
    tags: dict[str, str] = {}
    first_seen: dict[str, int] = {}
    all_digit_lines: dict[str, int] = {}
    for line, cell, piece in _rows(text):
        try:
            if not cell:
                raise BadInput(f"'{piece[:30]}' has no UID; add it, or delete the row")
            uid, label = _uid(cell), _label(piece)
            if tags.setdefault(uid, label) != label:
                raise BadInput(f"this tag is already {tags[uid]}, on line {first_seen[uid]}")
        except BadInput as error:
            raise BadLine(line, str(error)) from None
        first_seen.setdefault(uid, line)
        if cell.isdigit() and not _is_printed_number(cell):
            all_digit_lines[uid] = line
    # A five-byte UID that lost two leading zeros looks like a valid four-byte one. The only sign
    # is that it is all digits, and shorter than the other UIDs in the list.
    other_lengths = {len(uid) for uid in tags if uid not in all_digit_lines}
    for uid, line in all_digit_lines.items():
        if other_lengths and len(uid) < min(other_lengths):
            raise BadLine(line, _taken_for_number(uid))
    return tags


def _label(cell: str) -> str:
    """The mark that an export gives tells the piece of a game that is away from a misspelt one."""
    if cell.endswith(_NOT_INSTALLED) and cell.isprintable():
        return cell.removesuffix(_NOT_INSTALLED)
    return read_piece(cell.casefold().split()).label


def doubts(text: str) -> Iterator[tuple[int, str]]:
    """In a list that `read_tags` accepts: each UID that a reader may not give, by its line."""
    for line, cell, _piece in _rows(text):
        uid = bytes.fromhex(_uid(cell))
        if _is_printed_number(cell):
            yield line, f"{cell} looks like the decimal number printed on a card, and not its UID"
        elif uid[0] == _CASCADE_TAG and len(uid) in (4, 5):
            yield line, f"{cell} looks like a longer UID that a reader cut to 88 and three bytes"
        elif uid[0] == _CASCADE_TAG and len(uid) in (8, 10):
            yield line, f"{cell} looks like a UID with the filler 88 before it"
        elif len(uid) in (5, 8) and not reduce(xor, uid):
            plain = with_colons(uid[:-1].hex().upper())
            yield line, f"{cell} looks like the UID {plain} with its check byte on"


def _is_printed_number(cell: str) -> bool:
    return bool(re.fullmatch(r"""=?["']?[0-9]{10}["']?""", cell))


def _taken_for_number(cell: str) -> str:
    return f"a spreadsheet seems to have taken the UID '{cell[:30]}' for a number; {_CURE}"


def _uid(cell: str) -> str:
    text = cell.upper().removeprefix("=").strip("\"'")  # ="0412" and '0412 are spreadsheet text
    parts = [part.removeprefix("0X") for part in re.split(r"[\s:-]+", text)]
    uid = "".join(part.zfill(2) for part in parts)
    hexadecimal = re.fullmatch("[0-9A-F]+", uid) and (len(parts) == 1 or len(uid) == 2 * len(parts))
    valid = hexadecimal and len(uid) % 2 == 0 and len(uid) // 2 in UID_SIZES
    if _SPREADSHEET_NUMBER.fullmatch(text) or (text.isdigit() and not valid):
        raise BadInput(_taken_for_number(cell))
    if not valid:
        raise BadInput(f"'{cell[:40]}' is not a UID of 4 to 10 bytes in hex; {_CURE}")
    if is_random(uid):
        raise BadInput(
            f"{cell} is a random UID, as a phone gives, and changes each time; delete the row"
        )
    return uid


def _rows(text: str) -> Iterator[tuple[int, str, str]]:
    """(line, UID, piece) under the header, whatever the separator, titles and other columns."""
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            for row in rows:
                names = [cell.strip().casefold() for cell in row]
                if "uid" in names and "piece" in names:
                    break
            else:
                continue
            if names.count("uid") > 1 or names.count("piece") > 1:
                raise BadLine(rows.line_num, "two columns have the same name; delete one")
            for row in rows:
                cells = [cell.strip() for cell in row] + [""] * len(names)
                uid, piece = cells[names.index("uid")], cells[names.index("piece")]
                is_comment_or_header = (
                    cells[0].startswith("#") or [c.casefold() for c in cells[: len(names)]] == names
                )
                if (uid or piece) and not is_comment_or_header:
                    yield rows.line_num, uid, piece
        except csv.Error as error:
            raise BadLine(rows.line_num, f"{error}; check for a stray quote mark") from None
        return
    raise BadLine(1, "the header is missing; put the line 'uid,piece' above the tags")
