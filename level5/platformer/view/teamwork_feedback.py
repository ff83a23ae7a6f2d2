"""The particles and squashes that answer what players and ghosts do for, and to, each other."""

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.player import Launcher, Player
from level5.platformer.view import sprays
from level5.platformer.view.model import ViewModel
from level5.platformer.view.particles import Particles
from level5.views import palette
from netcode import Cue

_BELLY = tuning.PLAYER_HEIGHT / 2 / tuning.PX
_FROST_SPACING = 12


def show(model: ViewModel, cue: Cue, particles: Particles) -> dict[int, float]:
    """Return the squashes that it causes, by seat."""
    if not cue.data:
        return {}
    x, y, burst = cue.data[0] / tuning.PX, cue.data[1] / tuning.PX, particles.burst
    player, character = model.state.player(cue.entity), model.scene.characters.get(cue.entity)
    coat = palette.PLAYER_COATS[character.colour if character else 0]
    match cue.kind:
        case cues.LAUNCH if player and player.launcher in (Launcher.HEAD, Launcher.SHIELD):
            if player.launcher is Launcher.SHIELD:
                burst(sprays.RING, x, y, sprays.BLUES)
                burst(sprays.CLASH, x, y, sprays.BLUES)
            else:
                burst(sprays.BOUNCE_STARS, x, y, sprays.PLAIN)
            below = _trodden_on(model, cue)
            return {cue.entity: -0.35} | ({below.seat: 0.5} if below else {})
        case cues.DASH:
            burst(sprays.PUFF_LEFT if cue.data[2] > 0 else sprays.PUFF_RIGHT, x, y + _BELLY, coat)
            burst(sprays.RING, x, y + _BELLY, (coat.main,))
            return {cue.entity: 0.45}
        case cues.LUNGE:
            return {cue.entity: 0.15}
        case cues.SHOVE | cues.HAUNT:
            colours = sprays.BLUES if cue.kind == cues.HAUNT else sprays.GOLDS
            burst(sprays.RING, x, y + _BELLY, colours)
            burst(sprays.CLASH, x, y + _BELLY, colours)
            return {cue.entity: -0.3}
        case cues.THROW:
            burst(sprays.GLINTS, x, y + _BELLY, sprays.GOLDS)
            return {cue.entity: 0.2}
        case cues.CATCH:
            burst(sprays.RING, x, y + _BELLY, sprays.GOLDS)
            burst(sprays.CLASH, x, y + _BELLY, sprays.GOLDS)
            return {cue.entity: -0.3}
        case cues.RELAY:
            burst(sprays.RING, x, y, sprays.GOLDS)
            burst(sprays.SPARKS, x, y, sprays.GOLDS)
        case cues.SMASH:
            burst(sprays.RING, x, y, sprays.GOLDS)
            burst(sprays.CLASH, x, y, sprays.GOLDS)
        case cues.FREEZE if player and player.ghost:
            ghost, frozen = complex(player.ghost.x, player.ghost.y) / tuning.PX, complex(x, y)
            flakes = int(abs(frozen - ghost) / _FROST_SPACING)
            for flake in range(1, flakes):
                at = ghost + (frozen - ghost) * flake / flakes
                burst(sprays.FROST, at.real, at.imag, sprays.PLAIN)
            burst(sprays.RING, x, y, sprays.BLUES)
        case cues.WISP:
            burst(sprays.RING, x, y, (coat.main,))
            burst(sprays.CLASH, x, y, coat)
        case cues.COMEBACK:
            burst(sprays.WIDE_RING._replace(scale=1), x, y + _BELLY, (coat.main,))
            burst(sprays.WISPS, x, y + _BELLY, sprays.PLAIN, frame=0, coat=coat)
            return {cue.entity: -0.4}
    return {}


def _trodden_on(model: ViewModel, cue: Cue) -> Player | None:
    """None after a bounce off a stunned boss."""
    x, y, near = cue.data[0], cue.data[1], tuning.PLAYER_HEIGHT
    others = (p for p in model.state.living if p.seat != cue.entity)
    return next((p for p in others if abs(p.x - x) < near and abs(p.top - y) < near), None)
