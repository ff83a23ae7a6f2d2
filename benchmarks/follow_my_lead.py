"""How often the CPU of Follow My Lead misses, and how long CPU players take over a match.

The figures are the same on every machine.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean, median

from level5.party import Dice, Order, Setup, Sight
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.cpu.memory import irregularity, recall
from minigames.follow_my_lead.rules.arrows import Arrows, Modifier, repertoire
from minigames.follow_my_lead.rules.state import Level, Mode, Options
from netcode import TICKS_PER_SECOND

LENGTHS = (4, 6, 8, 12)
BANDS = {"0": range(1), "1–39": range(1, 40), "40–69": range(40, 70), "70–100": range(70, 101)}


def sequences(length: int, dice: Dice) -> Iterator[Arrows]:
    """Each has its own liking for repeats, since uniform ones are hardly ever regular."""
    while True:
        repeats, sequence = dice.between(0, 100), [dice.pick(repertoire(False))]
        while len(sequence) < length:
            turn = 0 if dice.chance(repeats) else dice.pick((2, 4, 6))
            sequence.append(sequence[-1].turned(turn))
        yield tuple(sequence)


def by_irregularity(length: int, count: int, dice: Dice) -> list[list[Arrows]]:
    found: dict[str, list[Arrows]] = defaultdict(list)
    source = sequences(length, dice)
    while any(len(found[band]) < count for band in BANDS):
        score = irregularity(sequence := next(source))
        found[next(band for band, scores in BANDS.items() if score in scores)].append(sequence)
    return [found[band][:count] for band in BANDS]


def miss_rate(leads: list[Arrows], level: Level, dice: Dice) -> float:
    return mean(
        recall(lead, modifier, level, dice) != modifier.apply(lead)
        for lead in leads
        for modifier in Modifier
    )


def match_seconds(mode: Mode, players: int, seed: int) -> float:
    state = GAME.initial(Setup(seed, tuple(range(players)), Options(mode)))
    cpus, ticks = [GAME.cpu(seat, seed * players + seat) for seat in range(players)], 0
    while not GAME.is_over(state):
        orders = [
            Order(0, "", (seat,), command)
            for seat, cpu in enumerate(cpus)
            for command in cpu.act(Sight(state, state)).commands
        ]
        state, ticks = GAME.step(state, (), orders)[0], ticks + 1
    return ticks / TICKS_PER_SECOND


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sequences", type=int, default=1000, help="in each cell")
    parser.add_argument("--matches", type=int, default=20, help="in each row")
    args, dice = parser.parse_args(), Dice(1)
    leads = {length: by_irregularity(length, args.sequences, dice) for length in LENGTHS}
    print(f"| Level | Length | Irregularity {' | '.join(BANDS)} |\n|---|---|---|---|---|---|")
    for level in Level:
        for length in LENGTHS:
            rates = " | ".join(f"{miss_rate(band, level, dice):.0%}" for band in leads[length])
            print(f"| {level.value} | {length} | {rates} |")
    print("\n| Mode | Players | Shortest, s | Median, s | Longest, s |\n|---|---|---|---|---|")
    rows = [(Mode.DUEL, 2), (Mode.DUEL, 5), *((Mode.SPRINT, players) for players in range(2, 6))]
    for mode, players in rows:
        times = [match_seconds(mode, players, seed) for seed in range(args.matches)]
        spread = " | ".join(f"{figure(times):.0f}" for figure in (min, median, max))
        print(f"| {mode.value} | {players} | {spread} |")


if __name__ == "__main__":
    main()
