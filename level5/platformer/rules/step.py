"""One tick of a match."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from level5.platformer.rules import (
    bodies,
    contact,
    crates,
    cues,
    decision,
    friends,
    generator,
    ghosts,
    motion_cues,
    roster,
    spawning,
    swatted_balls,
    tuning,
    use_button,
)
from level5.platformer.rules.boss import damage, fight
from level5.platformer.rules.cards import perks, voting
from level5.platformer.rules.fields import tick_up
from level5.platformer.rules.level import Floor
from level5.platformer.rules.powerups import TOOLS
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.terrain import FLOOR, Terrain
from level5.platformer.rules.versus import rounds, shoves
from netcode import TICKS_PER_SECOND, Cue

_FLOOR_CUES: Final = {
    Floor.WARNING: cues.FLOOR_WARNING,
    Floor.RED: cues.FLOOR_RED,
    Floor.COOLING: cues.FLOOR_SAFE,
}


def step(state: State, buttons: Sequence[int]) -> tuple[State, list[Cue]]:
    """The next state and its cues. `buttons` has an entry for every seat."""
    out: list[Cue] = []
    if state.phase_ticks == 0:
        state = _open(state, out)
    if state.versus:
        buttons = rounds.heeded(state, buttons)
    state = _move(use_button.work(state, buttons, out), buttons, out)
    for tool in TOOLS.values():
        state = tool.act(state, out)
    if state.phase is Phase.PLAY:
        state = swatted_balls.strike(state, out)
        state = shoves.act(state, out) if state.versus else state
    elif state.items:
        state = contact.take_items(state, out)
    state = ghosts.play(state, buttons, out)
    match state.phase:
        case Phase.READY | Phase.PLAY if state.versus and not state.living:
            state = rounds.judge(state, state.versus, out)
        case Phase.CARD | Phase.VOTE | Phase.READY | Phase.PLAY if not state.living:
            state = _game_over(state, out)
        case Phase.CARD if state.phase_ticks >= tuning.CARD_TICKS:
            state = _enter(state, Phase.VOTE if state.vote else Phase.READY)
        case Phase.VOTE if state.vote:
            state = voting.play(state, state.vote, buttons, out)
        case Phase.READY if state.phase_ticks >= state.level.ready_ticks:
            out.append(Cue(cues.GO, state.level.number))
            state = _enter(state, Phase.PLAY)
        case Phase.READY:
            state = spawning.arm(state, out)
        case Phase.PLAY:
            state = _play(state, out)
        case Phase.CLEARED if state.phase_ticks >= state.level.cleared_ticks:
            state = _next_level(state, out)
    if state.crates:  # A return, a bounce or a new level may have put someone in one.
        players = [crates.freed(p, state.crates) if p.hit_points else p for p in state.players]
        state = replace(state, players=tuple(players))
    return state, out


def _open(state: State, out: list[Cue]) -> State:
    """A phase is announced in its first tick, since a match begins in one with no step before."""
    if state.phase is Phase.CARD:
        out.append(Cue(cues.CARD, state.level.number, wait_for_seal=True))
    elif state.phase is Phase.VOTE:
        out.append(Cue(cues.VOTE, state.level.number, wait_for_seal=True))
    elif state.phase is Phase.READY:
        state = perks.open_level(state) if state.level.cards else state
        out.append(Cue(cues.LEVEL, state.level.number, wait_for_seal=True))
        if state.level.has_boss:
            return fight.enter(state, out)
    return state


def _move(state: State, buttons: Sequence[int], out: list[Cue]) -> State:
    """Everything moves in every phase: the stage never freezes."""
    living, terrain = state.living, state.terrain
    moved = bodies.move(state.terrain, state.floor, living, buttons, state.hazards, state.boss)
    by_seat = {player.seat: player for player in state.players}
    players, bounces = friends.bounce(living, moved.players)
    for before, player in zip(living, players, strict=True):
        out += motion_cues.of_player(before, player)
        by_seat[player.seat] = replace(
            player,
            since_hit_ticks=tick_up(player.since_hit_ticks),
            since_heal_ticks=tick_up(player.since_heal_ticks),
            camp_ticks=tick_up(player.camp_ticks),
            grace_ticks=max(0, player.grace_ticks - 1),
            since_shove_ticks=tick_up(player.since_shove_ticks),
            stomp_ticks=max(0, player.stomp_ticks - 1),
        )
    out += motion_cues.of_hazards(state.hazards, moved.hazards)
    state = replace(
        state,
        terrain=moved.terrain,
        phase_ticks=tick_up(state.phase_ticks),
        players=tuple(by_seat.values()),
        hazards=tuple(filter(None, moved.hazards)),
        items=tuple(filter(None, [item.moved(moved.terrain) for item in state.items])),
    )
    if state.versus and state.phase is Phase.PLAY:
        state = shoves.stomp(state, bounces, out)
    if moved.boss:
        state = fight.play(state, moved.boss, living, out)
    out += motion_cues.of_terrain(terrain, state.terrain)
    return damage.fly(state, out) if state.shots else state


def _play(state: State, out: list[Cue]) -> State:
    """The hit that fells the boss comes before any that would fell the last player."""
    if state.boss and not state.boss.health:
        return _clear(fight.fall(state, state.boss, out), out)
    state = spawning.spawn(state, out)
    state = replace(state, play_ticks=tick_up(state.play_ticks))
    if state.level.cards:
        state = perks.react(contact.touch(perks.pound(state, out), out), out)
    else:
        state = contact.touch(state, out)
    if state.versus:
        out += _clock_cues(state)
        return rounds.judge(state, state.versus, out)
    if not state.living:
        return _game_over(state, out)
    if state.boss:
        return spawning.arm(state, out)
    out += _clock_cues(state)
    return state if state.ticks_left else _clear(state, out)


def _clear(state: State, out: list[Cue]) -> State:
    cleared = min(state.levels_cleared + 1, tuning.LAST_LEVEL)
    state = replace(state, hazards=(), items=(), shots=(), strikes=(), levels_cleared=cleared)
    kind = cues.VICTORY if state.won else cues.CLEARED
    out.append(Cue(kind, state.level.number, wait_for_seal=True))
    if state.boss or state.won:
        out.append(decision.cue(state, out))
    return _enter(state, Phase.OVER if state.won else Phase.CLEARED)


def _next_level(state: State, out: list[Cue]) -> State:
    number = min(state.level.number + 1, tuning.LAST_LEVEL)
    if state.versus:
        return rounds.begin(state, number, state.versus.rounds_to_win)
    level = replace(generator.generate(state.seed, number), cards=state.level.cards)
    players = tuple(
        replace(p, revived=False, comebacks=0, footing=FLOOR) if p.alive else roster.returned(p)
        for p in state.players
    )
    out += (
        Cue(cues.RETURN, now.seat, level.number, wait_for_seal=True, data=(now.x, now.y))
        for before, now in zip(state.players, players, strict=True)
        if not before.alive
    )
    vote = voting.after(state.level, state)
    phase = Phase.CARD if level.roll != state.level.roll else Phase.VOTE if vote else Phase.READY
    state = replace(state, level=level, terrain=Terrain.of(level), players=players, vote=vote)
    return _enter(replace(state, play_ticks=0, boss=None), phase)


def _game_over(state: State, out: list[Cue]) -> State:
    out.append(Cue(cues.GAME_OVER, state.level.number, wait_for_seal=True))
    out.append(decision.cue(state, out))
    # Nothing still in the air may empty the bar of a boss who has won.
    return _enter(replace(state, shots=(), arrows=(), strikes=()), Phase.OVER)


def _enter(state: State, phase: Phase) -> State:
    return replace(state, phase=phase, phase_ticks=0)


def _clock_cues(state: State) -> Iterator[Cue]:
    level = state.level
    floor, floor_ticks = level.floor_at(state.play_ticks)
    if floor_ticks == 0 and floor in _FLOOR_CUES:
        spell = sum(start <= state.play_ticks for start in level.floor_warnings)
        yield Cue(_FLOOR_CUES[floor], level.number, spell)
    seconds_left, rest = divmod(state.ticks_left, TICKS_PER_SECOND)
    if rest == 0 and 0 < seconds_left <= tuning.COUNTDOWN_SECONDS:
        yield Cue(cues.COUNTDOWN, level.number, seconds_left)
