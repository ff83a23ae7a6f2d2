"""Answers each cue with a sound, and with particles, a squash or a shake."""

import math

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.thing import Thing
from level5.platformer.view.moment import Moment
from level5.platformer.view.particles import Particles, Spray
from level5.ui import palette
from level5.ui.audio import Audio
from level5.ui.characters import BODY_SIZE
from level5.ui.painter import WIDTH
from netcode import Cue

MAX_SHAKE = 5

_SHAKE_SECONDS = 0.12
_SQUASH_SECONDS = 0.08
_STRIDE_SECONDS = 0.14
_OTHERS_VOLUME = 0.45
_MOVES = {cues.JUMP, cues.LAND, cues.DROP}

_PUFF_LEFT = Spray("dust", 2, 70, 0.32, arc=(150, 180))
_PUFF_RIGHT = Spray("dust", 2, 70, 0.32, arc=(0, 30))
_STRIDE = Spray("dust", 1, 22, 0.26, arc=(60, 120))
_RING = Spray("ring", 1, 0, 0.26)
_SPARKS = Spray("spark", 9, 210, 0.38, drag=6)
_GLINTS = Spray("spark", 3, 70, 0.2)
_SHARDS = Spray("shard", 7, 130, 0.45, gravity=300)
_PLUSES = Spray("plus", 8, 90, 0.7, gravity=-110)
_POP = Spray("dust", 14, 190, 0.65)
_GHOST = Spray("ghost", 1, 50, 1.6, arc=(85, 95), drag=0.3, alpha=0.7)
_HAT = Spray("hat", 1, 260, 1.3, arc=(55, 125), gravity=560, drag=0.4)
_EMBERS = Spray("shard", 2, 150, 0.5, arc=(60, 120), gravity=300)
_CONFETTI = Spray("confetti", 22, 380, 1.5, arc=(35, 145), gravity=220, drag=2.5)

_PLAIN = ((255, 255, 255),)
_DUST = (palette.SILVER, palette.MIST)
_REDS = (palette.HAZARD, palette.HAZARD, palette.WHITE)
_GREENS = (palette.GREEN, palette.WHITE)


def sound_for(kind: str) -> str:
    return f"platformer_{kind}"


class Effects:
    def __init__(self, audio: Audio) -> None:
        self.dust = Particles()
        """Drawn behind the characters, so that it never covers a face."""
        self.particles = Particles()
        self.squashes: dict[int, float] = {}
        """By seat."""
        self.shake = (0.0, 0.0)
        self._audio = audio
        self._tremor = 0.0
        self._stride = 0
        self._things: dict[int, Thing] = {}

    def update(self, moment: Moment, seconds: float) -> None:
        self.dust.update(seconds)
        self.particles.update(seconds)
        self._tremor *= math.exp(-seconds / _SHAKE_SECONDS)
        relaxed = math.exp(-seconds / _SQUASH_SECONDS)
        self.squashes = {seat: squash * relaxed for seat, squash in self.squashes.items()}
        self._sound(moment)
        for cue in moment.scene.cues:
            self._show(moment, cue)
        self._kick_up_dust(moment)
        self._pop_what_vanished(moment)
        self.shake = (
            self._tremor * math.sin(moment.clock * 71),
            self._tremor * math.cos(moment.clock * 53),
        )

    def _sound(self, moment: Moment) -> None:
        """Play each kind once: copies that start together only add up to a louder one."""
        loudest: dict[str, tuple[float, float]] = {}
        for cue in moment.scene.cues:
            volume = pitch = 1.0
            if cue.kind in _MOVES and (character := moment.scene.characters.get(cue.entity)):
                volume = 1.0 if character.local else _OTHERS_VOLUME
                pitch = 2 ** ((character.colour - 2) / 12)
            loudest[cue.kind] = max(loudest.get(cue.kind, (0, 0)), (volume, pitch))
        for kind, (volume, pitch) in loudest.items():
            self._audio.play(sound_for(kind), volume, pitch)

    def _show(self, moment: Moment, cue: Cue) -> None:
        x, y = (cue.data[0] / tuning.PX, cue.data[1] / tuning.PX) if cue.data else (0.0, 0.0)
        belly = y + BODY_SIZE / 2
        burst = self.particles.burst
        match cue.kind:
            case cues.JUMP:
                self.squashes[cue.entity] = -0.25
                self._puff(x, y)
            case cues.LAND:
                self.squashes[cue.entity] = 0.1 + 0.3 * abs(cue.data[2]) / tuning.MAX_SPEED
                self._puff(x, y)
            case cues.DROP:
                self.squashes[cue.entity] = -0.15
                burst(_GLINTS, x, y, (palette.YELLOW,))
            case cues.HIT:
                character = moment.scene.characters.get(cue.entity)
                self._jolt(4 if character and character.local else 1.5)
                self.squashes[cue.entity] = 0.3
                burst(_RING, x, belly, _PLAIN)
                burst(_SPARKS, x, belly, (palette.WHITE, palette.YELLOW))
            case cues.HEAL:
                burst(_RING, x, belly, _GREENS)
                burst(_PLUSES, x, belly, _GREENS)
            case cues.DEATH:
                self._jolt(MAX_SHAKE)
                if character := moment.scene.characters.get(cue.entity):
                    burst(_POP, x, belly, palette.PLAYER_COATS[character.colour])
                    burst(_GHOST, x, belly, (palette.PLAYER_COLOURS[character.colour],))
                    burst(_HAT, x, y + BODY_SIZE, _PLAIN, frame=character.colour)
            case cues.RETURN:
                self.squashes[cue.entity] = -0.4
                burst(_SPARKS, x, belly, _PLAIN)
            case cues.WAKE:
                burst(_RING, x, y, _REDS)
            case cues.BOUNCE:
                burst(_GLINTS, x, y, _REDS)
            case cues.ITEM:
                burst(_RING, x, y, _GREENS)
            case cues.FLOOR_RED:
                self._jolt(3)
                for along in range(20, WIDTH, 40):
                    burst(_EMBERS, along, tuning.FLOOR_Y / tuning.PX, _REDS)
            case cues.CLEARED | cues.VICTORY:
                for along in range(WIDTH // 4, WIDTH, WIDTH // 4):
                    burst(_CONFETTI, along, 200, (*palette.PLAYER_COLOURS, palette.PINK))

    def _jolt(self, units: float) -> None:
        self._tremor = max(self._tremor, units)

    def _puff(self, x: float, y: float) -> None:
        self.dust.burst(_PUFF_LEFT, x - 10, y + 3, _DUST)
        self.dust.burst(_PUFF_RIGHT, x + 10, y + 3, _DUST)

    def _kick_up_dust(self, moment: Moment) -> None:
        last, self._stride = self._stride, int(moment.clock / _STRIDE_SECONDS)
        if last == self._stride:
            return
        for player in moment.state.players:
            if player.alive and player.grounded and abs(player.vx) > tuning.RUN_SPEED // 2:
                x, y = moment.motion.feet(player)
                self.dust.burst(_STRIDE, x - 11 * player.facing, y + 3, _DUST)

    def _pop_what_vanished(self, moment: Moment) -> None:
        state = moment.state
        last, self._things = self._things, {hazard.id: hazard for hazard in state.hazards}
        for gone in last.keys() - self._things.keys():
            self.particles.burst(_SHARDS, last[gone].x / tuning.PX, last[gone].y / tuning.PX, _REDS)
