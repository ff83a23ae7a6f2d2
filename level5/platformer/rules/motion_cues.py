"""The cues of a tick's motion, found by comparing each thing with itself a tick before."""

from collections.abc import Iterator, Sequence

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.hazards import AnyHazard
from level5.platformer.rules.level import Kind
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import Terrain
from netcode import Cue


def of_player(before: Player, now: Player) -> Iterator[Cue]:
    if now.jumps != before.jumps:
        kind = cues.AIR_JUMP if now.air_jumped and not before.air_jumped else cues.JUMP
        yield Cue(kind, now.seat, now.jumps, data=(before.x, before.y))
    if now.drops != before.drops:
        yield Cue(cues.DROP, now.seat, now.drops, data=(before.x, before.y))
    if now.launches != before.launches:
        yield Cue(cues.LAUNCH, now.seat, now.launches, data=(now.x, now.y))
    elif now.landings != before.landings:
        yield Cue(cues.LAND, now.seat, now.landings, data=(now.x, now.y, max(0, -before.vy)))


def of_hazards(old: Sequence[AnyHazard], new: Sequence[AnyHazard | None]) -> Iterator[Cue]:
    for before, now in zip(old, new, strict=True):
        if now is None:
            continue
        if now.bounces != before.bounces:
            yield Cue(cues.BOUNCE, now.id, now.bounces, data=(now.x, now.y))
        elif before.warning_ticks and not now.warning_ticks:
            yield Cue(cues.WAKE, now.id, data=(now.x, now.y))


def of_terrain(old: Terrain, new: Terrain) -> Iterator[Cue]:
    """Each is named by its stretch of time: a rollback may shift it by a few ticks."""
    stretch = new.ticks // tuning.seconds(0.5)
    for index, (before, now) in enumerate(zip(old.platforms, new.platforms, strict=False)):
        if now is before or now.home.kind is Kind.REFUGE:
            continue
        if now.solid != before.solid:
            kind = cues.RESTORE if now.solid else cues.CRUMBLE
        elif now.worn_ticks and not before.worn_ticks:
            kind = cues.CRACK
        elif abs(before.spin) > tuning.LOUD_SPIN and not now.spin:
            kind = cues.TILT
        else:
            continue
        yield Cue(kind, index, stretch, data=(now.middle, now.y))
    for index, (was, crate) in enumerate(zip(old.crates, new.crates, strict=False)):
        if abs(crate.vx - was.vx) + abs(crate.vy - was.vy) > tuning.LOUD_KNOCK:
            yield Cue(cues.THUD, index, stretch, data=(crate.x, crate.y))
