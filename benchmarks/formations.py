"""Whether every formation can be passed, and how the lazy and the CPU fare in each.

A search finds buttons that a person could press, and the game's own step confirms them. It does so
on a bare floor at every speed, and among the moving parts of every world. The exit status is 1 if
any start has no way through.
"""

import argparse
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from statistics import mean

from msgspec.structs import replace

from level5.party import SEATS, Dice, Sight
from level5.platformer import GAME
from level5.platformer.cpu.forecast import Forecast, FutureTick, imagine
from level5.platformer.rules import bodies, generator, tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.cards.deck import Card
from level5.platformer.rules.cards.voting import holding
from level5.platformer.rules.formations import GRADES, PATTERNS, Formation
from level5.platformer.rules.level import Floor, Kind
from level5.platformer.rules.player import Player
from level5.platformer.rules.player_movement import LEFTMOST_X, RIGHTMOST_X
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.terrain import FIRST_CRATE, Crate, Surface, Terrain
from level5.platformer.rules.tuning import px
from level5.platformer.rules.worlds import World, world_of

REACTION_TICKS = tuning.seconds(0.5)
HOLD_TICKS = tuning.seconds(0.2)
"""The buttons change no more often than this."""
CHOICES = tuple(side | other for other in (0, DOWN, JUMP) for side in (0, LEFT, RIGHT))
CELL = px(16)
LANE = px(32)
CPU_DELAY_TICKS = 2

Policy = Callable[[State], int]
"""The buttons of seat 0."""


def announced(formation: Formation, world: World | None = None, seed: int = 0) -> State:
    """The formation has just been announced, on a level of this world or else on a bare floor.

    Its parts are at any point of their travel, and its crates have been pushed anywhere.
    """
    dice = Dice(Dice(seed).roll())
    cycles = next(n for n in range(len(World)) if world in (None, world_of(seed, n + 1)))
    level = generator.generate(seed, cycles * tuning.LEVELS_PER_CYCLE + dice.between(2, 4))
    level = replace(level, floor_warnings=(), formations=(formation,))
    if world is None:
        level = replace(level, platforms=(), crates=())
    ticks = dice.between(0, level.duration_ticks)
    platforms = tuple(Surface.of(home, ticks) for home in level.platforms)
    terrain = Terrain(platforms, _pushed(level.crates, dice), ticks)
    state = State(0, level, (Player(0, LEFTMOST_X),), Phase.PLAY, terrain=terrain)
    return GAME.step(state, [0] * SEATS, ())[0]


