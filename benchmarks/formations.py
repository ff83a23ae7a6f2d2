"""Whether every formation can be passed, and how the lazy and the CPU fare in each.

A search finds buttons that a person could press, and the game's own step confirms them. It does so
at every speed and mirrored too: from all across a bare floor, and from the floor and every platform
of a generated level. The exit status is 1 if any start has no way through.
"""

import argparse
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from msgspec.structs import replace

from level5.party import SEATS, Sight
from level5.platformer import GAME
from level5.platformer.cpu.forecast import Forecast, FutureTick, imagine
from level5.platformer.rules import generator, tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.formations import PATTERNS, Formation
from level5.platformer.rules.player import Player
from level5.platformer.rules.player_movement import LEFTMOST_X, RIGHTMOST_X
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.terrain import Terrain
from level5.platformer.rules.tuning import px

REACTION_TICKS = tuning.seconds(0.5)
HOLD_TICKS = tuning.seconds(0.2)
"""The buttons change no more often than this."""
CHOICES = tuple(side | other for other in (0, DOWN, JUMP) for side in (0, LEFT, RIGHT))
CELL = px(16)
LANE = px(32)
CPU_DELAY_TICKS = 2
POLICY_LEVELS = 4

Policy = Callable[[State], int]
"""The buttons of seat 0."""


def announced(formation: Formation, seed: int | None = None) -> State:
    """The formation has just been announced, on a level 4 of this seed or else on a bare floor."""
    level = generator.generate(seed or 0, 4)
    platforms = () if seed is None else level.platforms
    level = replace(level, platforms=platforms, floor_warnings=(), formations=(formation,))
    level = replace(level, crates=() if seed is None else level.crates)
    state = State(0, level, (Player(0, LEFTMOST_X),), Phase.PLAY, terrain=Terrain.of(level))
    return GAME.step(state, [0] * SEATS, ())[0]


def starts(state: State, floor_spacing: int) -> list[Player]:
    """Along the floor, both corners included, and in the middle of every platform."""
    floor = [Player(0, x) for x in (*range(LEFTMOST_X, RIGHTMOST_X, floor_spacing), RIGHTMOST_X)]
    return floor + [
        Player(0, s.middle, s.y, footing=n) for n, s in enumerate(state.platforms) if s.solid
    ]


class Search:
    """Depth first. It keeps the CPU's elbow room, and does not count on holding a diamond back."""

    def __init__(self, state: State) -> None:
        forecast = Forecast(replace(state, players=()))
        self._futures = [forecast[tick] for tick in range(state.level.formations[0].ticks - 1)]
        self._lanes: dict[tuple[int, int], FutureTick] = {}
        self._dead_ends: set[tuple[int, ...]] = set()

    def way_through(self, player: Player) -> list[int] | None:
        """The buttons of each tick."""
        waited = self._hold(player, 0, range(REACTION_TICKS))
        rest = self._from(waited, REACTION_TICKS) if waited else None
        return None if rest is None else [0] * REACTION_TICKS + rest

    def _from(self, player: Player, tick: int) -> list[int] | None:
        ticks = range(tick, min(tick + HOLD_TICKS, len(self._futures)))
        if not ticks:
            return []
        cell = tick, player.x // CELL, player.y // CELL, player.vy // px(4), player.jump_held
        if cell not in self._dead_ends:
            for buttons in CHOICES:
                moved = self._hold(player, buttons, ticks)
                if moved and (rest := self._from(moved, ticks.stop)) is not None:
                    return [buttons] * len(ticks) + rest
            self._dead_ends.add(cell)
        return None

    def _hold(self, player: Player, buttons: int, ticks: range) -> Player | None:
        for tick in ticks:
            player = imagine(player, buttons, self._futures[tick].terrain)
            if self._near(tick, player.x // LANE).hurts(player):
                return None
        return player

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
    search = Search(state)
    for player in players:
        way = search.way_through(player)
        if way is None or not is_unhurt(state, player, _replay(way)):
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


def prove(pattern: int, speeds: Sequence[int]) -> tuple[int, int]:
    """How many starts have a way through, and of how many."""
    failed = tried = 0
    for index, (speed, mirrored) in enumerate(product(speeds, (False, True))):
        formation = Formation(pattern, mirrored, speed)
        for seed, floor_spacing in (None, px(48)), (8 * pattern + index, px(156)):
            state = announced(formation, seed)
            players = starts(state, floor_spacing)
            tried += len(players)
            for player in trapped(state, players):
                failed += 1
                where = player.x // tuning.PX, player.y // tuning.PX
                print(f"No way from {where}: {formation}, seed {seed}", file=sys.stderr)
    return tried - failed, tried


def unhurt_share(pattern: int, policy: Callable[[int], Policy]) -> float:
    """At the slowest speed, over the starts of a few levels."""
    states = [announced(Formation(pattern, seed % 2 == 1), seed) for seed in range(POLICY_LEVELS)]
    trials = [(state, player) for state in states for player in starts(state, px(156))]
    return sum(is_unhurt(*trial, policy(n)) for n, trial in enumerate(trials)) / len(trials)


def main() -> None:
    names = [pattern.__name__ for pattern in PATTERNS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--patterns", nargs="+", choices=names, default=names)
    parser.add_argument("--speeds", nargs="+", type=int, default=tuning.FORMATION_SPEED_PERCENTS)
    parser.add_argument("--proof-only", action="store_true")
    args, is_fair = parser.parse_args(), True
    policies = {} if args.proof_only else POLICIES
    heads = "Formation", "Starts with a way through", *(f"Unhurt, {name}" for name in policies)
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for pattern in map(names.index, args.patterns):
        passed, tried = prove(pattern, args.speeds)
        shares = (f"{unhurt_share(pattern, policy):.0%}" for policy in policies.values())
        cells = Formation(pattern).name, f"{passed} of {tried}", *shares
        print(f"| {' | '.join(cells)} |", flush=True)
        is_fair = is_fair and passed == tried
    sys.exit(not is_fair)


if __name__ == "__main__":
    main()
