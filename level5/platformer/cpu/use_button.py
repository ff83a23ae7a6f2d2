"""A CPU player's hand on the Use button. It works by reflex, in every tick."""

from collections.abc import Iterator
from typing import Final

from level5.platformer.cpu import goals, rivalry
from level5.platformer.rules import tuning
from level5.platformer.rules.buttons import LEFT, RIGHT, USE
from level5.platformer.rules.hazards import Beam, beside
from level5.platformer.rules.intent import Verb, intent
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from level5.platformer.rules.tuning import px

_LEAD_TICKS: Final = (1, 4)
"""How long after a press takes effect it looks for something to meet."""
_SHOT_REACH: Final = {Verb.SWING: px(16), Verb.BLOCK: px(16), Verb.BLAST: px(24), Verb.DASH: px(4)}
_SIGHT: Final = px(128)
_SPARE_STAMINA: Final = 60
_NEVER: Final = tuning.seconds(60)


def parry_from_ticks(state: State, player: Player, delay_ticks: int) -> int:
    """From how many ticks on the player could reflect a shot."""
    gear, wish = player.gear, intent(state, player)
    match wish and wish.verb:
        case Verb.SWING:
            return 0
        case Verb.BLOCK if gear.stamina > _SPARE_STAMINA and not gear.winded:
            return 0
        case Verb.BLAST:
            return gear.cooldown_ticks + delay_ticks + max(_LEAD_TICKS)
    return _NEVER


class UseButton:
    def __init__(self) -> None:
        self._patience_ticks = 0
        """A press takes time to show. A second before then would swap a powerup back."""

    def buttons(self, state: State, player: Player, moves: int, delay_ticks: int) -> int:
        """`moves`, with whatever the hand adds to them."""
        self._patience_ticks -= 1
        wish = intent(state, player)
        if wish is None:
            return moves
        if wish.verb is Verb.REVIVE:
            return moves | USE
        strikes = state.versus and rivalry.strikes(state, player, wish.verb, delay_ticks)
        if wish.verb is Verb.BLOCK:
            blocks = strikes or is_threatened(state, player, wish.verb, delay_ticks)
            return moves | USE if blocks else moves
        if self._patience_ticks > 0:
            return moves

        if wish.loot:
            presses = goals.wants(state, player, wish.loot)
        elif player.gear.cooldown_ticks > delay_ticks + 1:
            presses = False
        elif strikes or wish.verb is Verb.SHOVE:
            presses = bool(strikes)
        elif wish.verb is not Verb.SHOOT:
            presses = is_threatened(state, player, wish.verb, delay_ticks)
        elif state.boss:
            presses = state.boss.solid
            if presses and not moves and (state.boss.x - player.x) * player.facing < 0:
                moves = LEFT if player.facing > 0 else RIGHT
        else:
            presses = _has_a_mark(state, player)
        if not presses:
            return moves
        self._patience_ticks = delay_ticks + 2
        return moves | USE


def is_threatened(state: State, player: Player, verb: Verb, delay_ticks: int) -> bool:
    return any(_threats(state, player, verb, delay_ticks + lead) for lead in _LEAD_TICKS)


def _threats(state: State, player: Player, verb: Verb, ticks: int) -> bool:
    """Whether anything is upon the player in that many ticks, if all keep their speed."""
    vx, vy = player.vx, player.vy
    for thing_x, thing_y, thing_vx, thing_vy, reach in _missiles(state, player, verb):
        x, y = thing_x + ticks * (thing_vx - vx), thing_y + ticks * (thing_vy - vy)
        if player.within(x, y, reach):
            return True
    return False


def _missiles(state: State, player: Player, verb: Verb) -> Iterator[tuple[int, ...]]:
    """Each as x, y, vx, vy and how close it may come. Shots are worth reaching out for."""
    for shot in state.shots:
        can_relay = shot.reflected_by not in (None, player.seat) and not shot.is_relayed
        if abs(shot.x - player.x) < _SIGHT and (shot.dangerous or can_relay):
            yield shot.x, shot.y, shot.vx, shot.vy, _SHOT_REACH[verb]
    for hazard in beside(state.hazards, player.x, _SIGHT // 2):
        if hazard.warning_ticks <= (tuning.SWING_TICKS if isinstance(hazard, Beam) else 0):
            x, y = hazard.nearest(player.x, player.middle_y)
            yield x, y, hazard.vx, hazard.vy, hazard.radius - hazard.graze
    if verb is Verb.BLOCK and (boss := state.boss) and boss.solid:
        yield boss.x, boss.y, boss.vx, boss.vy, boss.radius - tuning.BOSS_GRAZE


def _has_a_mark(state: State, player: Player) -> bool:
    """Whether a hazard comes straight at the bow."""
    return any(
        0 < (hazard.x - player.x) * player.facing < _SIGHT
        and hazard.vx * player.facing < 0
        and abs(hazard.y - player.middle_y) < hazard.radius
        and hazard.dangerous
        for hazard in state.hazards
    )
