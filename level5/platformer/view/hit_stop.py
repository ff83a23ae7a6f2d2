"""The short freeze that gives a hit its weight. Only the picture stops: the rules run on."""

import math
from dataclasses import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.state import State
from level5.views import Scene
from netcode import Cue

HIT_SECONDS = 0.08
"""Well within a stagger, during which the player could not steer anyway."""
LAST_BLOW_SECONDS = 0.2

_CATCH_UP_SECONDS = 0.04


class HitStop:
    """A hit holds its victim's picture, and the whole picture if nobody else here is playing."""

    def __init__(self) -> None:
        self._held: Scene[State] | None = None
        self._seconds_left = 0.0
        self._deferred: list[Cue] = []
        self._victims: dict[int, tuple[complex, float]] = {}
        """By seat: where they were hit, and how long ago."""

    def shown(self, scene: Scene[State], seconds: float) -> tuple[Scene[State], float]:
        """The scene to draw, and by how much to animate it. No cue is lost, only put off."""
        self._victims = {
            seat: (place, age + seconds)
            for seat, (place, age) in self._victims.items()
            if age < HIT_SECONDS + 5 * _CATCH_UP_SECONDS
        }
        self._seconds_left -= seconds
        if self._held and self._seconds_left > 0:
            self._deferred += scene.cues
            return self._held, 0
        if self._deferred:
            scene, self._deferred = replace(scene, cues=[*self._deferred, *scene.cues]), []
        self._held = None
        if scene.cues and not scene.is_calm:
            self._begin(scene)
        return scene, seconds

    def is_struck(self, seat: int) -> bool:
        return seat in self._victims and self._victims[seat][1] < HIT_SECONDS

    def offset(self, seat: int, feet: complex) -> complex:
        """How far from its true place to draw a character, who catches up after the freeze."""
        if seat not in self._victims:
            return 0
        place, age = self._victims[seat]
        return (place - feet) * math.exp(-max(0, age - HIT_SECONDS) / _CATCH_UP_SECONDS)

    def _begin(self, scene: Scene[State]) -> None:
        hits = {cue.entity: cue for cue in scene.cues if cue.kind == cues.HIT}
        for seat, cue in hits.items():
            self._victims[seat] = complex(cue.data[0], cue.data[1]) / tuning.PX, 0.0
        here = {seat for seat, character in scene.characters.items() if character.local}
        if any(cue.kind == cues.BOSS_DOWN for cue in scene.cues):
            self._seconds_left = LAST_BLOW_SECONDS
        elif here and here <= hits.keys():
            self._seconds_left = HIT_SECONDS
        else:
            return
        self._held = replace(scene, cues=())
