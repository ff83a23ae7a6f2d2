"""The big words over the stage, the cards of a cycle and a boss, and the curtain between levels."""

from typing import NamedTuple

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Attack, Boss, Design, Movement
from level5.platformer.rules.level import Level
from level5.platformer.rules.roll import Obstacle
from level5.platformer.rules.state import Phase, State
from level5.platformer.view import scoreboard, themes, things
from level5.platformer.view.boss import drawing
from level5.platformer.view.boss.parts import parts_of
from level5.platformer.view.model import ViewModel
from level5.platformer.view.titles import DROP_SECONDS, draw_title
from level5.views import (
    HEIGHT,
    WIDTH,
    Coat,
    Painter,
    measure,
    palette,
    sprite_library,
)
from netcode import TICKS_PER_SECOND

_BASELINE = 232
_GO_SECONDS = 0.6
_CURTAIN_SECONDS = 0.22
_AFTER_BURST_SECONDS = tuning.BOSS_DYING_TICKS / TICKS_PER_SECOND + 0.3
_WIN_SECONDS = 2.0
_SLIDE_SECONDS = 0.2
_DEAL_SECONDS = 0.22
_TEETH_HEIGHT = 8
_COLUMN_WIDTH = 148
_NAME_WIDTH = 408
_PORTRAIT_WIDTH = 96
_ROAR_SECONDS = tuning.BOSS_READY_TICKS / TICKS_PER_SECOND / 2
_OBSTACLES = {
    Obstacle.SPIKES: ("Spikes", "They scuttle: hop over"),
    Obstacle.BEAMS: ("Light beams", "Harmless until solid red"),
    Obstacle.BOUNDERS: ("Bounding balls", "Run under them"),
    Obstacle.ZIGZAGS: ("Zigzags", "They ricochet"),
    Obstacle.CHASERS: ("Chasers", "They follow you"),
    Obstacle.SHARDS: ("Shard rain", "Get under a platform"),
}
_ICONS = {Obstacle.SPIKES: "spike", Obstacle.ZIGZAGS: "zigzag", Obstacle.CHASERS: "chaser"}
_MOVEMENTS = {
    Movement.WALKER: "Stomps about",
    Movement.HOPPER: "Leaps at you",
    Movement.FLYER: "Flies",
    Movement.TELEPORTER: "Teleports",
}
_ATTACKS = {
    Attack.AIMED: "aimed shots",
    Attack.SPREAD: "spread bursts",
    Attack.RING: "rings",
    Attack.RAIN: "rain",
}


class Banner(NamedTuple):
    title: str
    colour: palette.Colour
    line: str = ""
    delay: float = 0
    """Seconds into the phase at which it comes."""
    heading: str = ""


def banner_for(state: State, age: float) -> Banner | None:
    """What to announce, `age` seconds into a state's phase."""
    level = state.level
    match state.phase:
        case Phase.CARD | Phase.VOTE:
            return None
        case Phase.READY if state.versus:
            line, world = scoreboard.opening_line(state.versus), themes.THEMES[level.world].title
            return Banner(f"ROUND {level.number}", palette.YELLOW, line, heading=world)
        case Phase.CLEARED | Phase.OVER if state.versus:
            return None
        case Phase.READY if level.has_boss:
            return None
        case Phase.READY:
            line = f"Survive for {level.duration_ticks // TICKS_PER_SECOND} seconds"
            if level.number == 1:
                line = "Dodge everything red until the timer runs out"
            elif level.cycle > 1:
                line = f"Cycle {level.cycle} · {line}"
            is_new = level.in_cycle == 1 or not state.levels_cleared
            world = themes.THEMES[level.world].title if is_new else ""
            return Banner(f"LEVEL {level.in_cycle}", palette.YELLOW, line, heading=world)
        case Phase.PLAY:
            title = "FIGHT!" if level.has_boss else "GO!"
            return Banner(title, palette.WHITE) if age < _GO_SECONDS else None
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
        self._opening = 0, Phase.READY
        """A level, and the first of its phases: its curtain parts then, and not again."""

    def owes_a_win(self, sealed: State) -> bool:
        """A boss takes so long to die that the match is over before "YOU WIN!" can be read."""
        beaten = sealed.won and sealed.level.has_boss
        return beaten and self._age < _AFTER_BURST_SECONDS + _WIN_SECONDS

    def update(self, model: ViewModel, seconds: float) -> None:
        sealed = model.scene.sealed
        number, phase = model.state.level.number, model.state.phase
        if number != self._opening[0]:
            self._opening = number, phase if phase in (Phase.CARD, Phase.VOTE) else Phase.READY
        self._age += seconds
        if self._showing != (sealed.level.number, sealed.phase):
            self._showing = sealed.level.number, sealed.phase
            self._age = sealed.phase_ticks / TICKS_PER_SECOND

    def draw_behind(self, paint: Painter, model: ViewModel) -> None:
        """Whatever comes up while the match goes on."""
        sealed = model.scene.sealed
        if sealed.phase is Phase.CARD:
            draw_roll(paint, sealed.level, self._age)
        elif sealed.phase is Phase.READY and sealed.boss:
            draw_name(paint, sealed.boss, self._age)
        elif sealed.phase is not Phase.OVER:
            self._draw_banner(paint, sealed)

    def draw_in_front(self, paint: Painter, model: ViewModel) -> None:
        sealed = model.scene.sealed
        if sealed.versus and sealed.phase in (Phase.CLEARED, Phase.OVER):
            scoreboard.draw(paint, sealed, model.scene.characters, self._age)
        elif sealed.phase is Phase.OVER:
            if not sealed.won:
                paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, alpha=min(0.55, self._age))
            self._draw_banner(paint, sealed)
        _draw_curtain(paint, model, self._opening[1])

    def _draw_banner(self, paint: Painter, sealed: State) -> None:
        if (banner := banner_for(sealed, self._age)) is None:
            return
        age = self._age - banner.delay
        draw_title(paint, banner.title, _BASELINE, banner.colour, age)
        if banner.heading:
            at = WIDTH / 2, _BASELINE + 42
            paint.text(banner.heading, *at, scale=2, align="centre", outline=palette.INK)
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


