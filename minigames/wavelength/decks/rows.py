"""From lines to cards' ends, by whichever mark and header the writer used."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from level5.party import plain

_SPACED_DASH = r"\s+(?:-{1,2}|[–—−])\s*|\s*(?:-{1,2}|[–—−])\s+"
_ARROW = "[↔⟷⇔⟺⇄⇆]\ufe0f?|←→|<[-=]{1,3}>"
_DELIMITERS = ("\t", ";", "|", ",")
_MARKS = ("\t", ";", "|", _ARROW, _SPACED_DASH, ",", "[–—]|--", "-")
"""Surest first: a comma or a hyphen may well be part of an end."""
_SURE_MARKS = _MARKS[:5]
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,3}[.)])\s+")
_REMARK = re.compile(r'\s*"?(?:#(?!\w|[\t;|,])|//|sep=.|```)')
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FILLER = (
    r"(?:end|side|word|label|pole|extreme|term|concept|option|text|card|col|column|prompt|english)"
)
_LEFT, _RIGHT = (
    re.compile(
        rf"{_FILLER}? ?(?:{names}) ?{_FILLER}?|{_FILLER} ?(?:{marks})|(?:{marks}) ?{_FILLER}"
        rf"|(?:.+ )?{initial}|{initial} .+",
        re.IGNORECASE,
    )
    for names, marks, initial in (
        ("left|links|gauche|izquierda|sinistra|esquerda|from", "1|a|one|first|low", "l"),
        ("right|rechts|droite|derecha|destra|direita|to", "2|b|two|second|high", "r"),
    )
)
_HEADER_WITHIN_ROWS = 6
_LINES_IN_A_ROW = 4
LONGEST_LINE = 1000


class DeckError(ValueError):
    """Says what is wrong with a file, in words for the player."""


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(filter(None, self.cells))


def read_cards(text: str) -> list[Row]:
    """The rows that should be cards, with only those cells that should be their ends."""
    rows = _read_rows(text)
    for index, header in enumerate(rows[:_HEADER_WITHIN_ROWS]):
        if columns := end_columns(header):
            body = (row for row in rows[index + 1 :] if row.cells != header.cells)
            return [pick_ends(row, columns, len(header.cells)) for row in body]
        if len(header.filled) == 2 and not _is_title(header, rows[index + 1 :]):
            break
    numbered = {row for row in rows if len(row.filled) == 3 and row.filled[0].isdecimal()}
    if 2 * len(numbered) <= len(rows):
        return rows
    return [Row(row.line, row.filled[1:]) if row in numbered else row for row in rows]


def _is_title(row: Row, below: list[Row]) -> bool:
    """A title may have a comma in it, and so look like a card. A blank line sets it off."""
    return len(below) > 1 and below[0].line > row.line + 1 and below[1].line == below[0].line + 1


def end_columns(header: Row) -> tuple[int, int] | None:
    names = [re.sub(r"[\W_]+", " ", cell).strip() for cell in header.cells]
    left, right = (
        [index for index, name in enumerate(names) if side.fullmatch(name)]
        for side in (_LEFT, _RIGHT)
    )
    return (left[0], right[0]) if left and right else None


def pick_ends(row: Row, columns: tuple[int, int], width: int) -> Row:
    """A row that overflows its header keeps all its cells, and so is reported."""
    if any(row.cells[width:]) or len(row.cells) <= max(columns):
        return row
    return Row(row.line, tuple(row.cells[column] for column in columns))


def _read_rows(text: str) -> list[Row]:
    """Without blank rows and remarks."""
    lines = [
        "" if _REMARK.match(line) else _BULLET.sub("", line[:LONGEST_LINE])
        for line in re.split(r"\r\n?|\n", _COLOUR_CODE.sub("", text))
    ]
    marks = [mark for mark in _MARKS if mark not in _DELIMITERS or mark in text]
    rows = max((list(_split(lines, mark)) for mark in marks), key=_merit)
    return [_mend(row) for row in rows]


def _merit(rows: list[Row]) -> int:
    """A row that the mark does not part at all counts against it more than one with a gap."""
    return -sum((len(row.filled) < 2) + (len(row.cells) < 2) for row in rows)


def _mend(row: Row) -> Row:
    """A list that was typed by hand may change its mark halfway."""
    if len(row.filled) == 1:
        for mark in _SURE_MARKS:
            for other in _split(list(row.filled), mark):
                if len(other.filled) == 2:
                    return Row(row.line, other.filled)
    return row


def _split(lines: list[str], mark: str) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        if mark in _DELIMITERS:
            cells, length = _delimited(lines[at : at + _LINES_IN_A_ROW], mark)
        else:
            cells, length = _dashed(lines[at], mark), 1
        row = Row(at + 1, tuple(plain(cell, LONGEST_LINE) for cell in cells))
        if any(cell.strip(",;|-=_ ") for cell in row.cells):
            yield row
        at += length


def _delimited(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """The first row, and how many lines it takes: a quoted cell may hold a line break."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:  # These quotes are the writer's own, and not a spreadsheet's.
        return [_unquoted(cell) for cell in lines[0].split(delimiter)], 1


def _dashed(line: str, dash: str) -> list[str]:
    # A spreadsheet with one column quotes a whole row, and pads it if another row is wider.
    whole = _unquoted(plain(line, LONGEST_LINE).rstrip(",;"))
    return [_unquoted(cell) for cell in re.split(dash, whole)]


def _unquoted(cell: str) -> str:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', cell)
    return quoted[1].replace('""', '"') if quoted else cell
