"""Ways to fight a boss without dodging. None of them may work: see `benchmarks.difficulty`.

Each has the best of it otherwise: its favourite powerup from the start, the CPU's sense of the
way, and a reflex that never lapses.
"""

from collections.abc import Callable
from typing import NamedTuple

from level5.party import Cpu, Move, Sight
from level5.platformer.cpu import route
from level5.platformer.cpu.route import Goal
from level5.platformer.cpu.use_button import is_threatened
from level5.platformer.rules import tuning
from level5.platformer.rules.buttons import JUMP, USE
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.intent import Verb, intent
from level5.platformer.rules.level import Kind
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State

MASH_TICKS = 8
PACE_TICKS = tuning.seconds(3)


def top(state: State, player: Player) -> Goal:
    """The highest platform that will stay, with the team spread along it."""
    lasting = [
        (surface.home.kind is not Kind.CRUMBLING, surface.home.y, footing)
        for footing, surface in enumerate(state.platforms)
        if surface.solid and surface.home.kind is not Kind.SPRING
    ]
    if not lasting:
        return Goal(player.x)
    home = state.platforms[footing := max(lasting)[-1]].home
    return Goal((home.left + home.right) // 2 + (player.seat - 2) * tuning.px(8), footing)


def corner(state: State, player: Player) -> Goal:
    return Goal(tuning.PLAYER_HALF_WIDTH)


def middle(state: State, player: Player) -> Goal:
    return Goal(tuning.STAGE_WIDTH // 2 + (player.seat - 2) * tuning.SPAWN_SPACING)


def to_and_fro(state: State, player: Player) -> Goal:
    laps = (state.play_ticks + player.seat * PACE_TICKS // 5) // PACE_TICKS
    return Goal(laps % 2 * tuning.STAGE_WIDTH)


def far_from_him(state: State, player: Player) -> Goal:
    is_left = state.boss and state.boss.x < tuning.STAGE_WIDTH // 2
    return Goal(tuning.STAGE_WIDTH if is_left else 0)


class Policy(NamedTuple):
    place: Callable[[State, Player], Goal]
    powerup: Powerup
    mashes: bool = False
    """Otherwise it uses the powerup when something comes near."""
    hops: bool = False


POLICIES = {
    "camp and block": Policy(top, Powerup.SHIELD),
    "climb and mash": Policy(top, Powerup.SWORD, mashes=True),
    "corner and block": Policy(corner, Powerup.SHIELD),
    "corner and parry": Policy(corner, Powerup.SWORD),
    "hop and mash": Policy(middle, Powerup.SWORD, mashes=True, hops=True),
    "hop and block, on top": Policy(top, Powerup.SHIELD, hops=True),
    "pace and mash": Policy(to_and_fro, Powerup.SWORD, mashes=True),
    "flee and parry": Policy(far_from_him, Powerup.SWORD),
}


class LazyPlayer(Cpu[State]):
    def __init__(self, seat: int, policy: Policy) -> None:
        self._seat, self._policy = seat, policy

    def act(self, sight: Sight[State]) -> Move:
        state, policy = sight.predicted, self._policy
        player = state.player(self._seat)
        if not (player and player.alive):
            return Move(0)
        goal = policy.place(state, player)
        step = route.first_step(player, goal, state.terrain)
        buttons = route.pursue(player, step, state.terrain)
        if policy.hops and player.footing == goal.footing:
            buttons |= 0 if player.grounded and player.jump_held else JUMP
        return Move(buttons | USE if self._uses(state, player) else buttons)

    def _uses(self, state: State, player: Player) -> bool:
        wish = intent(state, player)
        if not wish or wish.loot:
            return False
        if self._policy.mashes:
            return state.phase_ticks % MASH_TICKS == 0
        is_free = wish.verb is Verb.BLOCK or not player.gear.use_held
        return is_free and is_threatened(state, player, wish.verb, 0)
