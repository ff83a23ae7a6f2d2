"""The particles and sounds that answer the cues of the platforms and the crates."""

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.level import Kind
from level5.platformer.view import sprays
from level5.platformer.view.model import ViewModel
from level5.platformer.view.particles import Particles
from level5.platformer.view.resting import Top
from netcode import Cue

_OF_A_PLATFORM = (cues.CRACK, cues.CRUMBLE, cues.RESTORE, cues.TILT)
_CHUNK_WIDTH = 16
_CRATE_HALF_WIDTH = tuning.CRATE_SIZE // 2 // tuning.PX
_GRIT_SECONDS = 0.12


def sound_kind(model: ViewModel, cue: Cue) -> str:
    """Each kind of launcher throws with a sound of its own."""
    player = model.state.player(cue.entity) if cue.kind == cues.LAUNCH else None
    if player:
        return f"{cue.kind}_{player.launcher.value}"
    return cue.kind


class TerrainFeedback:
    def __init__(self, particles: Particles) -> None:
        self._burst = particles.burst
        self._beat = 0

    def update(self, model: ViewModel) -> None:
        """Grit trickles from a platform for as long as it is giving way."""
        last, self._beat = self._beat, int(model.clock / _GRIT_SECONDS)
        if last == self._beat:
            return
        for surface, top in zip(model.state.platforms, model.interpolation.platforms, strict=True):
            if surface.worn_ticks and surface.home.kind is Kind.CRUMBLING:
                along = top.half_width * (self._beat * 0.618 % 1 * 2 - 1)
                self._burst(sprays.GRIT, top.middle + along, top.y - 12, sprays.SANDS)

    def show(self, model: ViewModel, cue: Cue) -> None:
        if cue.kind == cues.LAUNCH:
            self._burst(sprays.WHOOSH, *_place(cue), sprays.DUSTS)
        elif cue.kind == cues.THUD:
            x, y = _place(cue)
            self._burst(sprays.PUFF_LEFT, x - _CRATE_HALF_WIDTH, y + 3, sprays.DUSTS)
            self._burst(sprays.PUFF_RIGHT, x + _CRATE_HALF_WIDTH, y + 3, sprays.DUSTS)
        elif cue.kind in _OF_A_PLATFORM and cue.entity < len(model.state.platforms):
            self._show_platform(cue, model.interpolation.platforms[cue.entity])

    def _show_platform(self, cue: Cue, top: Top) -> None:
        half = round(top.half_width)
        chunks = [top.middle + x for x in range(_CHUNK_WIDTH // 2 - half, half, _CHUNK_WIDTH)]
        match cue.kind:
            case cues.CRACK:
                for x in chunks[::2]:
                    self._burst(sprays.GRIT, x, top.y - 12, sprays.SANDS)
            case cues.CRUMBLE:
                for x in chunks:
                    self._burst(
                        sprays.RUBBLE, x, top.y - 6, sprays.PLAIN, frame=int(x / _CHUNK_WIDTH)
                    )
                    self._burst(sprays.STRIDE, x, top.y - 6, sprays.DUSTS)
            case cues.RESTORE:
                for x in chunks[::2]:
                    self._burst(sprays.GLINTS, x, top.y - 6, sprays.GOLDS)
            case cues.TILT:
                down = -half if top.slope > 0 else half
                self._burst(
                    sprays.GLINTS, top.middle + down, top.y + down * top.slope, sprays.GOLDS
                )


def _place(cue: Cue) -> tuple[float, float]:
    return cue.data[0] / tuning.PX, cue.data[1] / tuning.PX
