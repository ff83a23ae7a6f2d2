"""The boss on the stage, and his health bar: the parts of his picture that remember."""

import cmath
import math
from dataclasses import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Act, Boss, Crest
from level5.platformer.rules.boss.fight import prey_of
from level5.platformer.rules.state import Phase
from level5.platformer.view import hud, shapes, titles
from level5.platformer.view.boss import drawing, poses, special_telegraphs, strikes, telegraphs
from level5.platformer.view.boss.parts import parts_of
from level5.platformer.view.model import FLASHES_PER_SECOND, ViewModel
from level5.views import WIDTH, Painter, palette, truncate

_HAND_SECONDS = 0.04
_FLASH_SECONDS = 0.07
_LANDING_SECONDS = 0.1
_REEL_SECONDS = 0.25
_REEL_DEGREES = 38
_DRAIN_SECONDS = 0.35
_UPHEAVAL_SECONDS = 1.8
_UPHEAVAL_BASELINE = 262
_BAR_WIDTH = 300
_BAR_BOTTOM = hud.BOSS_ROW_BOTTOM + 2
_BAR_HEIGHT = 8
_NAME_WIDTH = 160


class BossView:
    def __init__(self) -> None:
        self._stance: drawing.Stance | None = None
        self._flashed_at = self._upheaved_at = -math.inf
        self._landing = 0.0
        self._reeling = 0.0
        """From 1 or -1, by the way that a big hit sent him, back to 0."""
        self._draining = 0.0
        """The share of the bar that is still lit: it trails his health, to show each loss."""

    def update(self, model: ViewModel, seconds: float) -> None:
        if (boss := model.boss) is None:
            self._stance = None
            return
        kinds = {cue.kind for cue in model.scene.cues}
        rested = model.clock - self._flashed_at >= 1 / FLASHES_PER_SECOND
        if cues.BOSS_HIT in kinds and rested:
            self._flashed_at = model.clock
        if cues.UPHEAVAL in kinds:
            self._upheaved_at = model.clock
        self._landing *= math.exp(-seconds / _LANDING_SECONDS)
        if cues.BOSS_LAND in kinds:
            self._landing = 0.25
        self._reeling *= math.exp(-seconds / _REEL_SECONDS)
        if cues.BOSS_KNOCKED in kinds:
            self._reeling = math.copysign(1, boss.vx)
        health = _health(model, boss)
        trail = max(0, self._draining - health) * math.exp(-seconds / _DRAIN_SECONDS)
        self._draining = health + trail

        centre = complex(*model.interpolation.boss(boss))
        aim = cmath.rect(1, cmath.phase(_prey(model, boss) - centre))
        stance = poses.stance(model, boss, aim)
        stance.squash += self._landing
        if abs(self._reeling) > 0.05:
            stance.lean -= _REEL_DEGREES * self._reeling
            stance.left_hand -= 20 * self._reeling
            stance.right_hand -= 20 * self._reeling
            stance.roaring |= abs(self._reeling) > 0.3
        if last := self._stance:
            lag = math.exp(-seconds / _HAND_SECONDS)
            stance.left_hand += (last.left_hand - stance.left_hand) * lag
            stance.right_hand += (last.right_hand - stance.right_hand) * lag
            stance.gaze += (last.gaze - stance.gaze) * lag
            if boss.act is not Act.DYING and abs(turn := last.lean - stance.lean) > 1:
                stance.lean += turn * lag
        self._stance = stance

    def draw_announcement(self, paint: Painter, model: ViewModel) -> None:
        age = model.clock - self._upheaved_at
        if age < _UPHEAVAL_SECONDS and model.scene.sealed.phase is Phase.PLAY:
            titles.draw_title(paint, "EARTHQUAKE!", _UPHEAVAL_BASELINE, palette.YELLOW, age)
            at = WIDTH / 2, _UPHEAVAL_BASELINE - 24
            paint.text(
                "The platforms break loose", *at, scale=2, align="centre", outline=palette.INK
            )

    def draw(self, paint: Painter, model: ViewModel) -> None:
        boss, stance = model.boss, self._stance
        if boss is None or stance is None:
            return
        centre, body = complex(*model.interpolation.boss(boss)), parts_of(boss.design)
        down = -1j * boss.radius / tuning.PX
        telegraphs.draw(paint, model, boss, centre, _prey(model, boss))
        strikes.draw_warnings(paint, model)
        if boss.act is Act.VANISHING:
            gone = model.share(boss.act_ticks, tuning.BOSS_VANISH_TICKS)
            goal = complex(boss.goal_x, boss.goal_y) / tuning.PX
            drawing.draw(paint, body, goal + down, stance, alpha=0.3 * gone, blank=True)
            if gone < 0.4:
                thinning = replace(stance, squash=-2 * gone)
                drawing.draw(paint, body, centre + down, thinning, alpha=1 - 2.5 * gone)
            return
        if boss.act is Act.DYING:
            throes = model.share(boss.act_ticks, tuning.BOSS_DYING_TICKS)
            centre += (1 + 3 * throes) * math.sin(model.clock * 60) * (not model.scene.is_calm)
            _draw_rays(paint, centre, throes)
            blank = throes > 0.92
        else:
            blank = model.clock - self._flashed_at < _FLASH_SECONDS
        drawing.draw(paint, body, centre + down, stance, blank=blank and not model.scene.is_calm)
        _draw_overhead(paint, model, boss, centre - down)
        special_telegraphs.draw_sign(paint, model, boss, centre)

    def draw_bar(self, paint: Painter, model: ViewModel) -> None:
        if (boss := model.boss) is None:
            return
        health, draining = math.ceil(_BAR_WIDTH * _health(model, boss)), _BAR_WIDTH * self._draining
        mood = ("", "Angry", "Furious!")[boss.anger] if boss.health else ""
        paint.cached(_draw_bar, boss.design.name, health, int(draining), mood)


