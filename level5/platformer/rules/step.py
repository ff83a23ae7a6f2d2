"""One tick of a match."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from level5.platformer.rules import contact, cues, layout, motion, roster, spawning, tuning
from level5.platformer.rules.fields import tick_up
from level5.platformer.rules.hazards import AnyHazard
from level5.platformer.rules.level import Floor
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from netcode import TICKS_PER_SECOND, Cue

_FLOOR_CUES: Final = {
    Floor.WARNING: cues.FLOOR_WARNING,
    Floor.RED: cues.FLOOR_RED,
    Floor.COOLING: cues.FLOOR_SAFE,
}


def step(state: State, buttons: Sequence[int]) -> tuple[State, list[Cue]]:
    """The next state and its cues. `buttons` has an entry for every seat."""
    out: list[Cue] = []
    if state.phase is Phase.READY and state.phase_ticks == 0:
        out.append(Cue(cues.LEVEL, state.level.number, wait_for_seal=True))
    state = _move(state, buttons, out)
    match state.phase:
        case Phase.READY | Phase.PLAY if not state.living:
            state = _game_over(state, out)
        case Phase.READY if state.phase_ticks >= tuning.READY_TICKS:
            out.append(Cue(cues.GO, state.level.number))
            state = _enter(state, Phase.PLAY)
        case Phase.PLAY:
            state = _play(state, out)
        case Phase.CLEARED if state.phase_ticks >= tuning.CLEARED_TICKS:
            state = _next_level(state, out)
    return state, out


def _move(state: State, buttons: Sequence[int], out: list[Cue]) -> State:
    """Everything moves in every phase: the stage never freezes."""
    living = state.living
    players, hazards = motion.move(state.platforms, living, buttons, state.hazards)
    by_seat = {player.seat: player for player in state.players}
    for before, player in zip(living, players, strict=True):
        out += _player_cues(before, player)
        by_seat[player.seat] = replace(
            player,
            since_hit_ticks=tick_up(player.since_hit_ticks),
            since_heal_ticks=tick_up(player.since_heal_ticks),
        )
    out += _hazard_cues(state.hazards, hazards)
    return replace(
        state,
        phase_ticks=tick_up(state.phase_ticks),
        players=tuple(by_seat.values()),
        hazards=tuple(filter(None, hazards)),
        items=tuple(filter(None, [item.moved() for item in state.items])),
    )


def _play(state: State, out: list[Cue]) -> State:
    state = spawning.spawn(state, out)
    state = replace(state, play_ticks=tick_up(state.play_ticks))
    out += _clock_cues(state)
    state = contact.touch(state, out)
    if not state.living:
        return _game_over(state, out)
    return state if state.ticks_left else _clear(state, out)


def _clear(state: State, out: list[Cue]) -> State:
    cleared = min(state.levels_cleared + 1, tuning.LAST_LEVEL)
    state = replace(state, hazards=(), items=(), levels_cleared=cleared)
    kind = cues.VICTORY if state.won else cues.CLEARED
    out.append(Cue(kind, state.level.number, wait_for_seal=True))
    return _enter(state, Phase.OVER if state.won else Phase.CLEARED)


def _next_level(state: State, out: list[Cue]) -> State:
    level = layout.generate(state.seed, min(state.level.number + 1, tuning.LAST_LEVEL))
    players = tuple(p if p.alive else roster.returned(p) for p in state.players)
    out += (
        Cue(cues.RETURN, now.seat, level.number, wait_for_seal=True, data=(now.x, now.y))
        for before, now in zip(state.players, players, strict=True)
        if not before.alive
    )
    return _enter(replace(state, level=level, players=players, play_ticks=0), Phase.READY)


def _game_over(state: State, out: list[Cue]) -> State:
    out.append(Cue(cues.GAME_OVER, state.level.number, wait_for_seal=True))
    return _enter(state, Phase.OVER)


def _enter(state: State, phase: Phase) -> State:
    return replace(state, phase=phase, phase_ticks=0)


def _player_cues(before: Player, now: Player) -> Iterator[Cue]:
    if now.jumps != before.jumps:
        yield Cue(cues.JUMP, now.seat, now.jumps, data=(before.x, before.y))
    if now.drops != before.drops:
        yield Cue(cues.DROP, now.seat, now.drops, data=(before.x, before.y))
    if now.landings != before.landings:
        yield Cue(cues.LAND, now.seat, now.landings, data=(now.x, now.y, max(0, -before.vy)))


def _hazard_cues(old: Sequence[AnyHazard], new: Sequence[AnyHazard | None]) -> Iterator[Cue]:
    for before, now in zip(old, new, strict=True):
        if now is None:
            continue
        if now.bounces != before.bounces:
            yield Cue(cues.BOUNCE, now.id, now.bounces, data=(now.x, now.y))
        elif before.warning_ticks and not now.warning_ticks:
            yield Cue(cues.WAKE, now.id, data=(now.x, now.y))


def _clock_cues(state: State) -> Iterator[Cue]:
    level = state.level
    floor, floor_ticks = level.floor_at(state.play_ticks)
    if floor_ticks == 0 and floor in _FLOOR_CUES:
        spell = sum(start <= state.play_ticks for start in level.floor_warnings)
        yield Cue(_FLOOR_CUES[floor], level.number, spell)
    seconds_left, rest = divmod(state.ticks_left, TICKS_PER_SECOND)
    if rest == 0 and 0 < seconds_left <= tuning.COUNTDOWN_SECONDS:
        yield Cue(cues.COUNTDOWN, level.number, seconds_left)
