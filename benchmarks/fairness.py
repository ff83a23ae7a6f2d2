"""Whether generated levels are fair. Every check runs the real movement, and nobody has boots.

Level N is number N % 20 + 1 of seed N. The exit status is 1 if any check fails.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from level5.party.dice import Dice
from level5.party.game import SEATS, Setup
from level5.platformer import GAME
from level5.platformer.cpu import goals
from level5.platformer.cpu.goals import Goal
from level5.platformer.game import Options
from level5.platformer.rules import bodies, spawning, tuning
from level5.platformer.rules.boss import Act
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.hazards import Beam, Diamond
from level5.platformer.rules.items import AnyItem, Loot
from level5.platformer.rules.level import GROUND, Platform
from level5.platformer.rules.player import Player
from level5.platformer.rules.player_movement import LEFTMOST_X, RIGHTMOST_X
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.tuning import px

REACTION_TICKS = tuning.seconds(1)
CLIMB_TICKS = tuning.seconds(8)
WATCHED_TICKS = tuning.seconds(15)
FLOOR_SPOTS = (*range(LEFTMOST_X, RIGHTMOST_X, px(16)), RIGHTMOST_X)
MIDDLE = Goal(px(320), GROUND)


def sample(count: int) -> Iterator[State]:
    for seed in range(count):
        yield GAME.initial(Setup(seed, (0, 1), Options(level=seed % 20 + 1)))


def walk(state: State, players: Sequence[Player], aims: Sequence[Goal]) -> list[Player]:
    """Move up to five players a tick, each straight for the goal of its seat."""
    buttons = [0] * SEATS
    for player in players:
        buttons[player.seat] = goals.pursue(
            player, goals.next_goal(state, player, aims[player.seat])
        )
    return bodies.move(state.platforms, players, buttons, ()).players


def stands_on(player: Player, platform: Platform) -> bool:
    return player.grounded and player.y == platform.y and platform.spans(player.x)


def every_platform_can_be_climbed(state: State) -> bool:
    """Refuges are checked as if they lasted."""
    level = state.level
    lasting = tuple(p for p in level.platforms if not p.refuge)
    refuges = tuple(replace(p, refuge=False) for p in level.platforms if p.refuge)
    for standing, wanted in ((lasting, lasting), (lasting + refuges, refuges)):
        stage = State(0, replace(level, platforms=standing), ())
        for first in range(0, len(wanted), SEATS):
            aims = [Goal((p.left + p.right) // 2, p) for p in wanted[first : first + SEATS]]
            players = [Player(seat, MIDDLE.x) for seat in range(len(aims))]
            for _ in range(CLIMB_TICKS):
                moved = walk(stage, players, aims)
                players = [p for p in moved if not stands_on(p, aims[p.seat].surface)]
            if players:
                return False
    return True


def every_pickup_can_be_reached_before_it_goes(state: State) -> bool:
    """Each that the level's timetable brings, from the far end of the floor."""
    stage = State(0, state.level, state.players)
    due = (replace(stage, play_ticks=tick) for tick in range(state.level.duration_ticks))
    return all(_fetch(stage, item) for now in due for item in spawning.spawn(now, []).items)


def _fetch(stage: State, first: AnyItem) -> bool:
    player = Player(0, LEFTMOST_X if first.x > MIDDLE.x else RIGHTMOST_X, hit_points=1)
    item: AnyItem | None = first
    while item:
        if item.under(player) if isinstance(item, Loot) else item.taken_by(player):
            return True
        [player] = walk(replace(stage, items=(item,)), [player], [MIDDLE])
        item = item.moved()
    return False


def a_red_floor_can_be_escaped_from_anywhere(state: State) -> bool:
    """From every 16 px of floor, after a second to react, in which anyone in the air has landed."""
    level = state.level
    if not level.floor_warnings:
        return True
    stage = State(0, level, (), Phase.PLAY, play_ticks=level.floor_warnings[0])
    for first in range(0, len(FLOOR_SPOTS), SEATS):
        players = [Player(seat, x) for seat, x in enumerate(FLOOR_SPOTS[first : first + SEATS])]
        for _ in range(tuning.FLOOR_WARNING_TICKS - REACTION_TICKS):
            moved = walk(stage, players, [MIDDLE] * SEATS)
            players = [p for p in moved if not p.grounded or p.y == GROUND.y]
        if players:
            return False
    return True


def nothing_appears_on_a_player_or_unannounced(state: State) -> bool:
    """Two players who cannot be hurt run and jump at random through the first 15 s."""
    dice, announced, wound_up_ticks = Dice(state.seed), {}, 0
    state = replace(state, phase=Phase.READY)
    while state.play_ticks < WATCHED_TICKS:
        if state.phase_ticks % 20 == 0:
            buttons = [dice.roll() & (LEFT | RIGHT | JUMP | DOWN) for _ in range(SEATS)]
            players = tuple(replace(p, since_hit_ticks=0) for p in state.players)
            state = replace(state, players=players)
        before, (state, _) = state, GAME.step(state, buttons, ())
        for hazard in state.hazards:
            age = state.play_ticks - announced.setdefault(hazard.id, state.play_ticks)
            if hazard.dangerous and age < tuning.WARNING_TICKS:
                return False
        if any(_appeared_on(before, state, player) for player in state.players):
            return False
        if boss := state.boss:
            wound_up_ticks += boss.act is Act.WINDING_UP
            fired = {s.id for s in state.shots} - {s.id for s in before.shots}
            if fired and wound_up_ticks < (boss.attacks + 1) * tuning.BOSS_WIND_UP_TICKS:
                return False
    return True


def _appeared_on(before: State, state: State, player: Player) -> bool:
    """Announced there, or woken there. A beam wakes on whoever has walked into its light.

    A diamond is announced where its formation puts it, whoever is there.
    """
    for hazard in state.hazards:
        if hazard.touches(player):
            old = next((old for old in before.hazards if old.id == hazard.id), None)
            woke = old and hazard.dangerous and not old.dangerous
            if (old is None and not isinstance(hazard, Diamond)) or (
                woke and not isinstance(hazard, Beam)
            ):
                return True
    return bool(before.boss and not before.boss.solid and state.boss and state.boss.touches(player))


CHECKS: tuple[Callable[[State], bool], ...] = (
    every_platform_can_be_climbed,
    every_pickup_can_be_reached_before_it_goes,
    a_red_floor_can_be_escaped_from_anywhere,
    nothing_appears_on_a_player_or_unannounced,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=1000)
    count, is_fair = parser.parse_args().levels, True
    for check in CHECKS:
        failed = [seed for seed, state in enumerate(sample(count)) if not check(state)]
        print(
            f"{check.__name__.replace('_', ' ')}: {count - len(failed)} of {count}",
            *failed,
            flush=True,
        )
        is_fair = is_fair and not failed
    sys.exit(not is_fair)


if __name__ == "__main__":
    main()
