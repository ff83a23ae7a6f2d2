"""SGF as Quarry writes it, and GGF, the Generic Game Server's variant of it."""

import re
from collections.abc import Iterator

from minigames.othello.records import transcripts
from minigames.othello.records.draft import SET_UP, Draft
from minigames.othello.rules.board import COLUMNS, Side

_TAG_OR_GAME = re.compile(transcripts.TAG + r"|(?P<game>\(\s*+;\s*+[A-Z]++\s*+\[)")
_TOKEN = re.compile(r"[()]|(?P<name>[A-Za-z]+)|\[(?P<value>(?:\\.|[^\]\\])*+)\]?", re.DOTALL)
_TAGS = {"PB": "Black", "PW": "White", "EV": "Event", "PC": "Site", "DT": "Date"}
_SIDES = {"B": Side.BLACK, "W": Side.WHITE}
_PASSES = ("", "tt", "pa", "ps", "pass")
_USUAL = {
    "AB": ("de", "ed"),
    "AW": ("dd", "ee"),
    "AE": (),
    "BO": (f"8{'-' * 27}o*{'-' * 6}*o{'-' * 27}*",),
}


def read_drafts(text: str) -> Iterator[Draft]:
    """What stands between its games is read as PGN or transcripts."""
    at = read = 0
    while found := _TAG_OR_GAME.search(text, at):  # A tag's value may look like anything.
        at = found.end()
        if found["game"]:
            yield from transcripts.read_drafts(text[read : found.start()])
            draft, read = _read_game(text, found.start())
            yield draft
            at = read
    yield from transcripts.read_drafts(text[read:])


def _read_game(text: str, start: int) -> tuple[Draft, int]:
    """The main line of the game whose bracket opens at `start`, and where the game ends."""
    draft, name, depth, branch, is_main_line = Draft(), "", 0, start, True
    for token in _TOKEN.finditer(text, start):
        if token[0] == "(":
            depth, branch = depth + 1, token.start()
        elif token[0] == ")":
            depth, is_main_line = depth - 1, False
            if not depth:
                return draft, token.end()
        elif token["name"] == "GM" and depth > 1:
            break
        elif token["name"]:
            name = token["name"]
        elif is_main_line:
            _apply(draft, name, token["value"])
    else:
        branch = len(text)
    draft.fail_move("the record is cut off")
    return draft, branch


def _apply(draft: Draft, name: str, value: str) -> None:
    word = "".join(value.lower().split())
    if name in _TAGS:
        draft.tags[_TAGS[name]] = " ".join(re.sub(r"\\(.)", r"\1", value).split())
    elif name == "GM" and word not in ("2", "othello", "reversi"):
        draft.fail("it is a game of Go" if word == "1" else "it is not a game of Othello")
    elif (name == "SZ" and word not in ("8", "8:8")) or (name == "BO" and word[:1] != "8"):
        draft.fail("its board is not 8 by 8")
    elif name in _USUAL and word not in _USUAL[name]:
        draft.fail(SET_UP)
    elif name in _SIDES and (move := word.partition("/")[0]) not in _PASSES:
        if len(move) == 2 and move[1] in COLUMNS:  # SGF names a row by a letter too.
            move = f"{move[0]}{COLUMNS.index(move[1]) + 1}"
        if draft.position.turn not in (None, _SIDES[name]):
            draft.fail_move(f"it is not {_SIDES[name].label}'s turn")
        draft.play(move)
