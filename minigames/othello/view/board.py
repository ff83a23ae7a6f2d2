"""The picture of a board. It catches up with the moves that it is given, one flip at a time."""

import math
from typing import NamedTuple

from level5.views import Box, Painter, Sounds, palette
from minigames.othello.rules.board import (
    COLUMNS,
    SIDE,
    SQUARES,
    Position,
    Side,
    history,
    position_after,
    squares_in,
)

DROP_SECONDS = 0.09
RIPPLE_SECONDS = 0.045
"""Between one ring of coins starting to turn and the next."""
TURN_SECONDS = 0.27
MOST_MOVES_CAUGHT_UP = 3
COIN_COLOURS = {Side.BLACK: palette.INK, Side.WHITE: palette.WHITE}
WHITE_FRAME = 6
"""Of a coin's sprite, which turns from black in frame 0."""

_CORNERS = (0, SIDE - 1, SQUARES - SIDE, SQUARES - 1)
_FELTS = palette.MOSS, palette.mix(palette.MOSS, palette.TEAL, 0.14)


class Size(NamedTuple):
    cell: int
    margin: int
    coin: str

    @property
    def span(self) -> int:
        return SIDE * self.cell + 2 * self.margin


LARGE = Size(36, 13, "othello_coin")
SMALL = Size(22, 12, "othello_coin_small")


def draw_coin(
    paint: Painter, side: Side, x: float, y: float, size: Size = SMALL, alpha: float = 1.0
) -> None:
    paint.sprite(size.coin, x, y, frame=side * WHITE_FRAME, alpha=alpha)


def draw_chip(paint: Painter, side: Side, x: int, y: int) -> None:
    """A coin on a scrap of felt: a black one would be lost on a dark panel."""
    paint.rect(x - 11, y - 10, 22, 20, palette.MOSS)
    paint.rect(x - 10, y - 11, 20, 22, palette.MOSS)
    draw_coin(paint, side, x, y)


class Board:
    def __init__(self, left: int, bottom: int, size: Size, audio: Sounds, moves: bytes) -> None:
        self.box, self.size = Box(left, bottom, size.span, size.span), size
        self.moves = moves
        """Those that it shows."""
        self._audio = audio
        self._age = math.inf
        self._rings: dict[int, int] = {}
        """The coins that the last move turned, and how far from it each lies."""

    @property
    def position(self) -> Position:
        return position_after(self.moves)

    @property
    def is_still(self) -> bool:
        return self._age > _turns_at(max(self._rings.values(), default=0)) + TURN_SECONDS

    def follow(self, moves: bytes, seconds: float, *, hurries: bool = False) -> None:
        before, self._age = self._age, self._age + seconds
        for ring in set(self._rings.values()):
            if before <= _turns_at(ring) + TURN_SECONDS / 2 < self._age:
                xs = [self.centre(coin)[0] for coin, away in self._rings.items() if away == ring]
                self._audio.play("othello_flip", pitch=1 + (ring - 1) / SIDE, x=sum(xs) / len(xs))
        ahead = len(moves) - len(self.moves)
        if moves.startswith(self.moves) and 0 < ahead <= MOST_MOVES_CAUGHT_UP:
            if self.is_still or hurries:
                self._play(moves[len(self.moves)])
        elif moves != self.moves:
            self._audio.play("othello_back" if ahead < 0 else "othello_place")
            self.moves, self._age, self._rings = moves, math.inf, {}

    def centre(self, square: int) -> tuple[int, int]:
        (row, column), (cell, margin, _) = divmod(square, SIDE), self.size
        x, y = self.box.left + margin + column * cell, self.box.top - margin - row * cell
        return x + cell // 2, y - cell // 2

    def square_at(self, x: float, y: float) -> int | None:
        cell, margin, _ = self.size
        column = math.floor((x - self.box.left - margin) / cell)
        row = math.floor((self.box.top - margin - y) / cell)
        return row * SIDE + column if 0 <= row < SIDE and 0 <= column < SIDE else None

    def draw(self, paint: Painter, lit: int | None = None) -> None:
        """The coordinates of the square `lit` stand out."""
        self._draw_frame(paint, lit)
        self._draw_felt(paint)
        position, last = self.position, self.moves[-1] if self.moves else None
        for side in Side:
            for square in squares_in(position.coins(side)):
                self._draw_coin(paint, square, side, is_new=square == last)
        if last is not None and self._age > DROP_SECONDS:
            x, y = self.centre(last)
            paint.sprite("othello_last", x, y + 1)

    def _play(self, square: int) -> None:
        row, column = divmod(square, SIDE)
        self._rings = {
            coin: max(abs(coin // SIDE - row), abs(coin % SIDE - column))
            for coin in squares_in(history(self.moves)[-1].flips(square))
        }
        self.moves, self._age = self.moves + bytes([square]), 0.0
        x, _ = self.centre(square)
        self._audio.play("othello_place", x=x)
        if square in _CORNERS:
            self._audio.play("othello_corner", x=x)

    def _draw_frame(self, paint: Painter, lit: int | None) -> None:
        box, margin = self.box, self.size.margin
        paint.panel(*box, fill=palette.BROWN, edge=palette.INK)
        grain = box.left + 3, box.bottom + 3, box.width - 6, box.height - 6
        paint.tile("othello_grain", *grain, alpha=0.16)
        lit_row, lit_column = (None, None) if lit is None else divmod(lit, SIDE)
        for line in range(SIDE):
            x, y = self.centre(line * (SIDE + 1))
            for label, at, is_lit in (
                (COLUMNS[line], (x, box.top - margin + 3), line == lit_column),
                (str(line + 1), (box.left + margin - 5, y - 3), line == lit_row),
            ):
                paint.text(label, *at, palette.WHITE if is_lit else palette.GOLD, align="centre")

    def _draw_felt(self, paint: Painter) -> None:
        cell, margin, _ = self.size
        left, bottom, span = self.box.left + margin, self.box.bottom + margin, SIDE * cell
        paint.rect(left - 1, bottom - 1, span + 2, span + 2, palette.TEAL)
        for square in range(SQUARES):
            (x, y), felt = self.centre(square), _FELTS[sum(divmod(square, SIDE)) % 2]
            paint.rect(x - cell // 2 + 1, y - cell // 2 + 1, cell - 2, cell - 2, felt)
        paint.tile("othello_felt", left, bottom, span, span, alpha=0.06)
        studs = [(left + cell * across, bottom + cell * up) for across in (2, 6) for up in (2, 6)]
        paint.stamp("othello_dot", studs, tint=palette.TEAL)

    def _draw_coin(self, paint: Painter, square: int, side: Side, *, is_new: bool) -> None:
        (x, y), reach = self.centre(square), self.size.cell / 4
        share, lift = 1.0, 0.0
        if is_new:
            lift = reach * max(0.0, 1 - self._age / DROP_SECONDS)
        elif ring := self._rings.get(square):
            share = min(1.0, max(0.0, (self._age - _turns_at(ring)) / TURN_SECONDS))
            lift = reach * 4 * share * (1 - share)
        frame = round(WHITE_FRAME * (share if side else 1 - share))
        coin = self.size.coin
        paint.sprite(coin, x + 1, y - 2, frame=frame, tint=palette.TEAL, silhouette=True, alpha=0.6)
        paint.sprite(coin, x, y + lift, frame=frame)


def _turns_at(ring: int) -> float:
    return DROP_SECONDS + (ring - 1) * RIPPLE_SECONDS