def draw_roll(paint: Painter, level: Level, age: float) -> None:
    roll = level.roll
    with paint.shifted(_slide(age, tuning.CARD_TICKS), 0):
        _draw_band(paint, 150, 142, palette.GOLD)
        draw_title(paint, f"CYCLE {level.cycle}", 254, palette.YELLOW, age)
        line = f"{themes.THEMES[level.world].title} · Speed {roll.speed_percent}%"
        paint.text(line, WIDTH / 2, 226, scale=2, align="centre")
        for index, obstacle in enumerate(roll.obstacles):
            if age > _DEAL_SECONDS * (index + 1):
                x = WIDTH / 2 + (index - (len(roll.obstacles) - 1) / 2) * _COLUMN_WIDTH
                name, tip = _OBSTACLES[obstacle]
                paint.panel(
                    x - _COLUMN_WIDTH // 2 + 3, 154, _COLUMN_WIDTH - 6, 64, fill=palette.DUSK
                )
                _draw_icon(paint, obstacle, x, 199, age)
                paint.text(name, x, 174, palette.YELLOW, align="centre")
                paint.text(tip, x, 162, palette.SILVER, align="centre")


def draw_name(paint: Painter, boss: Boss, age: float) -> None:
    """It keeps to the side of the stage where he is not, and comes and goes by that edge."""
    design, way = boss.design, 1 if boss.x < tuning.STAGE_WIDTH // 2 else -1
    name, _, title = design.name.partition(" ")
    habits = f"{_MOVEMENTS[design.movement]} · {', '.join(_ATTACKS[a] for a in design.attacks)}"
    left = WIDTH - _NAME_WIDTH if way > 0 else 0
    face = left + _NAME_WIDTH / 2 - way * (_NAME_WIDTH - _PORTRAIT_WIDTH) / 2
    x = left + _NAME_WIDTH / 2 + way * _PORTRAIT_WIDTH / 2
    with paint.shifted(way * abs(_slide(age, tuning.BOSS_READY_TICKS)), 0):
        _draw_band(paint, 216, 96, palette.HAZARD, left, _NAME_WIDTH)
        paint.rect(face - _PORTRAIT_WIDTH / 2, 216, _PORTRAIT_WIDTH, 96, palette.DUSK)
        _draw_portrait(paint, design, complex(face, 264), way, age)
        draw_title(paint, name.upper(), 274, palette.RED, age, x)
        paint.text(title, x, 252, scale=2, align="centre")
        paint.text(habits, x, 236, palette.MIST, align="centre")
        advice = "Send his shots back with a sword or a shield!"
        paint.text(advice, x, 223, palette.GREEN, align="centre")


def _draw_portrait(paint: Painter, design: Design, middle: complex, way: int, age: float) -> None:
    body = parts_of(design)
    stance = drawing.Stance(0, 0, gaze=3 * way, roaring=age > _ROAR_SECONDS)
    height = body.trunk.height + sprite_library()[body.crest].height
    drawing.draw_head(paint, body, middle - 1j * (height / 2 + body.hips), stance)


def _slide(age: float, ticks: int) -> float:
    """In from the right, and out to the left before its phase ends."""
    coming = max(0, 1 - age / _SLIDE_SECONDS)
    going = max(0, 1 - (ticks / TICKS_PER_SECOND - age) / _SLIDE_SECONDS)
    return WIDTH * (coming**2 - going**2)


def _draw_band(
    paint: Painter,
    bottom: int,
    height: int,
    edge: palette.Colour,
    left: int = 0,
    width: int = WIDTH,
) -> None:
    coat = Coat(edge, edge)
    paint.rect(left, bottom, width, height, palette.INK)
    paint.tile("card_top", left, bottom + height, width, _TEETH_HEIGHT, coat=coat)
    paint.tile("card_bottom", left, bottom - _TEETH_HEIGHT, width, _TEETH_HEIGHT, coat=coat)


def _draw_icon(paint: Painter, obstacle: Obstacle, x: float, y: float, age: float) -> None:
    match obstacle:
        case Obstacle.BEAMS:
            paint.tile("beam_across", x - 30, y - 12, 60, 24, scroll=(age * 40, 0))
        case Obstacle.BOUNDERS:
            things.draw_ball(paint, x, y, radius=12, way=1, turns=-age / 2, banded=True)
        case Obstacle.SHARDS:
            for offset in (-16, 0, 16):
                paint.sprite("shard_falling", x + offset, y + offset / 8, angle=-90)
        case _:
            paint.sprite(_ICONS[obstacle], x, y, frame=int(age * 6))
