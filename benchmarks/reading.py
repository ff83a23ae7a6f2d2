"""That reading takes linear time, whatever the text: four times as much may take six times as long.

It exits with 1 if one takes longer.
"""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from timeit import repeat

from minigames.othello.gtp import Engine
from minigames.othello.records.reading import read_text
from minigames.othello.records.record import RecordError
from minigames.wavelength.decks.reader import parse
from minigames.wavelength.decks.rows import DeckError

SIZE = 20_000
MOST_RATIO = 6
PIECES = ('[a "', "[a", "(", "()", "{", "; a", "1", "a", " ", "-", "\\", "(;GM[", "(;B[]", "F5\n")

READERS: dict[str, Callable[[str], object]] = {
    "records": read_text,
    "GTP": lambda text: list(Engine(1, 0).serve([f"komi {text}x"])),
    "decks": parse,
}


def seconds(reader: Callable[[str], object], piece: str, size: int) -> float:
    text = piece * (size // len(piece))

    def read() -> None:
        with suppress(RecordError, DeckError):
            reader(text)

    return min(repeat(read, timer=time.process_time, number=1, repeat=3))


def main() -> int:
    worst = 0.0
    for name, reader in READERS.items():
        times = {p: (seconds(reader, p, SIZE), seconds(reader, p, 4 * SIZE)) for p in PIECES}
        ratio, piece = max((long / short, piece) for piece, (short, long) in times.items())
        slowest = max(short for short, _ in times.values())
        print(f"{name}: {ratio:.1f} times as long for {piece!r}; 20 kB in {slowest * 1000:.0f} ms")
        worst = max(worst, ratio)
    return worst > MOST_RATIO


if __name__ == "__main__":
    sys.exit(main())
