"""Reads PGN and transcripts, as people type, paste and save them.

A game with tags runs up to the next tags or to its result. Without tags, each line is a game,
unless it reads better as more of the game before it.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from level5.party import decode_text
from minigames.othello.records.record import FORMAT_TAG, FORMAT_VERSION, Record
from minigames.othello.rules.board import SQUARE_NAMED, START, Position

MAX_BYTES = 64 * 1024 * 1024

_LONGEST_QUOTE = 20
_MOVES_BY_CHANCE = 2
"""A line from the middle of a game may well read as this many opening moves."""
_FULL_WIDTH = {0xFF00 + n: 0x20 + n for n in range(1, 0x5F)}
"""Japanese keyboards type these."""
_TOKENS = re.compile(
    r"""
      \[\s*(?P<tag>[a-z]\w*)\s*["“”](?P<value>(?:\\.|[^\\\n])*?)["“”]\s*\]
    | (?P<line>\n)
    | (?P<aside>\{[^{}]*\} | ^[ \t]*(?:[%\#;]|//).* | ;(?![ \t]*[a-h][1-8]).* | \$\d+)
    | (?P<bracket>[()])
    | (?P<result>1/2-1/2 | \d{1,2}[ ]?[-–—:][ ]?\d{1,2}(?![\d.]) | \*)
    | (?P<square>[a-h][1-8])
    | (?P<number>\d+) (?:[.):]+ | \b | (?=[a-h][1-8]))
    | (?P<filler>pass | pa | ps | [^\w\n\[{])
    | (?P<stray>[a-z]\d+ | [^\s,;]+)
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


class RecordError(Exception):
    """Nothing can be read. It says why, in words for the player."""


def try_files(paths: Iterable[Path]) -> list[Record] | RecordError:
    """For another process, whose caller only polls for an answer."""
    try:
        return [record for path in paths for record in read_file(path)]
    except RecordError as error:
        return error


def read_file(path: Path) -> list[Record]:
    try:
        with path.open("rb") as file:
            return read_bytes(file)
    except OSError as error:
        raise RecordError(f"{path.name or path} cannot be read: {error.strerror}.") from error
    except RecordError as error:
        raise RecordError(f"{path.name}: {error}") from error


def read_bytes(file: BinaryIO) -> list[Record]:
    if len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise RecordError(f"It is larger than {MAX_BYTES >> 20} MB. Split it.")
    if "\0" in (text := decode_text(data, strict=False).rstrip("\0")):
        raise RecordError("It is not text. Save the games as PGN or as transcripts.")
    return read_text(text)


def read_text(text: str) -> list[Record]:
    """At least one record. A game with an error keeps its moves up to there."""
    text = re.sub("\r\n?", "\n", text.translate(_FULL_WIDTH))
    drafts = [draft for draft in _drafts(text) if draft.tags or draft.lines]
    if not drafts:
        raise RecordError("No game was found. Moves look like this: F5 D6 C3.")
    return [draft.record(number) for number, draft in enumerate(drafts, 1)]


@dataclass
class _Draft:
    tags: dict[str, str] = field(default_factory=dict)
    moves: bytearray = field(default_factory=bytearray)
    position: Position = START
    fault: str = ""
    lines: int = 0
    """How many of them had squares."""
    has_result: bool = False

    def add(self, words: Iterable[str]) -> None:
        for word in words:
            if not self.fault:
                self._add(word)

    def _add(self, word: str) -> None:
        square, turn = SQUARE_NAMED.get(word.lower()), self.position.turn
        if square is None:
            self._fail(f"{word[:_LONGEST_QUOTE]!r} is not a square")
        elif turn is None:
            self._fail(f"{word.upper()} comes after the end of the game")
        elif not self.position.flips(square):
            why = "flips nothing" if self.position.owner(square) is None else "is taken"
            self._fail(f"{word.upper()} is illegal for {turn.label}: it {why}")
        else:
            self.moves.append(square)
            self.position = self.position.play(square)

    def record(self, number: int) -> Record:
        version = self.tags.get(FORMAT_TAG.title(), "")
        if version.isdecimal() and int(version[:9]) > FORMAT_VERSION:
            return Record(b"", self.tags, f"game {number} is from a newer LEVEL 5")
        return Record(bytes(self.moves), self.tags, self.fault and f"game {number}, {self.fault}")

    def _fail(self, words: str) -> None:
        self.fault = f"move {len(self.moves) + 1}: {words}"


@dataclass
class _Line:
    tags: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    """Whatever stands where moves should."""
    number: str = ""
    """The move number that it starts with."""
    has_result: bool = False


def _drafts(text: str) -> Iterator[_Draft]:
    draft = _Draft()
    for line in _lines(text):
        if line.tags:
            if draft.lines or draft.has_result or not draft.tags.keys().isdisjoint(line.tags):
                yield draft
                draft = _Draft()
            draft = _Draft(draft.tags | line.tags)
        has_squares = any(word.lower() in SQUARE_NAMED for word in line.words)
        is_free = draft.has_result or not draft.tags
        if is_free and not has_squares:
            continue  # A title, or a remark between two games.
        if is_free and (draft.has_result or not _goes_on(draft, line)):
            yield draft
            draft = _Draft()
        draft.add(line.words)
        draft.lines += has_squares
        draft.has_result |= line.has_result
    yield draft


def _goes_on(draft: _Draft, line: _Line) -> bool:
    """Whether a line without tags continues a game, and is not a game of its own."""
    fresh, joined = _Draft(), _Draft(position=draft.position, fault=draft.fault)
    fresh.add(line.words)
    joined.add(line.words)
    if joined.moves and len(joined.moves) >= len(fresh.moves):
        return True
    is_spread_out = draft.lines > 1 or line.number not in ("", "1")
    return is_spread_out and len(fresh.moves) <= _MOVES_BY_CHANCE and line.number != "1"


def _lines(text: str) -> Iterator[_Line]:
    line, nesting = _Line(), 0
    for token in _TOKENS.finditer(text + "\n"):
        kind = token.lastgroup
        if kind == "line" or (kind == "value" and line.words):
            yield line
            line = _Line()
        if kind == "value":
            line.tags[token["tag"].title()] = re.sub(r"\\(.)", r"\1", token["value"]).strip()
            nesting = 0
        elif kind == "bracket":
            nesting = max(0, nesting + (1 if token[0] == "(" else -1))
        elif nesting:
            continue  # A variation.
        elif kind in ("square", "stray"):
            line.words.append(token[0])
        elif kind == "number" and not (line.words or line.number):
            line.number = token["number"].lstrip("0")
        elif kind == "result":
            line.has_result = True
