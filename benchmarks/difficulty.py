"""How hard LEVEL 5 is for CPU teams, and that no lazy way to play it works.

Team N plays seed N, with two ticks of input delay. The figures are the same on every machine. It
exits with 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from statistics import mean, median

from msgspec.structs import replace

from benchmarks.lazy_players import POLICIES, LazyPlayer
from level5.party import SEATS, Cpu, Setup, Sight
from level5.platformer import GAME
from level5.platformer.cpu.player import LAPSE_PERCENTS, PlatformerCpu
from level5.platformer.game import Options
from level5.platformer.rules import cues
from level5.platformer.rules.boss import Movement, design
from level5.platformer.rules.state import Mode, Phase, Skill, State
from level5.platformer.rules.tuning import LEVELS_PER_CYCLE
from netcode import TICKS_PER_SECOND

DELAY_TICKS = 2
PAIR = 2
TWO_CYCLES = 2 * LEVELS_PER_CYCLE
LONGEST_FIGHT_TICKS = 600 * TICKS_PER_SECOND

MOST_LAZY_WINS = 0.10
PAIRS_PAST_THE_BOSS = 0.40, 0.70
MOST_SPREAD = 0.25
MOST_HITS_OF_A_KIND = 0.40
LEAST_TIME_ALIVE = 0.75


@dataclass
class Attempt:
    """One team on one level."""

    level: int
    passed: bool = False
    ticks: int = 0
    hits: Counter[str] = field(default_factory=Counter)
    first_seat_alive_ticks: int = 0


class Run:
    def __init__(self, state: State, cpus: Sequence[Cpu[State]]) -> None:
        self.state, self._cpus = state, cpus
        self._on_their_way = deque([[0] * SEATS] * DELAY_TICKS)

    def play_level(self) -> Attempt:
        """Until the next level is set, or the match is over."""
        attempt = Attempt(self.state.level.number)
        while self.state.phase is not Phase.OVER and self.state.level.number == attempt.level:
            sight = Sight(self.state, self.state, DELAY_TICKS)
            buttons = [cpu.act(sight).buttons for cpu in self._cpus]
            self._on_their_way.append(buttons + [0] * (SEATS - len(buttons)))
            self.state, seen = GAME.step(self.state, self._on_their_way.popleft(), ())
            players = self.state.players
            attempt.hits.update(players[cue.entity].hit_by for cue in seen if cue.kind == cues.HIT)
            if self.state.phase is Phase.PLAY:
                attempt.ticks += 1
                attempt.first_seat_alive_ticks += players[0].alive
            assert attempt.ticks < LONGEST_FIGHT_TICKS, f"seed {self.state.seed} never ends"
        attempt.passed = bool(self.state.living)
        return attempt

    def play_to(self, last_level: int) -> Iterator[Attempt]:
        while self.state.phase is not Phase.OVER and self.state.level.number <= last_level:
            yield self.play_level()


def start(seed: int, players: int, **options: object) -> State:
    return GAME.initial(Setup(seed, tuple(range(players)), Options(seed=seed, **options)))


def lazy_fight(policy: str, movement: Movement, players: int, seed: int) -> Attempt:
    state = start(seed, players, level=LEVELS_PER_CYCLE, levels=1, boss=movement)
    for player in state.players:
        state = state.with_gear(player, powerup=POLICIES[policy].powerup)
    return Run(state, [LazyPlayer(seat, POLICIES[policy]) for seat in range(players)]).play_level()


def stock_match(players: int, seed: int) -> tuple[list[Attempt], dict[Movement, Attempt]]:
    """Two cycles. A pair also meets the first boss as he would be with each other movement."""
    run = Run(start(seed, players), [GAME.cpu(seat, seed) for seat in range(players)])
    attempts, fights = list(run.play_to(LEVELS_PER_CYCLE - 1)), {}
    if players != PAIR or not attempts[-1].passed:
        return [*attempts, *run.play_to(TWO_CYCLES)], fights
    for movement in Movement:
        fork, shift = deepcopy(run), design.shift_to(movement, seed, 1)
        fork.state = replace(fork.state, boss_shift=shift)
        fights[movement] = fork.play_level()
        if not shift:
            attempts += [fights[movement], *fork.play_to(TWO_CYCLES)]
    return attempts, fights


def party_match(players: int, seed: int) -> list[Attempt]:
    """The first seat is weak, and the others are stock."""
    cpus = [PlatformerCpu(0, seed, LAPSE_PERCENTS[Skill.WEAK])]
    cpus += [PlatformerCpu(seat, seed) for seat in range(1, players)]
    return list(Run(start(seed, players, mode=Mode.PARTY), cpus).play_to(TWO_CYCLES))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def report_lazy(pool: Executor, seeds: range, teams: Sequence[int]) -> Iterator[str]:
    print_head(f"Bosses beaten, of {len(seeds)}, by teams of {teams}", *(m.value for m in Movement))
    for policy in POLICIES:
        cells = []
        for movement in Movement:
            fights = [pool.map(partial(lazy_fight, policy, movement, n), seeds) for n in teams]
            wins = [sum(fight.passed for fight in row) for row in fights]
            cells.append(", ".join(map(str, wins)))
            if max(wins) >= MOST_LAZY_WINS * len(seeds):
                yield f'"{policy}" beats too many {movement.value}s'
        print_row(policy, *cells)


def report_stock(pool: Executor, seeds: range, teams: Sequence[int]) -> Iterator[str]:
    matches = {size: list(pool.map(partial(stock_match, size), seeds)) for size in teams}
    print_head("Stock teams past level", *map(str, range(1, TWO_CYCLES + 1)))
    for size, played in matches.items():
        passed = Counter(a.level for attempts, _ in played for a in attempts if a.passed)
        print_row(f"of {size}", *(f"{passed[n + 1] / len(seeds):.0%}" for n in range(TWO_CYCLES)))

    if PAIR in matches:
        yield from report_pairs([fights for _, fights in matches[PAIR]])

    print_head("Hits over two cycles", "All", "The commonest kinds")
    for size, played in matches.items():
        hits = sum((a.hits for attempts, _ in played for a in attempts), Counter[str]())
        kinds = [f"{kind} {count / hits.total():.0%}" for kind, count in hits.most_common(6)]
        print_row(f"teams of {size}", hits.total(), ", ".join(kinds))
        if max(hits.values()) >= MOST_HITS_OF_A_KIND * hits.total():
            yield f"one kind does too many of the hits on teams of {size}"


def report_pairs(pairs: Sequence[dict[Movement, Attempt]]) -> Iterator[str]:
    print_head("First boss", "Pairs past him", "Median win, s", "Wins of 60 to 120 s")
    shares = []
    for movement in Movement:
        fights = [pair[movement] for pair in pairs if pair]
        wins = [fight.ticks / TICKS_PER_SECOND for fight in fights if fight.passed]
        shares.append(len(wins) / len(pairs))
        usual = f"{sum(60 <= seconds <= 120 for seconds in wins)} of {len(wins)}"
        print_row(movement.value, f"{shares[-1]:.0%}", f"{median(wins or [0]):.0f}", usual)
    if not PAIRS_PAST_THE_BOSS[0] <= mean(shares) <= PAIRS_PAST_THE_BOSS[1]:
        yield "too many pairs, or too few, get past the first boss"
    if max(shares) - min(shares) > MOST_SPREAD:
        yield "the movements are too far apart"


def report_party(pool: Executor, seeds: range, teams: Sequence[int]) -> Iterator[str]:
    print_head("The weak player in Party", "Alive", "In boss fights", "Teams past the first boss")
    for size in (size for size in teams if size > 1):
        attempts = [a for match in pool.map(partial(party_match, size), seeds) for a in match]
        fights = [attempt for attempt in attempts if attempt.level % LEVELS_PER_CYCLE == 0]
        alive, in_fights = (
            sum(a.first_seat_alive_ticks for a in some) / max(1, sum(a.ticks for a in some))
            for some in (attempts, fights)
        )
        past = sum(fight.passed for fight in fights if fight.level == LEVELS_PER_CYCLE) / len(seeds)
        print_row(f"in a team of {size}", f"{alive:.0%}", f"{in_fights:.0%}", f"{past:.0%}")
        if alive < LEAST_TIME_ALIVE:
            yield f"the weak player of {size} is a ghost for too long"


Report = Callable[[Executor, range, Sequence[int]], Iterator[str]]
"""It prints its tables, and yields the targets that were missed."""
REPORTS: dict[str, Report] = {"lazy": report_lazy, "stock": report_stock, "party": report_party}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=REPORTS, default=list(REPORTS))
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--players", type=int, nargs="+", default=[1, 2, 5], help="team sizes")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    with ProcessPoolExecutor() as pool:
        missed = [miss for name in args.only for miss in REPORTS[name](pool, seeds, args.players)]
    print(f"\nMissed: {'; '.join(missed) or 'nothing'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
