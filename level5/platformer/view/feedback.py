"""Answers each cue with a sound, and with particles, a squash or a shake."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.cards import voting
from level5.platformer.rules.cards.deck import Card
from level5.platformer.rules.hazards import AnyHazard, Beam, Shard
from level5.platformer.rules.state import Mode
from level5.platformer.view import sprays, teamwork_feedback
from level5.platformer.view.boss.feedback import BossFeedback, sound_variant
from level5.platformer.view.model import ViewModel
from level5.platformer.view.particles import Particles
from level5.platformer.view.terrain_feedback import TerrainFeedback, sound_kind
from level5.views import (
    WIDTH,
    Sounds,
    palette,
)
from netcode import Cue

MAX_SHAKE = 5

_BODY_HEIGHT = tuning.PLAYER_HEIGHT // tuning.PX
_SHAKE_SECONDS = 0.12
_SQUASH_SECONDS = 0.08
_STRIDE_SECONDS = 0.14
_OTHERS_VOLUME = 0.45
_MOVES = {
    *(cues.JUMP, cues.AIR_JUMP, cues.LAND, cues.DROP, cues.LAUNCH),
    *(cues.PICK_UP, cues.PUT_DOWN, cues.SWING, cues.RAISE, cues.WINDED, cues.SHOOT),
    *(cues.THROW, cues.FREEZE, cues.WISP, cues.LUNGE, cues.DASH),
}
"""These sound at each player's own pitch, and softly unless that player sits here."""


class _Copy(NamedTuple):
    volume: float
    pitch: float
    x: float


def sound_for(kind: str) -> str:
    return f"platformer_{kind}"


