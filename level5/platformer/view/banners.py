"""The big words over the stage, and the curtain between levels."""

import math
from typing import NamedTuple

from level5.platformer.rules import tuning
from level5.platformer.rules.state import Phase, State
from level5.platformer.view.moment import Moment
from level5.ui import font, palette, sprites
from level5.ui.painter import HEIGHT, WIDTH, Painter
from level5.ui.palette import Colour
from netcode import TICKS_PER_SECOND

_BASELINE = 232
_SCALE = 4
_GO_SECONDS = 0.6
_DROP_SECONDS = 0.18
_LETTER_LAG_SECONDS = 0.025
_CURTAIN_SECONDS = 0.22


class Banner(NamedTuple):
    title: str
    colour: Colour
    line: str = ""


def banner_for(state: State, age: float) -> Banner | None:
    """What to announce, `age` seconds into a state's phase."""
    level = state.level
    match state.phase:
        case Phase.READY:
            line = f"Survive for {level.duration_ticks // TICKS_PER_SECOND} seconds"
            if level.number == 1:
                line = "Dodge the red spikes until the timer runs out"
            elif level.cycle > 1:
                line = f"Cycle {level.cycle} · {line}"
            return Banner(f"LEVEL {level.in_cycle}", palette.YELLOW, line)
        case Phase.PLAY:
            return Banner("GO!", palette.WHITE) if age < _GO_SECONDS else None
        case Phase.CLEARED:
            return Banner("CLEAR!", palette.GREEN)
        case Phase.OVER:
            count = state.levels_cleared
            line = f"{count or 'No'} level{'' if count == 1 else 's'} cleared"
            if state.won:
                return Banner("YOU WIN!", palette.YELLOW, line)
            return Banner("GAME OVER", palette.RED, line)


class Banners:
    """Keeps its own time, because sealed ticks arrive in clumps."""

    def __init__(self) -> None:
        self._showing: tuple[int, Phase] | None = None
        self._age = 0.0

    def update(self, sealed: State, seconds: float) -> None:
        self._age += seconds
        if self._showing != (sealed.level.number, sealed.phase):
            self._showing = sealed.level.number, sealed.phase
            self._age = sealed.phase_ticks / TICKS_PER_SECOND

    def draw(self, paint: Painter, moment: Moment) -> None:
        sealed = moment.scene.sealed
        if sealed.phase is Phase.OVER and not sealed.won:
            paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, alpha=min(0.55, self._age))
        if banner := banner_for(sealed, self._age):
            _draw_banner(paint, banner, self._age)
        _draw_curtain(paint, moment)


def _draw_banner(paint: Painter, banner: Banner, age: float) -> None:
    """The letters drop in one after another, and then bob."""
    left = (WIDTH - font.measure(banner.title, _SCALE) - len(banner.title) * _SCALE) / 2
    for index, letter in enumerate(banner.title):
        landed = min(1, (age - index * _LETTER_LAG_SECONDS) / _DROP_SECONDS)
        if landed > 0:
            y = _BASELINE + 28 * (1 - landed) ** 2 + 2 * math.sin(age * 6 - index * 0.7)
            # Each letter twice, half a stroke apart, makes a bold face of the one font.
            for x in (left, left + _SCALE / 2):
                paint.text(
                    letter, x, y, palette.INK, scale=_SCALE, outline=palette.INK, shadow=palette.INK
                )
            for x in (left, left + _SCALE / 2):
                paint.text(letter, x, y, banner.colour, scale=_SCALE)
        left += (font.glyph(letter).advance + 1) * _SCALE
    if banner.line and age > _DROP_SECONDS:
        width = font.measure(banner.line) + 24
        paint.panel((WIDTH - width) // 2, _BASELINE - 36, width, 23)
        paint.text(banner.line, WIDTH / 2, _BASELINE - 28, align="centre")


def _draw_curtain(paint: Painter, moment: Moment) -> None:
    """Sweep across as one layout gives way to the next.

    This follows the predicted state, which holds the layout. By then the clear is long sealed.
    """
    state = moment.state
    age = moment.seconds(state.phase_ticks)
    if state.phase is Phase.CLEARED:
        passed = (age - tuning.CLEARED_TICKS / TICKS_PER_SECOND) / _CURTAIN_SECONDS
    elif state.phase is Phase.READY:
        passed = age / _CURTAIN_SECONDS
    else:
        return
    if abs(passed) < 1:
        teeth = sprites.library()["curtain"].width
        left = round(passed * (WIDTH + teeth))
        paint.rect(left, 0, WIDTH, HEIGHT, palette.INK)
        paint.tile("curtain", left + WIDTH, 0, teeth, HEIGHT)
        for y in range(0, HEIGHT, sprites.library()["curtain"].height):
            paint.sprite("curtain", left, y, anchor=(1, 0), flip=True)
