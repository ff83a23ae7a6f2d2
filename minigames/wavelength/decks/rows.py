"""From text to rows of cells, by whichever mark the writer put between a card's two ends."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from level5.party import plain

_SPACED_DASH = r"\s+(?:-{1,2}|[–—−])\s*|\s*(?:-{1,2}|[–—−])\s+"
_DELIMITERS = ("\t", ";", "|", ",")
_MARKS = ("\t", ";", "|", _SPACED_DASH, ",", "[–—]|--", "-")
"""Surest first: a comma or a hyphen may well be part of an end."""
_SURE_MARKS = _MARKS[:4]
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,3}[.)])\s+")
_REMARK = re.compile(r'\s*"?(?:#(?!\w|[\t;|,])|//|sep=.|```)')
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_LINES_IN_A_ROW = 4
_LONGEST_LINE = 1000


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(filter(None, self.cells))


def read_rows(text: str) -> list[Row]:
    """Without blank rows and remarks."""
    lines = [
        "" if _REMARK.match(line) else _BULLET.sub("", line[:_LONGEST_LINE])
        for line in re.split(r"\r\n?|\n", _COLOUR_CODE.sub("", text))
    ]
    readings = [list(_split(lines, mark)) for mark in _MARKS if _occurs(mark, text)]
    rows = max(readings, key=_merit) if readings else _split(lines, _MARKS[0])
    return [_mend(row) for row in rows]


def _occurs(mark: str, text: str) -> bool:
    return mark in text if mark in _DELIMITERS else bool(re.search(mark, " ".join(text.split())))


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
        row = Row(at + 1, tuple(plain(cell, _LONGEST_LINE) for cell in cells))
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
    whole = _unquoted(plain(line, _LONGEST_LINE).rstrip(",;"))
    return [_unquoted(cell) for cell in re.split(dash, whole)]


def _unquoted(cell: str) -> str:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', cell)
    return quoted[1].replace('""', '"') if quoted else cell
