"""The dust, smoke and wreckage of a boss."""

import cmath

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Act, Boss
from level5.platformer.view import sprays
from level5.platformer.view.boss.parts import parts_of
from level5.platformer.view.model import FLASHES_PER_SECOND, ViewModel
from level5.platformer.view.particles import Particles

JOLTS = {
    cues.BOSS_LAND: 4,
    cues.BOSS_APPEAR: 1.5,
    cues.BOSS_HIT: 1.5,
    cues.BOSS_ANGER: 4,
    cues.BOSS_DOWN: 5,
    cues.BOSS_BURST: 5,
}
"""How far each cue shakes the stage."""

_BLASTS_AT_ONCE = 3


class BossFeedback:
    def __init__(self, particles: Particles) -> None:
        self._particles = particles
        self._boss: Boss | None = None
        """The last one seen: the state has none by the time he bursts."""
        self._beat = 0

    def update(self, model: ViewModel) -> bool:
        """Return whether something has just exploded on a dying boss."""
        self._boss = model.boss or self._boss
        last, self._beat = self._beat, int(model.clock * FLASHES_PER_SECOND)
        if (boss := model.boss) is None or last == self._beat:
            return False
        centre, radius = complex(*model.interpolation.boss(boss)), boss.radius / tuning.PX
        if boss.act is Act.DYING:
            for blast in range(_BLASTS_AT_ONCE):
                at = centre + cmath.rect(radius, self._beat + 2.1 * blast)
                self._particles.burst(sprays.BLAST, at.real, at.imag, sprays.PLAIN)
                self._particles.burst(sprays.SHARDS, at.real, at.imag, sprays.REDS)
        elif boss.solid:
            for side in (-1, 1) * boss.anger:
                at = centre + complex(side, 1) * radius
                self._particles.burst(sprays.STEAM, at.real, at.imag, sprays.PLAIN)
        return boss.act is Act.DYING

    def show(self, kind: str, x: float, y: float) -> None:
        if self._boss is None:
            return
        burst, radius = self._particles.burst, self._boss.radius / tuning.PX
        match kind:
            case cues.BOSS_JUMP | cues.BOSS_LAND:
                burst(sprays.QUAKE_LEFT, x - radius, y - radius + 4, sprays.DUSTS)
                burst(sprays.QUAKE_RIGHT, x + radius, y - radius + 4, sprays.DUSTS)
            case cues.BOSS_VANISH | cues.BOSS_APPEAR:
                burst(sprays.SMOKE, x, y, sprays.PURPLES)
            case cues.BOSS_FIRE:
                burst(sprays.RING, x, y - 8, sprays.GOLDS)
            case cues.BOSS_HIT:
                burst(sprays.RING, x, y, sprays.GREENS)
                burst(sprays.CLASH, x, y, sprays.GREENS)
            case cues.BOSS_ANGER | cues.BOSS_DOWN:
                burst(sprays.WIDE_RING, x, y, sprays.PLAIN)
                burst(sprays.SMOKE, x, y, sprays.PLAIN)
            case cues.BOSS_BURST:
                self._burst(self._boss, x, y)

    def _burst(self, boss: Boss, x: float, y: float) -> None:
        burst, body = self._particles.burst, parts_of(boss.design)
        burst(sprays.DEBRIS, x, y, sprays.REDS)
        burst(sprays.FIREBALLS, x, y, sprays.PLAIN)
        burst(sprays.WIDE_RING._replace(scale=4), x, y, sprays.PLAIN)
        parts = body.hand, body.eyes, body.crest, body.mouth, body.hand
        for index, part in enumerate(parts):
            spray = sprays.PART._replace(sprite=part, arc=(35 + 25 * index, 45 + 25 * index))
            burst(spray, x, y, sprays.PLAIN, frame=0, coat=body.trim)
