"""The big words over the stage, and the curtain between levels."""

from typing import NamedTuple

from level5.platformer.rules import tuning
from level5.platformer.rules.state import Phase, State
from level5.platformer.view import cards
from level5.platformer.view.lettering import DROP_SECONDS, draw_title
from level5.platformer.view.model import ViewModel
from level5.views import HEIGHT, WIDTH, Colour, Painter, measure, palette, sprite_library
from netcode import TICKS_PER_SECOND

_BASELINE = 232
_GO_SECONDS = 0.6
_CURTAIN_SECONDS = 0.22
_AFTER_BURST_SECONDS = tuning.BOSS_DYING_TICKS / TICKS_PER_SECOND + 0.3
_WIN_SECONDS = 2.0


class Banner(NamedTuple):
    title: str
    colour: Colour
    line: str = ""
    delay: float = 0
    """Seconds into the phase at which it comes."""


def banner_for(state: State, age: float) -> Banner | None:
    """What to announce, `age` seconds into a state's phase."""
    level = state.level
    match state.phase:
        case Phase.CARD:
            return None
        case Phase.READY if level.has_boss:
            return None
        case Phase.READY:
            line = f"Survive for {level.duration_ticks // TICKS_PER_SECOND} seconds"
            if level.number == 1:
                line = "Dodge everything red until the timer runs out"
            elif level.cycle > 1:
                line = f"Cycle {level.cycle} · {line}"
            return Banner(f"LEVEL {level.in_cycle}", palette.YELLOW, line)
        case Phase.PLAY:
            return (
                Banner("FIGHT!" if level.has_boss else "GO!", palette.WHITE)
                if age < _GO_SECONDS
                else None
            )
        case Phase.CLEARED if level.has_boss:
            line = f"{state.bosses[-1]} is no more" if state.bosses else ""
            return Banner("SMASHED!", palette.GREEN, line, delay=_AFTER_BURST_SECONDS)
        case Phase.CLEARED:
            return Banner("CLEAR!", palette.GREEN)
        case Phase.OVER:
            count = state.levels_cleared
            line = f"{count or 'No'} level{'' if count == 1 else 's'} cleared"
            if state.won:
                delay = _AFTER_BURST_SECONDS if level.has_boss else 0
                return Banner("YOU WIN!", palette.YELLOW, line, delay)
            return Banner("GAME OVER", palette.RED, line)


class Banners:
    """Keeps its own time, because sealed ticks arrive in clumps."""

    def __init__(self) -> None:
        self._showing: tuple[int, Phase] | None = None
        self._age = 0.0
        self._carded = 0
        """The last level that opened with a card: its curtain parts then, and not again."""

    def owes_a_win(self, sealed: State) -> bool:
        """A boss takes so long to die that the match is over before "YOU WIN!" can be read."""
        beaten = sealed.won and sealed.level.has_boss
        return beaten and self._age < _AFTER_BURST_SECONDS + _WIN_SECONDS

    def update(self, model: ViewModel, seconds: float) -> None:
        sealed = model.scene.sealed
        if model.state.phase is Phase.CARD:
            self._carded = model.state.level.number
        self._age += seconds
        if self._showing != (sealed.level.number, sealed.phase):
            self._showing = sealed.level.number, sealed.phase
            self._age = sealed.phase_ticks / TICKS_PER_SECOND

    def draw(self, paint: Painter, model: ViewModel) -> None:
        sealed = model.scene.sealed
        if sealed.phase is Phase.OVER and not sealed.won:
            paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, alpha=min(0.55, self._age))
        if banner := banner_for(sealed, self._age):
            _draw_banner(paint, banner, self._age - banner.delay)
        elif sealed.phase is Phase.CARD:
            cards.draw_roll(paint, sealed.level, self._age)
        elif sealed.phase is Phase.READY and sealed.boss:
            cards.draw_name(paint, sealed.boss.design, self._age)
        _draw_curtain(
            paint, model, Phase.CARD if self._carded == model.state.level.number else Phase.READY
        )


def _draw_banner(paint: Painter, banner: Banner, age: float) -> None:
    draw_title(paint, banner.title, _BASELINE, banner.colour, age)
    if banner.line and age > DROP_SECONDS:
        width = measure(banner.line) + 24
        paint.panel((WIDTH - width) // 2, _BASELINE - 36, width, 23)
        paint.text(banner.line, WIDTH / 2, _BASELINE - 28, align="centre")


def _draw_curtain(paint: Painter, model: ViewModel, opening: Phase) -> None:
    """Sweep across as one layout gives way to the next.

    This follows the predicted state, which holds the layout. By then the clear is long sealed.
    """
    state = model.state
    age = model.seconds(state.phase_ticks)
    if state.phase is Phase.CLEARED:
        passed = (age - state.level.cleared_ticks / TICKS_PER_SECOND) / _CURTAIN_SECONDS
    elif state.phase is opening:
        passed = age / _CURTAIN_SECONDS
    else:
        return
    if abs(passed) < 1:
        teeth = sprite_library()["curtain"].width
        left = round(passed * (WIDTH + teeth))
        paint.rect(left, 0, WIDTH, HEIGHT, palette.INK)
        paint.tile("curtain", left + WIDTH, 0, teeth, HEIGHT)
        for y in range(0, HEIGHT, sprite_library()["curtain"].height):
            paint.sprite("curtain", left, y, anchor=(1, 0), flip=True)
