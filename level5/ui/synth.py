"""A small synthesiser: it turns the recipes in assets/sounds into 16-bit mono samples."""

import math
import random
import tomllib
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from level5.ui import assets

SAMPLE_RATE = 22050

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_REST = "-"
_RELEASE_SECONDS = 0.004  # a wave that stops dead clicks
_NOISE = random.Random(5).choices((-1.0, -0.5, 0.5, 1.0), k=4096)
_WAVES: dict[str, Callable[[float], float]] = {
    "sine": lambda phase: math.sin(phase * math.tau),
    "triangle": lambda phase: 4 * abs(phase % 1 - 0.5) - 1,
    "square": lambda phase: 1 if phase % 1 < 0.5 else -1,
    "pulse": lambda phase: 1 if phase % 1 < 0.25 else -1 / 3,
    "saw": lambda phase: 2 * (phase % 1) - 1,
    "noise": lambda phase: _NOISE[int(phase * 4) % len(_NOISE)],
}

Share = Annotated[float, Meta(ge=0, le=1)]


class Layer(Struct, frozen=True, forbid_unknown_fields=True):
    """One voice of a sound: a run of notes of equal length. docs/assets.md explains each field."""

    wave: Literal["sine", "triangle", "square", "pulse", "saw", "noise"]
    notes: Annotated[str, Meta(pattern=r"^([A-G]#?\d|-)( ([A-G]#?\d|-))*$")]
    seconds: Annotated[float, Meta(gt=0, le=10)]
    volume: Share = 0.3
    delay: Annotated[float, Meta(ge=0, le=10)] = 0.0
    attack: Annotated[float, Meta(gt=0)] = 0.002
    decay: Annotated[float, Meta(ge=0)] = 1.0
    slide: float = 0.0
    vibrato: float = 0.0
    muffle: Annotated[float, Meta(ge=0, lt=1)] = 0.3


Recipe = tuple[Layer, ...]


@cache
def recipes() -> Mapping[str, Recipe]:
    """Return every recipe under assets/sounds, by name."""
    return parse(assets.sources("sounds", ".toml"))


def parse(sources: Iterable[tuple[str, str]]) -> dict[str, Recipe]:
    """Read recipes from (file name, text) pairs. Raise `AssetError` at the first slip."""
    found: dict[str, Recipe] = {}
    for file, text in sources:
        try:
            more = msgspec.convert(tomllib.loads(text), dict[str, Recipe])
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
            raise assets.AssetError(f"{file}: {error}") from error
        if taken := more.keys() & found.keys():
            raise assets.AssetError(f"{file}: the name {min(taken)!r} is taken")
        found |= more
    return found


def render(recipe: Recipe) -> "array[int]":
    """Mix the layers of a recipe."""
    mixed: list[float] = []
    for layer in recipe:
        start = round(layer.delay * SAMPLE_RATE)
        samples = [sample for note in layer.notes.split() for sample in _note(layer, note)]
        mixed += [0.0] * (start + len(samples) - len(mixed))
        for index, sample in enumerate(samples, start):
            mixed[index] += sample
    return array("h", [round(32767 * max(-1.0, min(1.0, sample))) for sample in mixed])


def _hertz(note: str) -> float:
    above_a4 = _SEMITONES[note[0]] + ("#" in note) + 12 * (int(note[-1]) - 4) - 9
    return 440 * 2 ** (above_a4 / 12)


def _note(layer: Layer, note: str) -> Iterator[float]:
    count = round(layer.seconds * SAMPLE_RATE)
    if note == _REST:
        yield from [0.0] * count
        return
    wave, step = _WAVES[layer.wave], _hertz(note) / SAMPLE_RATE
    attack, release = layer.attack * SAMPLE_RATE, _RELEASE_SECONDS * SAMPLE_RATE
    wobble = 9 * math.tau / SAMPLE_RATE
    phase = level = 0.0
    for index in range(count):
        done = index / count
        phase += step * 2 ** ((layer.slide * done + layer.vibrato * math.sin(index * wobble)) / 12)
        level += (wave(phase) - level) * (1 - layer.muffle)
        edges = min(1.0, index / attack, (count - 1 - index) / release)
        yield level * layer.volume * edges * (1 - done) ** layer.decay
