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
from level5.platformer.cpu import goals, route
from level5.platformer.cpu.route import Goal
from level5.platformer.game import Options
from level5.platformer.rules import bodies, cues, spawning, tuning
from level5.platformer.rules.boss import Act
from level5.platformer.rules.boss.strike import Strike
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.cards.deck import Card
from level5.platformer.rules.cards.voting import holding
from level5.platformer.rules.chance import shuffled
from level5.platformer.rules.hazards import Beam, Diamond
from level5.platformer.rules.items import AnyItem, Loot
from level5.platformer.rules.level import GROUND, Kind, Level
from level5.platformer.rules.player import Player
from level5.platformer.rules.player_movement import LEFTMOST_X, RIGHTMOST_X
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.terrain import Surface, Terrain
from level5.platformer.rules.thing import Thing
from level5.platformer.rules.tuning import px

REACTION_TICKS = tuning.seconds(1)
CLIMB_TICKS = tuning.seconds(8)
WATCHED_TICKS = tuning.seconds(15)
FLOOR_SPOTS = (*range(LEFTMOST_X, RIGHTMOST_X, px(16)), RIGHTMOST_X)
TRIES = 6
DETOUR_TICKS = tuning.seconds(0.25)
DETOUR_EVERY_TICKS = tuning.seconds(1.5)
MIDDLE_X = px(320)
MIDDLE = Goal(MIDDLE_X)


def sample(count: int, cards: Sequence[Card] = (), first: int = 0) -> Iterator[State]:
    for seed in range(first, first + count):
        yield holding(GAME.initial(Setup(seed, (0, 1), Options(level=seed % 20 + 1))), cards)


def hands() -> Iterator[tuple[Card, ...]]:
    """Each card alone, all that change movement, some fives at random, and the whole deck."""
    yield from ((card,) for card in Card)
    yield Card.MOON, Card.SKATES, Card.WINGS, Card.UMBRELLA
    yield from (tuple(shuffled(Card, Dice(seed))[:5]) for seed in range(3))
    yield tuple(Card)


def walk(state: State, aims: Sequence[Goal]) -> State:
    """A tick in which each player makes for the goal of its seat, by the CPU's route."""
    buttons = [0] * SEATS
    for player in state.players:
        goal = goals.next_goal(state, player, aims[player.seat])
        buttons[player.seat] = route.pursue(player, goal, state.terrain)
    return moved(state, buttons)


def moved(state: State, buttons: Sequence[int]) -> State:
    """Move the players, the platforms, the crates and the items a tick."""
    terrain, players, *_ = bodies.move(state.terrain, state.floor, state.players, buttons)
    items = tuple(filter(None, [item.moved(terrain) for item in state.items]))
    return replace(state, terrain=terrain, players=tuple(players), items=items)


def staged(level: Level, *players: Player, play_ticks: int = 0) -> State:
    """With every moving part where it is at that tick of play."""
    ticks = level.ready_ticks + play_ticks
    platforms = tuple(Surface.of(platform, ticks) for platform in level.platforms)
    terrain = Terrain(platforms, Terrain.of(level).crates, ticks)
    players = tuple(replace(player, cards=level.cards) for player in players)
    return State(0, level, players, Phase.PLAY, play_ticks=play_ticks, terrain=terrain)


def every_platform_can_be_climbed(state: State) -> bool:
    """By one player alone. Refuges are checked as if they lasted, and springs are not stood on."""
    level = replace(state.level, floor_warnings=())
    lasting = tuple(
        replace(p, kind=Kind.FIXED) if p.kind is Kind.REFUGE else p for p in level.platforms
    )
    return all(
        _climb(replace(level, platforms=lasting) if p.kind is Kind.REFUGE else level, footing)
        for footing, p in enumerate(level.platforms)
        if p.kind is not Kind.SPRING
    )


