"""Words that pop up where something happened between friends: "Bo got Ana!"."""

from collections import deque
from typing import NamedTuple

from level5.platformer.rules import cues, tuning
from level5.platformer.view.model import ViewModel
from level5.platformer.view.tags import Labels, Phrase
from level5.views import palette, truncate
from netcode import Cue

_MOST = 4
_NAME_WIDTH = 80
_OVERHEAD = 56
_RISE = 10
_RISE_SECONDS = 0.2
_CHEER_SECONDS = 0.9
_BLAME_SECONDS = 2.0
_CHEERS = {
    cues.BOSS_KNOCKED: ("Big hit!", palette.GREEN, 60),
    cues.CATCH: ("Caught!", palette.YELLOW, _OVERHEAD),
    cues.COMEBACK: ("Back!", palette.GREEN, _OVERHEAD),
    cues.HAUNT: ("Boo!", palette.BLUE, _OVERHEAD),
    cues.RELAY: (f"Relay ×{tuning.RELAY_FACTOR}!", palette.YELLOW, 36),
    cues.SMASH: ("Smash!", palette.YELLOW, 16),
}
"""The words, their colour, and how far above the cue they are."""


class _Callout(NamedTuple):
    phrase: Phrase
    x: float
    y: float
    began: float
    seconds: float


class Callouts:
    def __init__(self) -> None:
        self._showing: deque[_Callout] = deque(maxlen=_MOST)

    def update(self, model: ViewModel) -> None:
        for old in [c for c in self._showing if model.clock > c.began + c.seconds]:
            self._showing.remove(old)
        cheered = set()  # One swing may relay a whole volley.
        for cue in model.scene.cues:
            if cue.kind in _CHEERS and cue.kind not in cheered:
                cheered.add(cue.kind)
                words, colour, above = _CHEERS[cue.kind]
                self._add(model, cue, [(words, colour)], above, _CHEER_SECONDS)
            elif cue.kind == cues.FRIENDLY_FIRE and (phrase := _blame(model, cue)):
                self._add(model, cue, phrase, _OVERHEAD, _BLAME_SECONDS)

    def draw(self, labels: Labels, model: ViewModel) -> None:
        for phrase, x, y, began, _ in self._showing:
            labels.draw_phrase(phrase, x, y + _RISE * min(1, (model.clock - began) / _RISE_SECONDS))

    def _add(self, model: ViewModel, cue: Cue, phrase: Phrase, above: int, seconds: float) -> None:
        x, y = cue.data[0] / tuning.PX, cue.data[1] / tuning.PX + above
        self._showing.append(_Callout(phrase, x, y, model.clock, seconds))


def _blame(model: ViewModel, cue: Cue) -> Phrase:
    """Nothing, if either has left their seat since."""
    culprit, victim = (model.scene.characters.get(seat) for seat in (cue.data[2], cue.entity))
    if culprit is None or victim is None:
        return []
    return [
        (truncate(culprit.name, _NAME_WIDTH), palette.PLAYER_COLOURS[culprit.colour]),
        ("got", palette.SILVER),
        (f"{truncate(victim.name, _NAME_WIDTH)}!", palette.PLAYER_COLOURS[victim.colour]),
    ]
