"""What the players here are told to do. It is written on the floor, where no hazard goes."""

from collections.abc import Callable, Mapping, Sequence

from level5.platformer.rules import tuning
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.intent import intent
from level5.platformer.rules.level import Floor
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from level5.platformer.view import walls
from level5.platformer.view.model import ViewModel
from level5.platformer.view.tags import words_for
from level5.views import (
    WIDTH,
    Action,
    Hint,
    Painter,
    draw_hints,
    hint,
    measure,
    palette,
)

PLATE_HEIGHT = 18
WIDEST_ROW = WIDTH - 2 * 68
"""The room has its buttons in the corners."""
_REMINDER_TICKS = tuning.seconds(3)
"""A match that starts at a later level still shows the keys, while it gets ready."""
_MOVES = (
    hint("Move", Action.LEFT, Action.RIGHT),
    hint("Jump (hold: higher)", Action.JUMP),
    hint("Drop through", Action.DOWN),
)
_VOTING = (hint("Walk under a card. Stand together to take it at once", Action.LEFT, Action.RIGHT),)
_SHOVES = (hint("Shove, take", Action.USE),)
_POWERUPS = (hint("Take, use", Action.USE), hint("Put down", Action.DROP))


def draw(paint: Painter, model: ViewModel, prompt: Callable[[Action], str]) -> bool:
    """Return whether there was anything to say."""
    state, local = model.state, _advised(model)
    if not local:
        return False
    if not any(map(model.on_stage, local)):
        _draw_line(paint, _words_for_the_fallen(model, local), palette.WHITE)
    elif state.phase is Phase.VOTE:
        if not state.vote or state.vote.chosen:
            return False
        paint.cached(_draw_row, _VOTING, {a: prompt(a) for a in (Action.LEFT, Action.RIGHT)})
    elif walls.are_announced(state):
        _draw_line(paint, "The walls close in!", palette.WHITE if model.pulse else palette.YELLOW)
    elif state.floor is Floor.WARNING:
        _draw_line(paint, "Get off the floor!", palette.WHITE if model.pulse else palette.YELLOW)
    elif state.floor is Floor.SAFE and (hints := _hints(state, local)):
        keys = {action: prompt(action) for each in hints for action in each.actions}
        paint.cached(_draw_row, hints, keys)
    else:
        return False
    return True


def _words_for_the_fallen(model: ViewModel, local: Sequence[Player]) -> str:
    if any(map(model.fallen, local)):
        return "A friend can revive you"
    return "It's up to the others" if is_last_level(model.scene.sealed) else back_next(model.state)


def back_next(state: State) -> str:
    return f"Back next {'round' if state.versus else 'level'}"


def is_last_level(state: State) -> bool:
    """Whether the match is of a set length, and no level will follow this one."""
    return state.phase is not Phase.CLEARED and 0 < state.levels_to_win <= state.levels_cleared + 1


def _draw_row(paint: Painter, hints: Sequence[Hint], keys: Mapping[Action, str]) -> None:
    draw_hints(paint, hints, keys.__getitem__, 6, plate_width=WIDEST_ROW)


def _draw_line(paint: Painter, text: str, colour: palette.Colour) -> None:
    width = measure(text, 2) + 14
    paint.rect((WIDTH - width) // 2, 0, width, PLATE_HEIGHT, palette.INK, alpha=0.85)
    paint.text(text, WIDTH / 2, 4, colour, scale=2, align="centre")


def _advised(model: ViewModel) -> list[Player]:
    """The players here, unless a card or the ending has the screen, or a formation the floor."""
    sealed, state = model.scene.sealed, model.state
    carded = sealed.phase is Phase.CARD or (sealed.phase is Phase.READY and sealed.level.has_boss)
    forming = state.phase is Phase.PLAY and state.level.formation_at(state.play_ticks)
    is_scored = sealed.versus and sealed.phase is Phase.CLEARED
    if carded or forming or is_scored or sealed.phase is Phase.OVER:
        return []
    return [player for player, character in model.cast() if character.local]


def _hints(state: State, local: Sequence[Player]) -> list[Hint]:
    uses = _uses(state, local)
    if state.versus:
        uses = uses or [*_SHOVES]
        return [*_MOVES, *uses] if state.level.number == 1 else uses
    just_begun = not state.levels_cleared and state.phase_ticks < _REMINDER_TICKS
    return [*_MOVES, *(uses or _POWERUPS)] if state.level.number == 1 or just_begun else uses


def _uses(state: State, local: Sequence[Player]) -> list[Hint]:
    """What the keys do with whatever the players here hold: each thing once."""
    holders = [player for player in local if player.alive and player.gear.powerup]
    hints = []
    for player in [player for player in local if player in holders or player.effects.dashes]:
        if use := intent(state, player):
            hints.append(hint(words_for(use, player), Action.USE))
        elif player.gear.powerup is Powerup.BOOTS:
            hints.append(hint("Jump again in the air", Action.JUMP))
    return [*dict.fromkeys(hints)][:3] + [hint("Put down", Action.DROP)] * bool(holders)