class Feedback:
    def __init__(self, audio: Sounds) -> None:
        self.dust = Particles()
        """Drawn behind the characters, so that it never covers a face."""
        self.particles = Particles()
        self.squashes: dict[int, float] = {}
        """By seat."""
        self.shake = (0.0, 0.0)
        self._audio = audio
        self._boss = BossFeedback(self.particles, self.dust)
        self._terrain = TerrainFeedback(self.dust)
        self._tremor = 0.0
        self._stride = 0
        self._idle_ghosts: set[int] = set()
        """The seats here whose ghosts were not holding Use in the last frame."""
        self._things: dict[int, AnyHazard] = {}
        self._ballots: dict[int, Card] = {}

    def update(self, model: ViewModel, seconds: float) -> None:
        self.dust.update(seconds)
        self.particles.update(seconds)
        self._tremor *= math.exp(-seconds / _SHAKE_SECONDS)
        relaxed = math.exp(-seconds / _SQUASH_SECONDS)
        self.squashes = {seat: squash * relaxed for seat, squash in self.squashes.items()}
        new = model.scene.cues
        if any(cue.kind == cues.BOSS_DOWN for cue in new):
            # The cheers wait until he bursts.
            new = [cue for cue in new if cue.kind not in (cues.CLEARED, cues.VICTORY)]
        elif model.scene.sealed.won and any(cue.kind == cues.BOSS_BURST for cue in new):
            new = [*new, Cue(cues.VICTORY)]
        self._sound(model, new)
        if self._boss.update(model) and model.boss:
            self._jolt(3)
            self._audio.play("platformer_boss_rumble", x=model.boss.x / tuning.PX)
        self._jolt(self._boss.quake(model))
        for cue in new:
            self._show(model, cue)
            self.squashes |= teamwork_feedback.show(model, cue, self.dust)
            self._terrain.show(model, cue)
        self._terrain.update(model)
        self._kick_up_dust(model)
        self._answer_idle_casts(model)
        self._pop_what_vanished(model)
        self._answer_ballots(model)
        self.shake = (
            self._tremor * math.sin(model.clock * 71),
            self._tremor * math.cos(model.clock * 53),
        )

    def _sound(self, model: ViewModel, new: Sequence[Cue]) -> None:
        """Play each kind once: copies that start together only add up to a louder one.

        It comes from the middle of its loudest copies.
        """
        copies: dict[str, list[_Copy]] = {}
        for cue in new:
            volume = pitch = 1.0
            if cue.kind in _MOVES and (character := model.scene.characters.get(cue.entity)):
                volume = 1.0 if character.local else _OTHERS_VOLUME
                pitch = 2 ** ((character.colour - 2) / 12)
            if cue.kind == cues.WISP:  # They climb a chord towards the comeback.
                pitch = 2 ** ((cue.data[2] - 1) / 3)
            variant = sound_variant(model, cue)
            kind = f"{cue.kind}_{variant}" if variant else sound_kind(model, cue)
            x = cue.data[0] / tuning.PX if cue.data else WIDTH / 2
            copies.setdefault(kind, []).append(_Copy(volume, pitch, x))
        if cues.VICTORY in copies and cues.BOSS_BURST in copies:  # Two fanfares would clash.
            copies = {"boss_last_burst": copies.pop(cues.BOSS_BURST), **copies}
        for kind, alike in copies.items():
            volume, pitch, _ = max(alike)
            places = [copy.x for copy in alike if copy.volume == volume]
            self._audio.play(sound_for(kind), volume, pitch, sum(places) / len(places))

    def _show(self, model: ViewModel, cue: Cue) -> None:
        x, y = (cue.data[0] / tuning.PX, cue.data[1] / tuning.PX) if cue.data else (0.0, 0.0)
        belly = y + _BODY_HEIGHT / 2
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
                burst(sprays.GLINTS, x, y, (palette.YELLOW,))
            case cues.HIT:
                character = model.scene.characters.get(cue.entity)
                self._jolt(4 if character and character.local else 1.5)
                self.squashes[cue.entity] = 0.3
                self.dust.burst(sprays.RING, x, belly, sprays.PLAIN)
                self.dust.burst(sprays.SPARKS, x, belly, sprays.GOLDS)
            case cues.HEAL | cues.REVIVE:
                burst(sprays.RING, x, belly, sprays.GREENS)
                burst(sprays.PLUSES, x, belly, sprays.GREENS)
            case cues.DEATH:
                self._jolt(MAX_SHAKE)
                if character := model.scene.characters.get(cue.entity):
                    burst(sprays.POP, x, belly, palette.PLAYER_COATS[character.colour])
                if character and model.state.mode is Mode.CLASSIC:  # Or else the ghost stays.
                    burst(sprays.GHOST, x, belly, (palette.PLAYER_COLOURS[character.colour],))
                    burst(sprays.HAT, x, y + _BODY_HEIGHT, sprays.PLAIN, frame=character.colour)
            case cues.RETURN:
                self.squashes[cue.entity] = -0.4
                burst(sprays.SPARKS, x, belly, sprays.PLAIN)
            case cues.WAKE:
                burst(sprays.RING, x, y, sprays.REDS)
            case cues.BOUNCE:
                burst(sprays.GLINTS, x, y, sprays.REDS)
            case cues.ITEM:
                burst(sprays.RING, x, y, sprays.GREENS)
            case cues.FLOOR_RED:
                self._jolt(3)
                for along in range(20, WIDTH, 40):
                    burst(sprays.EMBERS, along, tuning.FLOOR_Y / tuning.PX, sprays.REDS)
            case cues.CLOSING | cues.SHOVE | cues.STOMP:
                self._jolt(2)
            case cues.CLEARED | cues.VICTORY:
                self._celebrate()
            case cues.CHOSEN:
                burst(sprays.CONFETTI, x, 200, sprays.PARTY)
            case cues.BOSS_BURST:
                self._celebrate()
                self._jolt(self._boss.show(model, cue, x, y))
            case _:
                self._show_powerup(cue, x, y)
                self._jolt(self._boss.show(model, cue, x, y))

    def _show_powerup(self, cue: Cue, x: float, y: float) -> None:
        belly, burst = y + _BODY_HEIGHT / 2, self.particles.burst
        match cue.kind:
            case cues.PICK_UP:
                self.squashes[cue.entity] = -0.2
                burst(sprays.CLASH, x, belly, sprays.GOLDS)
            case cues.PUT_DOWN:
                self._puff(x, y)
            case cues.AIR_JUMP:
                self.squashes[cue.entity] = -0.3
                burst(sprays.FEATHERS, x, y, sprays.PLAIN)
                self.dust.burst(sprays.RING, x, y, sprays.PURPLES)
            case cues.SWING | cues.SHOOT | cues.RAISE:
                self.squashes[cue.entity] = 0.12
            case cues.WINDED:
                self.squashes[cue.entity] = 0.3
                burst(sprays.SHARDS, x, belly, sprays.BLUES)
            case cues.BLAST:
                self._jolt(3)
                self.dust.burst(sprays.SMOKE, x, belly, sprays.BLUES)
            case cues.KNOCK | cues.BLOCK:
                self._jolt(1.5)
                burst(sprays.CLASH, x, y, sprays.GOLDS if cue.kind == cues.KNOCK else sprays.BLUES)
            case cues.REFLECT:
                burst(sprays.CLASH, x, y, sprays.GREENS)

    def _jolt(self, units: float) -> None:
        self._tremor = max(self._tremor, units)

    def _celebrate(self) -> None:
        for along in range(WIDTH // 4, WIDTH, WIDTH // 4):
            self.particles.burst(sprays.CONFETTI, along, 200, sprays.PARTY)

    def _puff(self, x: float, y: float) -> None:
        self.dust.burst(sprays.PUFF_LEFT, x - 10, y + 3, sprays.DUSTS)
        self.dust.burst(sprays.PUFF_RIGHT, x + 10, y + 3, sprays.DUSTS)

    def _kick_up_dust(self, model: ViewModel) -> None:
        last, self._stride = self._stride, int(model.clock / _STRIDE_SECONDS)
        if last == self._stride:
            return
        for player in model.state.players:
            if player.alive and player.grounded and abs(player.vx) > tuning.RUN_SPEED // 2:
                x, y = model.interpolation.feet(player)
                self.dust.burst(sprays.STRIDE, x - 11 * player.facing, y + 3, sprays.DUSTS)

    def _answer_idle_casts(self, model: ViewModel) -> None:
        """A press of Use that freezes nothing has no cue, and must not feel like a dead key."""
        was_idle, self._idle_ghosts = self._idle_ghosts, set()
        frozen_by = {cue.entity for cue in model.scene.cues if cue.kind == cues.FREEZE}
        frozen_by |= {cue.data[2] for cue in model.scene.cues if cue.kind == cues.HAUNT}
        for player, character in model.cast():
            if not (character.local and player.ghost):
                continue
            if not player.ghost.use_held:
                self._idle_ghosts.add(player.seat)
            elif player.seat in was_idle - frozen_by:
                x, y = model.interpolation.ghost(player)
                self._audio.play("platformer_freeze_miss", x=x)
                self.dust.burst(sprays.CLASH, x, y, sprays.BLUES)

    def _answer_ballots(self, model: ViewModel) -> None:
        state, last = model.state, self._ballots
        self._ballots = voting.ballots(state, state.vote) if state.vote else {}
        if self._ballots.items() - last.items():
            self._audio.play("platformer_ballot")

    def _pop_what_vanished(self, model: ViewModel) -> None:
        state = model.state
        last, self._things = self._things, {hazard.id: hazard for hazard in state.hazards}
        for hazard in state.hazards:
            if not hazard.frozen_ticks and last.get(hazard.id, hazard).frozen_ticks:
                x, y = hazard.x / tuning.PX, hazard.y / tuning.PX
                self.particles.burst(sprays.ICE_CHIPS, x, y, sprays.BLUES)
        for gone in last.keys() - self._things.keys():
            hazard = last[gone]
            if not isinstance(hazard, Beam):
                spray = sprays.SPLINTERS if isinstance(hazard, Shard) else sprays.SHARDS
                self.particles.burst(spray, hazard.x / tuning.PX, hazard.y / tuning.PX, sprays.REDS)