def _climb(level: Level, footing: int) -> bool:
    stage, home = staged(level, Player(0, MIDDLE_X)), level.platforms[footing]
    return any(
        there.players[0].grounded and there.players[0].footing == footing
        for there in _ways(stage, Goal((home.left + home.right) // 2, footing), CLIMB_TICKS)
    )


def _ways(start: State, aim: Goal, ticks: int) -> Iterator[State]:
    """The states of a few tries, each from the start.

    The route can go round in circles at a crate, so later tries add short detours at random.
    """
    for attempt in range(TRIES):
        stage, dice, detour = start, Dice(attempt), 0
        for tick in range(ticks):
            yield stage
            if tick % DETOUR_EVERY_TICKS == 0:
                detour = dice.pick((LEFT, RIGHT)) | dice.pick((0, JUMP))
            is_detour = attempt and tick % DETOUR_EVERY_TICKS < DETOUR_TICKS
            stage = moved(stage, [detour]) if is_detour else walk(stage, [aim])


def every_pickup_can_be_reached_before_it_goes(state: State) -> bool:
    """Each that the level's timetable brings, from the far end of the floor."""
    level = replace(state.level, floor_warnings=(), formations=())
    stage = State(0, level, state.players)
    return all(
        _fetch(level, item, tick)
        for tick in range(level.duration_ticks)
        for item in spawning.spawn(replace(stage, play_ticks=tick), []).items
    )


def _fetch(level: Level, first: AnyItem, tick: int) -> bool:
    player = Player(0, LEFTMOST_X if first.x > MIDDLE_X else RIGHTMOST_X, hit_points=1)
    stage = replace(staged(level, player, play_ticks=tick), items=(first,))
    return any(
        item.under(there.players[0]) if isinstance(item, Loot) else item.taken_by(there.players[0])
        for there in _ways(stage, MIDDLE, first.life_ticks)
        for item in there.items
    )


def a_red_floor_can_be_escaped_from_anywhere(state: State) -> bool:
    """From every 16 px of floor, after a second to react, in which anyone in the air has landed."""
    level = state.level
    for start in level.floor_warnings:
        spots = [
            x
            for x in FLOOR_SPOTS
            if all(abs(x - at) >= px(20) or y > GROUND.y for at, y in level.crates)
        ]
        for first in range(0, len(spots), SEATS):
            players = (Player(seat, x) for seat, x in enumerate(spots[first : first + SEATS]))
            stage = staged(level, *players, play_ticks=start + REACTION_TICKS)
            for _ in range(tuning.FLOOR_WARNING_TICKS - REACTION_TICKS):
                stage = walk(stage, [MIDDLE] * SEATS)
                still = tuple(p for p in stage.players if not p.grounded or p.y == GROUND.y)
                if not (stage := replace(stage, players=still)).players:
                    break
            else:
                return False
    return True


def nothing_appears_on_a_player_or_unannounced(state: State) -> bool:
    """Two players who cannot be hurt run and jump at random through the first 15 s."""
    dice, announced, wound_up_ticks = Dice(state.seed), {}, 0
    state, lobbed = replace(state, phase=Phase.READY), set[int]()
    while state.play_ticks < WATCHED_TICKS:
        if state.phase_ticks % 20 == 0:
            buttons = [dice.roll() & (LEFT | RIGHT | JUMP | DOWN) for _ in range(SEATS)]
            players = tuple(replace(p, since_hit_ticks=0) for p in state.players)
            state = replace(state, players=players)
        before, (state, heard) = state, GAME.step(state, buttons, ())
        if any(cue.kind == cues.BOSS_SPECIAL for cue in heard):  # His wind-up is the warning.
            lobbed |= _ids(state.hazards) - _ids(before.hazards)
        for hazard in state.hazards:
            age = state.play_ticks - announced.setdefault(hazard.id, state.play_ticks)
            if hazard.dangerous and age < tuning.WARNING_TICKS and hazard.id not in lobbed:
                return False
        if any(_appeared_on(before, state, player) for player in state.players):
            return False
        if boss := state.boss:
            wound_up_ticks += boss.act is Act.WINDING_UP
            fired = _ids(state.shots, state.strikes) - _ids(before.shots, before.strikes)
            if fired and wound_up_ticks < (boss.attacks + 1) * tuning.BOSS_WIND_UP_TICKS:
                return False
    return True


def _ids(*groups: Sequence[Thing | Strike]) -> set[int]:
    return {thing.id for group in groups for thing in group}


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


def report_cards(count: int) -> bool:
    """Each hand has levels of its own."""
    is_fair = True
    for index, cards in enumerate(hands()):
        first = index * count
        states = enumerate(sample(count, cards, first), first)
        failed = [
            (n, check.__name__) for n, state in states for check in CHECKS if not check(state)
        ]
        print(f"{', '.join(cards)}: {count - len(dict(failed))} of {count}", *failed, flush=True)
        is_fair = is_fair and not failed
    return is_fair


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=1000)
    parser.add_argument(
        "--cards", action="store_true", help="that many under each of Party's cards"
    )
    args = parser.parse_args()
    count, is_fair = args.levels, True
    if args.cards:
        sys.exit(not report_cards(count))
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
