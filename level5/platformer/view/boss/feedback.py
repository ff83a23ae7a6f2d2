"""The dust, smoke and wreckage of a boss."""

import cmath

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Act, Boss, Crest, Hand
from level5.platformer.rules.boss.strike import Form, Strike
from level5.platformer.view import sprays
from level5.platformer.view.boss.parts import parts_of
from level5.platformer.view.model import FLASHES_PER_SECOND, ViewModel
from level5.platformer.view.particles import Particles
from level5.views import WIDTH
from netcode import Cue

_JOLTS = {
    cues.BOSS_LAND: 4,
    cues.BOSS_APPEAR: 1.5,
    cues.BOSS_HIT: 1.5,
    cues.BOSS_KNOCKED: 3,
    cues.BOSS_CRASH: 5,
    cues.STRIKE: 2,
    cues.BOSS_ANGER: 4,
    cues.BOSS_DOWN: 5,
    cues.BOSS_BURST: 5,
}
"""How far each cue shakes the stage."""

_MOVE_JOLTS = {Hand.MACE: 5, Hand.CANNON: 2}
_BLASTS_AT_ONCE = 3
_STRIDE_SECONDS = 0.1
_QUAKE_SECONDS = 1.8
_QUAKE_JOLT = 4
_CEILING = tuning.CEILING_Y / tuning.PX


def sound_variant(model: ViewModel, cue: Cue) -> str:
    """What sets this cue's sound apart from others of its kind, for those who look elsewhere."""
    if cue.kind == cues.STRIKE and (strike := _strike_of(model, cue)):
        return "" if strike.form is Form.WAVE else strike.form.value
    if (boss := model.boss) and cue.kind == cues.BOSS_WIND_UP:
        return str(boss.attack.value)
    if boss and cue.kind == cues.BOSS_SPECIAL and isinstance(boss.attack, Hand):
        return "" if boss.attack is Hand.CLAW else boss.attack.value
    return ""


def _strike_of(model: ViewModel, cue: Cue) -> Strike | None:
    return next((strike for strike in model.state.strikes if strike.id == cue.entity), None)


