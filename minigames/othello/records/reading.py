"""Reads PGN and transcripts, as people type, paste and save them.

A game with tags runs up to the next tags or to its result. Without tags, a new game may start on
any line: it does where the line cannot go on from the last one, but can open a game.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from minigames.othello.records.record import FORMAT_TAG, FORMAT_VERSION, Record
from minigames.othello.rules.board import SQUARE_NAMED, START, Position

MAX_BYTES = 64 * 1024 * 1024

_LONGEST_QUOTE = 20
_TOKENS = re.compile(
    r"""
      \[\s*(?P<tag>[a-z]\w*)\s*["“”](?P<value>(?:\\.|[^\\\n])*?)["“”]\s*\]
    | (?P<line>\n)
    | (?P<aside>\{[^{}]*\} | ^[ \t]*(?:[%\#;]|//).* | ;(?![ \t]*[a-h][1-8]).* | \$\d+)
    | (?P<bracket>[()])
    | (?P<result>1/2-1/2 | \d{1,2}[ ]?[-–—:][ ]?\d{1,2}(?![\d.]) | \*)
    | (?P<square>[a-h][1-8])
    | (?P<filler>\d+ (?:[.):]+|\b|(?=[a-h][1-8])) | pass\b | pa | ps | [^\w\n\[{])
    | (?P<stray>[a-z]\d+ | [^\s,;]+)
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


class RecordError(Exception):
    """Nothing can be read. It says why, in words for the player."""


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
    if "\0" in (text := _decode(data).rstrip("\0")):
        raise RecordError("It is not text. Save the games as PGN or as transcripts.")
    return read_text(text)


def read_text(text: str) -> list[Record]:
    """At least one record. A game with an error keeps its moves up to there."""
    text = re.sub("\r\n?", "\n", unicodedata.normalize("NFKC", text))
    drafts = [draft for draft in _drafts(text) if draft.tags or draft.has_squares]
    if not drafts:
        raise RecordError("No game was found. Moves look like this: F5 D6 C3.")
    return [draft.record(number) for number, draft in enumerate(drafts, 1)]


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if 2 * high_bytes.count(0) > len(high_bytes):
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # Latin-1, as Windows extends it.


@dataclass
class _Draft:
    tags: dict[str, str] = field(default_factory=dict)
    moves: bytearray = field(default_factory=bytearray)
    position: Position = START
    fault: str = ""
    has_squares: bool = False
    has_result: bool = False

    def add(self, word: str) -> None:
        square, turn = SQUARE_NAMED.get(word.lower()), self.position.turn
        self.has_squares |= square is not None
        if self.fault:
            return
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


def _drafts(text: str) -> Iterator[_Draft]:
    draft = _Draft()
    for tags, words, has_result in _lines(text):
        if tags:
            if draft.has_squares or draft.has_result or not draft.tags.keys().isdisjoint(tags):
                yield draft
                draft = _Draft()
            draft = _Draft(draft.tags | tags)
        is_free = draft.has_result or not draft.tags
        if is_free and not any(word.lower() in SQUARE_NAMED for word in words):
            continue  # A title, or a remark between two games.
        if is_free and (draft.has_result or _starts_afresh(draft, words)):
            yield draft
            draft = _Draft()
        for word in words:
            draft.add(word)
        draft.has_result |= has_result
    yield draft


def _starts_afresh(draft: _Draft, words: list[str]) -> bool:
    if draft.position.turn is None and not draft.fault:
        return True
    first = next(SQUARE_NAMED[word.lower()] for word in words if word.lower() in SQUARE_NAMED)
    if not START.flips(first):
        return False
    fresh, joined = _Draft(), _Draft(position=draft.position, fault=draft.fault)
    for word in words:
        fresh.add(word)
        joined.add(word)
    # Any line that starts on f5 opens a game for a move or two, a wrapped one with a slip too.
    return len(fresh.moves) > max(len(joined.moves), 2)


def _lines(text: str) -> Iterator[tuple[dict[str, str], list[str], bool]]:
    """Of each line: its tags, the words that stand where moves should, and if it has a result."""
    tags: dict[str, str] = {}
    words: list[str] = []
    has_result, nesting = False, 0
    for token in _TOKENS.finditer(text + "\n"):
        kind = token.lastgroup
        if kind == "line" or (kind == "value" and words):
            yield tags, words, has_result
            tags, words, has_result = {}, [], False
        if kind == "value":
            tags[token["tag"].title()] = re.sub(r"\\(.)", r"\1", token["value"]).strip()
            nesting = 0
        elif kind == "bracket":
            nesting = max(0, nesting + (1 if token[0] == "(" else -1))
        elif kind in ("square", "stray") and not nesting:
            words.append(token[0])
        elif kind == "result" and not nesting:
            has_result = True
