"""A small tracker: it reads the songs in assets/music, and turns one into a loop of samples."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, pairwise
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from level5.ui import assets
from level5.ui.audio import pcm, synth
from level5.ui.audio.pcm import SAMPLE_RATE, STEREO_FRAME_BYTES
from level5.ui.audio.synth import Layer, Recipe

BEATS_PER_BAR = 4

_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_NOTE = re.compile(r"([A-G]#?)(\d)")
_CHORD = re.compile(r"([A-G]#?)(m?)")
_DEGREES = {"1": 0, "3": 4, "5": 7, "8": 12, "10": 16, "12": 19}
_THIRDS = {"3", "10"}
_HOLD, _REST, _HIT = ".", "-", "x"


class Song(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/assets.md explains each field."""

    tempo: Annotated[int, Meta(ge=40, le=240)]
    order: Annotated[str, Meta(pattern=r"\S")]
    instruments: dict[str, Recipe]
    sections: dict[str, dict[str, str]]
    pan: dict[str, Annotated[float, Meta(ge=-1, le=1)]] = msgspec.field(default_factory=dict)

    @property
    def bar_samples(self) -> int:
        return round(BEATS_PER_BAR * 60 / self.tempo * SAMPLE_RATE)

    @property
    def chords(self) -> list[str]:
        """One for each bar of the whole song."""
        return [c for name in self.order.split() for c in self.sections[name]["chords"].split()]


class Note(NamedTuple):
    """`start` and `length` count samples. `pitch` counts semitones from C0; a rest has none."""

    start: int
    length: int
    pitch: int | None


def parse(file: str, text: str) -> Song:
    """Read a song. Raise `AssetError` at the first slip."""
    try:
        song = msgspec.convert(tomllib.loads(text), Song)
        _check(song)
    except (ValueError, msgspec.ValidationError) as error:
        raise assets.AssetError(f"{file}: {error}") from error
    return song


def notes(song: Song, instrument: str) -> list[Note]:
    """Return what an instrument plays, rests included, from the first bar to the last."""
    home = _pitch(song.instruments[instrument][0].notes)
    starts: list[tuple[int, int | None]] = [(0, None)]
    for bar, (chord, steps) in enumerate(zip(song.chords, _bars(song, instrument), strict=True)):
        for index, step in enumerate(steps):
            if step != _HOLD:
                start = (bar * len(steps) + index) * song.bar_samples // len(steps)
                starts.append((start, _read(step, chord, home)))
    starts.append((len(song.chords) * song.bar_samples, None))
    return [Note(at, end - at, pitch) for (at, pitch), (end, _) in pairwise(starts) if end > at]


def render(song: Song) -> bytes:
    """Return 16-bit stereo samples whose end runs on into their start."""
    mixed = bytearray(STEREO_FRAME_BYTES * len(song.chords) * song.bar_samples)
    for instrument, layers in song.instruments.items():
        played, home = notes(song, instrument), _pitch(layers[0].notes)
        pan = song.pan.get(instrument, 0.0)
        for layer in layers:
            semitones = _pitch(layer.notes) - home
            _add_layer(mixed, layer, played, semitones, -pan if layer.delay else pan)
    return bytes(mixed)


def _check(song: Song) -> None:
    if missing := set(song.order.split()) - song.sections.keys():
        raise ValueError(f"there is no section {min(missing)!r}")
    for name, section in song.sections.items():
        chords = section.get("chords", "").split()
        if not chords or not all(map(_CHORD.fullmatch, chords)):
            raise ValueError(f"{name} needs chords, such as 'C Am F# G'")
        for instrument in section.keys() - {"chords"}:
            if instrument not in song.instruments:
                raise ValueError(f"there is no instrument {instrument!r}")
            bars = section[instrument].split("|")
            if len(chords) % len(bars) or not all(map(str.split, bars)):
                raise ValueError(f"the bars of {instrument} do not fill {name} evenly")
    if unknown := song.pan.keys() - song.instruments.keys():
        raise ValueError(f"there is no instrument {min(unknown)!r}")
    if not song.instruments or not all(song.instruments.values()):
        raise ValueError("it needs instruments, each with a layer")
    if sum(layer.volume for layers in song.instruments.values() for layer in layers) > 1:
        raise ValueError("its volumes add up to more than 1, so it could clip")
    for instrument in song.instruments:
        notes(song, instrument)


def _bars(song: Song, instrument: str) -> Iterator[list[str]]:
    for name in song.order.split():
        section = song.sections[name]
        bars = cycle(section.get(instrument, _REST).split("|"))
        yield from (next(bars).split() for _ in section["chords"].split())


def _read(step: str, chord: str, home: int) -> int | None:
    if step == _REST:
        return None
    if step == _HIT:
        return home
    if step in _DEGREES:
        root = home + (_NAMES.index(chord.removesuffix("m")) - home) % 12
        return root + _DEGREES[step] - (step in _THIRDS and chord.endswith("m"))
    return _pitch(step)


def _pitch(note: str) -> int:
    match = _NOTE.fullmatch(note)
    if match is None or match[1] not in _NAMES:
        raise ValueError(f"{note!r} is not a note")
    return _NAMES.index(match[1]) + 12 * int(match[2])


def _add_layer(
    mixed: bytearray, layer: Layer, played: Sequence[Note], semitones: int, pan: float
) -> None:
    """Songs repeat their notes, so each is synthesised once."""

    @cache
    def sound(pitch: int, length: int) -> bytes:
        octave, semitone = divmod(pitch + semitones, 12)
        name, seconds = f"{_NAMES[semitone]}{octave}", length / SAMPLE_RATE
        mono = synth.render((replace(layer, notes=name, seconds=seconds, delay=0),))
        return pcm.panned(mono.tobytes(), pan)

    longest, delay = round(layer.seconds * SAMPLE_RATE), round(layer.delay * SAMPLE_RATE)
    for start, length, pitch in played:
        if pitch is None:
            continue
        samples = sound(pitch, min(length, longest))[: length * STEREO_FRAME_BYTES]
        # An echo that runs past the end is heard at the start, where the loop has gone by then.
        at = (start + delay) * STEREO_FRAME_BYTES % len(mixed)
        fitting = len(mixed) - at
        for first, part in ((at, samples[:fitting]), (0, samples[fitting:])):
            place = slice(first, first + len(part))
            mixed[place] = pcm.add(bytes(mixed[place]), part)
