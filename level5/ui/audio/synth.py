"""A small synthesiser: it turns the recipes in assets/sounds into 16-bit mono samples."""

import math
import operator
import random
import tomllib
from array import array
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from level5.ui import assets
from level5.ui.audio.pcm import SAMPLE_RATE

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_REST = "-"
_RELEASE_SECONDS = 0.004  # a wave that stops dead clicks
_VIBRATO_HERTZ = 9
_BLOCK = 16  # samples that share a pitch and a loudness: working those out is most of the cost
_CYCLE = 256
_PHASES = [index / _CYCLE for index in range(_CYCLE)]


def _overtones(*strengths: float) -> list[float]:
    """A wave with no corners. Those of a square fold back as grit, which tires in a melody."""
    wave = [
        sum(strength * math.sin(n * phase * math.tau) for n, strength in enumerate(strengths, 1))
        for phase in _PHASES
    ]
    peak = max(map(abs, wave))
    return [level / peak for level in wave]


@cache
def _waves() -> dict[str, list[float]]:
    return {
        "flute": _overtones(1, 0.2, 0.25, 0, 0.08),
        "reed": _overtones(1, 0.7, 0.35, 0, -0.2, -0.22, -0.14),
        "brass": _overtones(1, 0.55, 0.4, 0.3, 0.24, 0.18, 0.12, 0.08),
        "sine": [math.sin(phase * math.tau) for phase in _PHASES],
        "triangle": [4 * abs(phase - 0.5) - 1 for phase in _PHASES],
        "square": [1 if phase < 0.5 else -1 for phase in _PHASES],
        "pulse": [1 if phase < 0.25 else -1 / 3 for phase in _PHASES],
        "saw": [2 * phase - 1 for phase in _PHASES],
        "noise": [
            level
            for level in random.Random(5).choices((-1, -0.5, 0.5, 1), k=2048)
            for _ in range(_CYCLE // 4)
        ],
    }


Share = Annotated[float, Meta(ge=0, le=1)]


class Layer(Struct, frozen=True, forbid_unknown_fields=True):
    """One voice of a sound: a run of notes of equal length. docs/assets.md explains each field."""

    wave: Literal["sine", "triangle", "square", "pulse", "saw", "noise", "flute", "reed", "brass"]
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
        end = start + len(samples)
        mixed += [0.0] * (end - len(mixed))
        mixed[start:end] = map(operator.add, mixed[start:end], samples)
    # Turning a loud mix down keeps its sound, where clipping would crackle.
    gain = 32767 / max(1.0, max(map(abs, mixed), default=0))
    return array("h", [int(sample * gain) for sample in mixed])


def _hertz(note: str) -> float:
    above_a4 = _SEMITONES[note[0]] + ("#" in note) + 12 * (int(note[-1]) - 4) - 9
    return 440 * 2 ** (above_a4 / 12)


def _note(layer: Layer, note: str) -> list[float]:
    blocks = max(1, round(layer.seconds * SAMPLE_RATE / _BLOCK))
    if note == _REST:
        return [0.0] * blocks * _BLOCK
    wave, pitch = _waves()[layer.wave], _hertz(note) * _CYCLE / SAMPLE_RATE
    length, openness = len(wave), 1 - layer.muffle
    samples = []
    phase = level = 0.0
    for block in range(blocks):
        done = block / blocks
        age, left = done * layer.seconds, (blocks - 1 - block) / blocks * layer.seconds
        bend = layer.slide * done + layer.vibrato * math.sin(age * _VIBRATO_HERTZ * math.tau)
        step = pitch * 2 ** (bend / 12)
        edges = min(1.0, age / layer.attack, left / _RELEASE_SECONDS)
        gain = layer.volume * edges * (1 - done) ** layer.decay
        for _ in range(_BLOCK):
            phase += step
            level += (wave[int(phase) % length] - level) * openness
            samples.append(level * gain)
    return samples