def _draw_bar(paint: Painter, name: str, health_width: int, draining_width: int, mood: str) -> None:
    paint.rect(0, hud.BOSS_ROW_BOTTOM, WIDTH, hud.BOSS_ROW_HEIGHT, palette.INK, alpha=0.8)
    left, baseline = (WIDTH - _BAR_WIDTH) // 2, _BAR_BOTTOM + 1
    paint.text(truncate(name, _NAME_WIDTH), left - 8, baseline, align="right", outline=palette.INK)
    paint.rect(left - 2, _BAR_BOTTOM - 2, _BAR_WIDTH + 4, _BAR_HEIGHT + 4, palette.INK)
    # Whole and then covered, since each width of a tiling is a picture to paint.
    paint.tile("boss_bar", left, _BAR_BOTTOM, _BAR_WIDTH, _BAR_HEIGHT)
    for end, colour in ((_BAR_WIDTH, palette.DUSK), (draining_width, palette.WHITE)):
        paint.rect(left + health_width, _BAR_BOTTOM, end - health_width, _BAR_HEIGHT, colour)
    for third in range(1, tuning.MOST_ANGER + 1):
        notch = left + _BAR_WIDTH * third // (tuning.MOST_ANGER + 1)
        paint.rect(notch - 1, _BAR_BOTTOM, 2, _BAR_HEIGHT, palette.INK)
    paint.text(mood, left + _BAR_WIDTH + 8, baseline, palette.YELLOW, outline=palette.INK)


def _health(model: ViewModel, boss: Boss) -> float:
    """The bar fills as he enters."""
    if boss.act is Act.ENTERING:
        return model.share(boss.act_ticks, tuning.BOSS_READY_TICKS // 2)
    return boss.health / boss.full_health


def _prey(model: ViewModel, boss: Boss) -> complex:
    """Where the player is on whom his next attack opens."""
    if not model.state.living:
        return complex(boss.x + boss.facing * boss.radius, boss.y) / tuning.PX
    return model.middle(prey_of(model.state, boss))


def _draw_overhead(paint: Painter, model: ViewModel, boss: Boss, top: complex) -> None:
    """Stars and an invitation while he is stunned, and the sparks of charging feelers."""
    if poses.is_dazed(boss):
        orbit = shapes.circle(0, boss.radius / tuning.PX, 5, turn=model.clock * 0.8)
        paint.stamp("daze", [(top.real + dx, top.imag + 8 + dy / 4) for dx, dy in orbit])
        paint.sprite("stomp_arrow", top.real, top.imag + 34 + 4 * math.sin(model.clock * 9))
    elif boss.act in (Act.WINDING_UP, Act.ATTACKING) and boss.attack is Crest.FEELERS:
        sparks = shapes.circle(top + 18j, 22, 4, turn=model.clock * 0.7)
        paint.stamp("boss_zap", sparks, frame=paint.drawing)


def _draw_rays(paint: Painter, centre: complex, throes: float) -> None:
    """Light breaks out of him, one ray after another."""
    for ray in range(int(throes * 11)):
        degrees = ray * 137.5 + 25 * throes  # the golden angle keeps them apart
        scale = 1 + ray % 2
        at = centre + cmath.rect(8 + 32 * scale, math.radians(degrees))
        paint.sprite("ray", at.real, at.imag, scale=scale, angle=degrees)