class BossFeedback:
    def __init__(self, particles: Particles, dust: Particles) -> None:
        self._particles, self._dust = particles, dust
        self._boss: Boss | None = None
        """The last one seen: the state has none by the time he bursts."""
        self._beat = self._stride = 0
        self._rocks: dict[int, Strike] = {}
        self._quake_ends = 0.0

    def quake(self, model: ViewModel) -> float:
        """How far the stage shakes now, as it goes on doing for a while after an upheaval."""
        return _QUAKE_JOLT * min(1, max(0, self._quake_ends - model.clock))

    def update(self, model: ViewModel) -> bool:
        """Return whether something has just exploded on a dying boss."""
        self._boss = model.boss or self._boss
        self._shatter_rocks(model)
        self._raise_dust(model)
        last, self._beat = self._beat, int(model.clock * FLASHES_PER_SECOND)
        if (boss := model.boss) is None or last == self._beat:
            return False
        centre, radius = complex(*model.interpolation.boss(boss)), boss.radius / tuning.PX
        if boss.act is Act.DYING:
            for blast in range(_BLASTS_AT_ONCE):
                at = centre + cmath.rect(radius, self._beat + 2.1 * blast)
                self._particles.burst(sprays.BLAST, at.real, at.imag, sprays.PLAIN)
                self._particles.burst(sprays.SHARDS, at.real, at.imag, sprays.REDS)
        elif boss.solid and boss.act is not Act.STUNNED:
            for side in (-1, 1) * boss.anger:
                at = centre + complex(side, 1) * radius
                self._particles.burst(sprays.STEAM, at.real, at.imag, sprays.PLAIN)
        return boss.act is Act.DYING

    def show(self, model: ViewModel, cue: Cue, x: float, y: float) -> float:
        """Return how far the cue shakes the stage."""
        if (boss := self._boss) is None:
            return 0
        burst, radius = self._particles.burst, boss.radius / tuning.PX
        match cue.kind:
            case cues.BOSS_SPECIAL if isinstance(boss.attack, Hand):
                self._show_beat(boss, complex(x, y))
                return _MOVE_JOLTS.get(boss.attack, 0)
            case cues.STRIKE if strike := _strike_of(model, cue):
                self._show_strike(strike, x, y)
            case cues.BOSS_CRASH:
                wall = 0 if x < WIDTH / 2 else WIDTH
                burst(sprays.WIDE_RING._replace(scale=1), wall, y, sprays.GOLDS)
                burst(sprays.STARS, wall, y, sprays.PLAIN)
                self._dust.burst(sprays.SMOKE, wall, y, sprays.DUSTS)
            case cues.BOSS_KNOCKED:
                burst(sprays.WIDE_RING._replace(scale=1), x, y, sprays.GOLDS)
                burst(sprays.STARS, x, y + radius, sprays.PLAIN)
            case cues.SHOT_SPENT:
                burst(sprays.SPLINTERS, x, y, sprays.REDS)
            case cues.UPHEAVAL:
                self._quake_ends = model.clock + _QUAKE_SECONDS
                for top in model.interpolation.platforms:
                    for end in (-top.half_width, 0, top.half_width):
                        self._dust.burst(sprays.EMBERS, top.middle + end, top.y, sprays.SANDS)
                        self._dust.burst(sprays.GRIT, top.middle + end, top.y - 12, sprays.SANDS)
            case cues.BOSS_JUMP | cues.BOSS_LAND:
                self._dust.burst(sprays.QUAKE_LEFT, x - radius, y - radius + 4, sprays.DUSTS)
                self._dust.burst(sprays.QUAKE_RIGHT, x + radius, y - radius + 4, sprays.DUSTS)
            case cues.BOSS_VANISH | cues.BOSS_APPEAR:
                burst(sprays.SMOKE, x, y, sprays.PURPLES)
            case cues.BOSS_FIRE:
                burst(sprays.RING, x, y - 8, sprays.GOLDS)
            case cues.BOSS_HIT:
                burst(sprays.RING, x, y, sprays.GREENS)
                burst(sprays.CLASH, x, y, sprays.GREENS)
            case cues.BOSS_ANGER | cues.BOSS_DOWN:
                burst(sprays.WIDE_RING, x, y, sprays.PLAIN)
                self._dust.burst(sprays.SMOKE, x, y, sprays.PLAIN)
            case cues.BOSS_BURST:
                self._burst(boss, x, y)
        return _JOLTS.get(cue.kind, 0)

    def _show_beat(self, boss: Boss, centre: complex) -> None:
        radius = boss.radius / tuning.PX
        hand = centre + boss.facing * (radius + 18)
        if boss.attack is Hand.MACE:
            floor = hand.real, centre.imag - radius + 4
            self._dust.burst(sprays.QUAKE_LEFT, *floor, sprays.DUSTS)
            self._dust.burst(sprays.QUAKE_RIGHT, *floor, sprays.DUSTS)
            self._particles.burst(sprays.SPARKS, *floor, sprays.GOLDS)
        elif boss.attack is Hand.CANNON:
            self._dust.burst(sprays.BLAST, hand.real, hand.imag + radius, sprays.PLAIN)
            self._dust.burst(sprays.MUZZLE_SMOKE, hand.real, hand.imag + radius, sprays.DUSTS)
        elif boss.attack is not Hand.CLAW:
            self._particles.burst(sprays.RING, hand.real, hand.imag, sprays.PLAIN)

    def _show_strike(self, strike: Strike, x: float, y: float) -> None:
        if strike.form is Form.BOLT:
            self._particles.burst(sprays.SPARKS, x, y, sprays.PURPLES)
        elif strike.form in (Form.SPIKES, Form.SLASH):
            self._particles.burst(sprays.EMBERS._replace(particles=6), x, y, sprays.DUSTS)

    def _shatter_rocks(self, model: ViewModel) -> None:
        rocks = {strike.id: strike for strike in model.state.strikes if strike.form is Form.ROCK}
        for gone in self._rocks.keys() - rocks.keys():
            x, y = self._rocks[gone].x / tuning.PX, self._rocks[gone].y / tuning.PX
            self._particles.burst(sprays.SHARDS, x, y + 8, sprays.PURPLES)
            self._dust.burst(sprays.MUZZLE_SMOKE, x, y + 4, sprays.DUSTS)
        self._rocks = rocks

    def _raise_dust(self, model: ViewModel) -> None:
        """From the ceiling during an upheaval, and from his heels before and during a charge."""
        last, self._stride = self._stride, int(model.clock / _STRIDE_SECONDS)
        if last == self._stride or (boss := model.boss) is None:
            return
        if self.quake(model):
            for third in range(3):
                x = WIDTH * (third + self._stride * 0.618 % 1) / 3
                self._dust.burst(sprays.CEILING_DUST, x, _CEILING - 12, sprays.DUSTS)
        is_revving = boss.act is Act.WINDING_UP and boss.attack is Crest.HORNS
        if is_revving or boss.act is Act.CHARGING:
            x, y = model.interpolation.boss(boss)
            radius = boss.radius / tuning.PX
            spray = sprays.QUAKE_LEFT if boss.facing > 0 else sprays.QUAKE_RIGHT
            heel = x - boss.facing * radius, y - radius + 4
            self._dust.burst(spray._replace(particles=1), *heel, sprays.DUSTS)

    def _burst(self, boss: Boss, x: float, y: float) -> None:
        burst, body = self._particles.burst, parts_of(boss.design)
        burst(sprays.DEBRIS, x, y, sprays.REDS)
        burst(sprays.FIREBALLS, x, y, sprays.PLAIN)
        burst(sprays.WIDE_RING._replace(scale=4), x, y, sprays.PLAIN)
        parts = body.hand, body.eyes, body.crest, body.mouth, body.hand
        for index, part in enumerate(parts):
            spray = sprays.PART._replace(sprite=part, arc=(35 + 25 * index, 45 + 25 * index))
            burst(spray, x, y, sprays.PLAIN, frame=0, coat=body.trim)
