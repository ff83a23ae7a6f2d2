"""The lines under the HUD that tell the players here what to do."""

from collections.abc import Callable, Sequence

from level5.platformer.rules import tuning
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.intent import intent
from level5.platformer.rules.level import Floor
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from level5.platformer.view.model import ViewModel
from level5.platformer.view.tags import words_for
from level5.views import WIDTH, Action, Hint, Painter, draw_hints, hint, measure, palette

_ROW = tuning.CEILING_Y // tuning.PX - 17
_ROW_SPACING = 19
_REMINDER_TICKS = tuning.seconds(3)
"""A match that starts at a later level still shows the keys, while it gets ready."""
_MOVES = (
    hint("Move", Action.LEFT, Action.RIGHT),
    hint("Jump (hold to go higher)", Action.JUMP),
    hint("Drop through", Action.DOWN),
)
_POWERUPS = (hint("Take a powerup, then use it", Action.USE), hint("Put it down", Action.DROP))


def draw(paint: Painter, model: ViewModel, prompt: Callable[[Action], str]) -> None:
    """It goes behind the action, so as to hide no hazard."""
    state, local, row = model.state, _advised(model), _row(model)
    if not any(map(model.on_stage, local)):
        return
    if state.floor is Floor.WARNING:
        colour = palette.WHITE if model.pulse else palette.YELLOW
        at = WIDTH / 2, row - 13
        paint.text("Get off the floor!", *at, colour, scale=2, align="centre", outline=palette.INK)
    elif state.level.number == 1 or (
        not state.levels_cleared and state.phase_ticks < _REMINDER_TICKS
    ):
        draw_hints(paint, _MOVES, prompt, row)
        draw_hints(paint, _uses(state, local) or _POWERUPS, prompt, row - _ROW_SPACING)
    else:
        draw_hints(paint, _uses(state, local), prompt, row)


def draw_for_the_fallen(paint: Painter, model: ViewModel) -> None:
    """This goes in front: nobody here has anything left to dodge."""
    local, row = _advised(model), _row(model)
    if local and not any(map(model.on_stage, local)):
        text = "A friend can revive you" if any(map(model.fallen, local)) else "Back next level"
        width = measure(text, 2) + 28
        paint.panel((WIDTH - width) // 2, row - 22, width, 32)
        paint.text(text, WIDTH / 2, row - 13, scale=2, align="centre")


def _advised(model: ViewModel) -> list[Player]:
    """The players here, unless a card or the ending has the screen."""
    sealed = model.scene.sealed
    carded = sealed.phase is Phase.CARD or (sealed.phase is Phase.READY and sealed.level.has_boss)
    if carded or sealed.phase is Phase.OVER:
        return []
    return [player for player, character in model.cast() if character.local]


def _row(model: ViewModel) -> int:
    return _ROW - _ROW_SPACING * model.state.level.has_boss  # under his health bar


def _uses(state: State, local: Sequence[Player]) -> list[Hint]:
    """What the keys do with whatever the players here hold: each thing once."""
    holders = [player for player in local if player.alive and player.gear.powerup]
    hints = []
    for player in holders:
        if use := intent(state, player):
            hints.append(hint(words_for(use, player), Action.USE))
        elif player.gear.powerup is Powerup.BOOTS:
            hints.append(hint("Jump again in the air", Action.JUMP))
    return [*dict.fromkeys(hints)][:3] + [hint("Put down", Action.DROP)] * bool(holders)