def _pushed(places: Sequence[tuple[int, int]], dice: Dice) -> tuple[Crate, ...]:
    """All but the first end up on the floor, and stack where they meet."""
    crates = [Crate(*place) for place in places[: len(places) > 1]]
    for _ in places[len(crates) :]:
        x = (2 + dice.between(0, tuning.STAGE_WIDTH // tuning.CRATE_SIZE - 4)) * tuning.CRATE_SIZE
        tops = [c.top for c in crates if abs(c.x - x) < tuning.CRATE_SIZE]
        crates.append(Crate(x, max(tops, default=tuning.FLOOR_Y)))
    return tuple(crates)


def starts(state: State, floor_spacing: int) -> list[Player]:
    """Along the floor, both corners included, and on every platform, spring and crate."""
    floor = [Player(0, x) for x in (*range(LEFTMOST_X, RIGHTMOST_X, floor_spacing), RIGHTMOST_X)]
    perched = [
        Player(0, x, s.height(x), footing=n)
        for n, s in enumerate(state.platforms)
        for x in ((s.left + px(8), s.right - px(8)) if s.home.kind is Kind.SEESAW else (s.middle,))
        if s.solid
    ]
    perched += [Player(0, c.x, c.top, footing=n) for n, c in enumerate(state.crates, FIRST_CRATE)]
    return [
        player
        for player in floor + perched
        if not any(c.meets(player.x, player.middle_y, px(8)) for c in state.crates)
    ]


class Search:
    """Depth first. It keeps the CPU's elbow room, and does not count on holding a diamond back.

    With `uses_physics` the player tips seesaws, wears out platforms and pushes crates, as in the
    game. Without, the search is several times faster, and wrong wherever that matters.
    """

    def __init__(self, futures: Sequence[FutureTick], *, uses_physics: bool) -> None:
        self._futures, self._uses_physics = futures, uses_physics
        self._lanes: dict[tuple[int, int], FutureTick] = {}
        self._dead_ends: set[tuple[int, ...]] = set()

    def way_through(self, player: Player, terrain: Terrain) -> list[int] | None:
        """The buttons of each tick."""
        if self._uses_physics:
            self._dead_ends.clear()  # Another start leaves the parts elsewhere.
        waited = self._hold(player, terrain, 0, range(REACTION_TICKS))
        rest = self._from(*waited, REACTION_TICKS) if waited else None
        return None if rest is None else [0] * REACTION_TICKS + rest

    def _from(self, player: Player, terrain: Terrain, tick: int) -> list[int] | None:
        ticks = range(tick, min(tick + HOLD_TICKS, len(self._futures)))
        if not ticks:
            return []
        cell = tick, player.x // CELL, player.y // CELL, player.vy // px(4), player.jump_held
        if cell not in self._dead_ends:
            for buttons in CHOICES:
                moved = self._hold(player, terrain, buttons, ticks)
                if moved and (rest := self._from(*moved, ticks.stop)) is not None:
                    return [buttons] * len(ticks) + rest
            self._dead_ends.add(cell)
        return None

    def _hold(
        self, player: Player, terrain: Terrain, buttons: int, ticks: range
    ) -> tuple[Player, Terrain] | None:
        for tick in ticks:
            if self._uses_physics:
                moved = bodies.move(terrain, Floor.SAFE, [player], [buttons])
                player, terrain = moved.players[0], moved.terrain
            else:
                player = imagine(player, buttons, self._futures[tick].terrain)
            if self._near(tick, player.x // LANE).hurts(player):
                return None
        return player, terrain

    def _near(self, tick: int, lane: int) -> FutureTick:
        if (tick, lane) not in self._lanes:
            future = self._futures[tick]
            near = [h for h in future.hazards if abs(h.x // LANE - lane) <= 1]
            self._lanes[tick, lane] = future._replace(hazards=tuple(near))
        return self._lanes[tick, lane]


def is_unhurt(state: State, player: Player, press: Policy) -> bool:
    """Play the formation through with the game's own step, alone."""
    state = replace(state, players=(player,))
    while state.play_ticks < state.level.formations[0].end_ticks and not state.players[0].hits:
        state, _ = GAME.step(state, [press(state)] + [0] * (SEATS - 1), ())
        state = replace(state, items=())
    return not state.players[0].hits


def trapped(state: State, players: Sequence[Player]) -> Iterator[Player]:
    """Those for whom no way through is found and confirmed."""
    forecast = Forecast(replace(state, players=()))
    futures = [forecast[tick] for tick in range(state.level.formations[0].ticks - 1)]
    searches = [Search(futures, uses_physics=uses_physics) for uses_physics in (False, True)]
    for player in players:
        ways = (search.way_through(player, state.terrain) for search in searches)
        if not any(way and is_unhurt(state, player, _replay(way)) for way in ways):
            yield player


def _replay(way: Sequence[int]) -> Policy:
    return lambda state: way[state.play_ticks - 1]


def stand(state: State) -> int:
    return 0


def hop(state: State) -> int:
    player = state.players[0]
    return 0 if player.grounded and player.jump_held else JUMP


def cpu(seed: int) -> Policy:
    player, on_their_way = GAME.cpu(0, seed), deque([0] * CPU_DELAY_TICKS)

    def press(state: State) -> int:
        on_their_way.append(player.act(Sight(state, state, CPU_DELAY_TICKS)).buttons)
        return on_their_way.popleft()

    return press


POLICIES: dict[str, Callable[[int], Policy]] = {
    "standing": lambda seed: stand,
    "hopping": lambda seed: hop,
    "the CPU": cpu,
}


def stages(pattern: int, seed: int) -> Iterator[tuple[State, int]]:
    """Each with the spacing of its starts along the floor. Speeds and mirrors come by turns."""
    speeds = tuning.FORMATION_SPEED_PERCENTS
    for turn, speed in enumerate(speeds, seed):
        yield announced(Formation(pattern, turn % 2 == 1, speed)), px(156)
    for turn, world in enumerate(World, len(World) * (len(PATTERNS) * seed + pattern)):
        speed = speeds[-1] if turn % 2 else speeds[turn // 2 % (len(speeds) - 1)]
        yield announced(Formation(pattern, turn // 2 % 2 == 1, speed), world, turn), px(208)


def prove(pattern: int, seeds: Sequence[int], cards: Sequence[Card] = ()) -> tuple[int, int]:
    """How many starts have a way through for a player with these cards, and of how many."""
    failed = tried = 0
    for seed in seeds:
        for state, floor_spacing in stages(pattern, seed):
            state = holding(replace(state, players=tuple(starts(state, floor_spacing))), cards)
            tried += len(state.players)
            for player in trapped(state, state.players):
                failed += 1
                where, level = (player.x // tuning.PX, player.y // tuning.PX), state.level
                stage = level.world.value if level.platforms else "bare floor"
                print(
                    f"No way from {where}: {level.formations[0]}, {stage}, seed {seed}",
                    file=sys.stderr,
                )
    return tried - failed, tried


def unhurt_share(pattern: int, policy: Callable[[int], Policy]) -> float:
    """At the slowest speed, from every third start of a level of each world."""
    states = [announced(Formation(pattern, n % 2 == 1), w, pattern) for n, w in enumerate(World)]
    trials = [(state, player) for state in states for player in starts(state, px(208))][::3]
    return mean(is_unhurt(*trial, policy(n)) for n, trial in enumerate(trials))


def main() -> None:
    names = [pattern.__name__ for pattern in PATTERNS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--patterns", nargs="+", choices=names, default=names)
    parser.add_argument("--seeds", nargs="+", type=int, default=[0], help="each gives new levels")
    parser.add_argument("--cards", nargs="+", type=Card, default=[], help="held in the proof")
    parser.add_argument("--proof-only", action="store_true")
    args, is_fair = parser.parse_args(), True
    policies = {} if args.proof_only else POLICIES
    heads = "Grade", "Formation", "Starts with a way through", *(f"Unhurt, {p}" for p in policies)
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for pattern in map(names.index, args.patterns):
        passed, tried = prove(pattern, args.seeds, args.cards)
        grade = next(n for n, patterns in enumerate(GRADES, 1) if PATTERNS[pattern] in patterns)
        shares = (f"{unhurt_share(pattern, policy):.0%}" for policy in policies.values())
        cells = str(grade), Formation(pattern).name, f"{passed} of {tried}", *shares
        print(f"| {' | '.join(cells)} |", flush=True)
        is_fair = is_fair and passed == tried
    sys.exit(not is_fair)


if __name__ == "__main__":
    main()
