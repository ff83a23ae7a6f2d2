"""PGN and transcripts, as people type, paste and save them.

A game with tags runs up to the next tags, its result or its end. Without tags, each line is a game,
unless it reads better as more of the game before it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

from minigames.othello.records.draft import SET_UP, Draft

_MOVES_BY_CHANCE = 2
"""A line from the middle of a game may well read as this many opening moves."""
_FULL_WIDTH = {0xFF00 + n: 0x20 + n for n in range(1, 0x5F)}  # Japanese keyboards type these.
_VALUE = r"(?:\\.|[^\\\n]){0,500}?"  # Bounded, or each unclosed tag would read its whole line.
TAG = (
    rf'\[\s*+(?P<tag>[A-Za-z]\w*+)\s*+(?:"(?P<value>{_VALUE})"|["“”](?P<typed>{_VALUE})["“”])\s*\]'
)
_TAG = re.compile(TAG)
_TOKEN = re.compile(
    r"""
      (?P<board>^[ \t]*+ (?=[-.x*]*o) [-.xo*]{64})
    | (?P<comment>^[ \t]*+ (?:[%;] | \#(?!\d) | //).* | \$\d+ | :-?[()])
    | (?P<mark>[(){}\n] | ;(?![ \t]*+ (?:\d+[.):]*[ \t]*+)? [a-h][1-8]))
    | (?P<result>1/2-1/2 | \d{1,2}[ ]?[-–—:][ ]?\d{1,2}(?![\d.]) | \*)
    | (?P<square>[a-h][1-8] (?!\d(?:\s|$)))
    | (?P<number>\d++) (?:[.:]+ | \b | (?=[a-h][1-8]))
    | (?P<filler>(?:pass|pa|ps) (?=[a-h][1-8]|\b) | [\W_])
    | (?P<slip>[a-z]{1,2}\d+ | \d[a-z]\b | [a-h]$ | (?<=[a-h][1-8])(?:(?![a-h][1-8])[a-z])+)
    | (?P<word>. (?:(?![a-h][1-8][a-h][1-8])[^\W_])*+)
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_OPENERS = {")": "(", "}": "{", "\n": ";"}


@dataclass
class _Line:
    tags: dict[str, str] = field(default_factory=dict)
    tokens: list[re.Match[str]] = field(default_factory=list)
    aside: list[re.Match[str]] = field(default_factory=list)
    """What is in a remark or a variation."""


@dataclass
class _Game(Draft):
    lines: int = 0
    """How many of them had squares."""
    has_result: bool = False
    last_word: str = ""
    """Words may come before the first move and after the last, but not between two."""

    def add(self, tokens: list[re.Match[str]]) -> "_Game":
        self.lines += _has_squares(tokens)
        for token in tokens:
            kind, is_under_way = token.lastgroup, self.moves or self.position.turn is None
            if kind == "square" or (kind == "slip" and is_under_way and not self.last_word):
                self.play(self.last_word or token[0])
                self.has_result = False
            elif kind in ("word", "slip") and is_under_way:
                self.last_word = self.last_word or token[0]
            elif kind == "board" and _has_squares(tokens):
                self.fail(SET_UP)
            self.has_result |= kind == "result" and bool(self.lines or token[0] == "*")
        return self


def read_drafts(text: str) -> Iterator[Draft]:
    return (game for game in _games(text) if game.tags or game.lines)


def _games(text: str) -> Iterator[_Game]:
    game, is_aside = _Game(), False
    for line in _lines(text):
        if line.tags and (game.lines or game.has_result or game.tags.keys() & line.tags):
            yield game
            game = _Game()
        game.tags |= line.tags
        tokens = line.tokens
        if not game.tags or game.has_result or game.fault or game.position.turn is None:
            if not _has_squares(tokens):  # A title, unless its brackets hold a game.
                game.add(tokens if game.tags else [])  # It may be the result.
                is_aside = is_aside or _opening(line.aside) > _MOVES_BY_CHANCE
                tokens = line.aside if is_aside and _has_squares(line.aside) else []
            is_aside &= tokens is line.aside
            if tokens and (game.has_result or not _goes_on(game, tokens)):
                yield game
                game = _Game()
        game.add(tokens)
    yield game


def _goes_on(game: _Game, tokens: list[re.Match[str]]) -> bool:
    """Whether a line without tags continues a game, and is not a game of its own."""
    fresh, joined = _opening(tokens), replace(game, moves=game.moves.copy()).add(tokens)
    if len(joined.moves) - len(game.moves) >= max(1, fresh):
        return True
    number = (tokens[0]["number"] or "").lstrip("0")
    is_spread_out = game.tags or game.lines > 1 or number
    return bool(is_spread_out) and fresh <= _MOVES_BY_CHANCE and number != "1"


def _opening(tokens: list[re.Match[str]]) -> int:
    return len(_Game().add(tokens).moves)


def _has_squares(tokens: list[re.Match[str]]) -> bool:
    return any(token.lastgroup == "square" for token in tokens)


def _lines(text: str) -> Iterator[_Line]:
    line, tokens = _Line(), list(_tokens(text + "\n"))
    for token, depth in zip(tokens, _depths(tokens), strict=True):
        if token[0] == "\n" or (token.re is _TAG and line.tokens):
            yield line
            line = _Line()
        if token.re is _TAG:
            value = token["value"] or token["typed"] or ""
            line.tags[token["tag"].title()] = re.sub(r"\\(.)", r"\1", value).strip()
        elif token.lastgroup != "mark":
            (line.aside if depth else line.tokens).append(token)


def _tokens(text: str) -> Iterator[re.Match[str]]:
    narrow, at = text.translate(_FULL_WIDTH), 0
    while token := _TAG.match(text, at) or _TOKEN.match(narrow, at):
        at = token.end()
        if token.lastgroup not in ("filler", "comment"):
            yield token


def _depths(tokens: list[re.Match[str]]) -> Iterator[int]:
    """How many asides each is in. A bracket that is not closed before the next tag opens none."""
    steps, opened, counts = [0] * len(tokens), list[int](), Counter[str]()
    for index, token in enumerate(tokens):
        if token.re is _TAG:
            opened, counts = [], Counter()
        elif token[0] in _OPENERS.values():
            opened.append(index)
            counts[token[0]] += 1
        while counts[opener := _OPENERS.get(token[0], "")]:
            counts[mark := tokens[start := opened.pop()][0]] -= 1
            if mark == opener:
                steps[start], steps[index] = 1, steps[index] - 1
                if mark != ";":
                    break
    return accumulate(steps)
