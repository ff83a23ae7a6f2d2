"""The Go Text Protocol, version 2, in the dialect of gtp-rhino and Quarry."""

import re
from collections.abc import Callable, Iterable, Iterator
from importlib.metadata import version
from inspect import signature

from minigames.othello.cpu.levels import choose
from minigames.othello.rules.board import (
    COLUMNS,
    SIDE,
    SQUARE_NAMED,
    Position,
    Side,
    position_after,
    square_name,
)

_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_COLOURS = {"b": Side.BLACK, "black": Side.BLACK, "w": Side.WHITE, "white": Side.WHITE}
_MARKS = {Side.BLACK: "X", Side.WHITE: "O", None: "."}
_GAME = "Othello"


class _RefusedError(Exception):
    pass


class Engine:
    """Passes are implied: a side with no move may say `pass`, or say nothing."""

    def __init__(self, level: int, seed: int) -> None:
        self._level, self._seed = level, seed
        self._moves = b""
        self._before: list[bytes] = []
        """What each `undo` returns to. A spoken pass counts as a move."""
        self._has_quit = False
        self._commands: dict[str, Callable[..., str | None]] = {
            "protocol_version": lambda: "2",
            "name": lambda: "LEVEL 5 Othello",
            "version": lambda: version("level5"),
            "known_command": lambda name: str(name in self._commands).lower(),
            "list_commands": lambda: "\n".join(self._commands),
            "quit": self._quit,
            "boardsize": self._boardsize,
            "clear_board": self._clear,
            "komi": lambda komi: _check_numbers(komi),
            "play": self._play,
            "genmove": self._genmove,
            "reg_genmove": self._suggest,
            "undo": self._undo,
            "time_settings": lambda main, extra, stones: _check_numbers(main, extra, stones),
            "time_left": lambda colour, time, stones: _check_numbers(time, stones),
            "final_score": self._final_score,
            "showboard": self._showboard,
            "set_game": self._set_game,
            "list_games": lambda: _GAME,
        }

    def serve(self, lines: Iterable[str]) -> Iterator[str]:
        """A response for each command, with the empty line that ends it."""
        for line in lines:
            if words := _CONTROLS.sub("", line).partition("#")[0].split():
                number = words.pop(0) if words[0].isdecimal() else ""
                try:
                    yield f"={number} {self._obey(*words)}".rstrip() + "\n\n"
                except _RefusedError as error:
                    yield f"?{number} {error}\n\n"
            if self._has_quit:
                return

    @property
    def _position(self) -> Position:
        return position_after(self._moves)

    def _obey(self, name: str = "", *arguments: str) -> str:
        if not (command := self._commands.get(name)):
            raise _RefusedError("unknown command")
        if len(arguments) != len(signature(command).parameters):
            raise _RefusedError("syntax error")
        return command(*arguments) or ""

    def _quit(self) -> None:
        self._has_quit = True

    def _boardsize(self, size: str) -> None:
        _check_numbers(size)
        if float(size) != SIDE:
            raise _RefusedError("unacceptable size")
        self._clear()

    def _clear(self) -> None:
        self._moves, self._before = b"", []

    def _set_game(self, name: str) -> None:
        if name not in (_GAME, "Reversi"):
            raise _RefusedError("unsupported game")

    def _play(self, colour: str, vertex: str) -> None:
        side, position, square = _side(colour), self._position, SQUARE_NAMED.get(vertex.lower())
        if square is None and vertex.lower() != "pass":
            raise _RefusedError("syntax error")
        is_turn = side is position.turn
        if is_turn if square is None else not (is_turn and position.flips(square)):
            raise _RefusedError("illegal move")
        self._before.append(self._moves)
        self._moves += b"" if square is None else bytes([square])

    def _suggest(self, colour: str) -> str:
        if _side(colour) is not self._position.turn:
            return "pass"
        square = choose(self._position, self._level, self._seed + len(self._moves))
        return square_name(square).upper()

    def _genmove(self, colour: str) -> str:
        self._play(colour, vertex := self._suggest(colour))
        return vertex

    def _undo(self) -> None:
        if not self._before:
            raise _RefusedError("cannot undo")
        self._moves = self._before.pop()

    def _final_score(self) -> str:
        if self._position.turn is not None:
            raise _RefusedError("cannot score")
        black, white = self._position.final_score
        return "0" if black == white else f"{'B' if black > white else 'W'}+{abs(black - white)}"

    def _showboard(self) -> str:
        position = self._position
        rows = (
            f"  {row + 1} " + " ".join(_MARKS[position.owner(row * SIDE + n)] for n in range(SIDE))
            for row in range(SIDE)
        )
        turn = "Game ended" if position.turn is None else f"Next move: {position.turn.label}"
        return "\n".join((turn, f"    {' '.join(COLUMNS)}", *rows))


def _side(colour: str) -> Side:
    if colour.lower() not in _COLOURS:
        raise _RefusedError("syntax error")
    return _COLOURS[colour.lower()]


def _check_numbers(*texts: str) -> None:
    if not all(re.fullmatch(r"[-+]?(\d+(\.\d*)?|\.\d+)", text) for text in texts):
        raise _RefusedError("syntax error")
