"""The rounds of a match: how each begins, who is credited with what, and who wins."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import SEATS, Dice
from level5.platformer.rules import cues, decision, mode_tuning, roster, tuning
from level5.platformer.rules.chance import shuffled
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.geometry import side
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.terrain import Terrain
from level5.platformer.rules.versus import arena
from level5.platformer.rules.versus.state import Knockout, Versus
from netcode import Cue


def begin(state: State, number: int, rounds_to_win: int) -> State:
    """Everyone starts afresh, in a row whose order is drawn for each round."""
    level = arena.generate(state.seed, number)
    count = len(state.players)
    places = shuffled(range(1 - count, count, 2), Dice(level.seed + number))
    players = tuple(
        _entrant(player, place * mode_tuning.RIVAL_SPACING // 2, trails(state, player))
        for player, place in zip(state.players, places, strict=True)
    )
    return replace(
        state,
        level=level,
        terrain=Terrain.of(level),
        players=players,
        phase=Phase.READY,
        phase_ticks=0,
        play_ticks=0,
        arrows=(),
        shockwaves=(),
        versus=Versus(rounds_to_win, is_solo=count == 1),
    )


def trails(state: State, player: Player) -> bool:
    """Whether they are so far behind that a round starts them with a shield."""
    lead = max(other.stats.rounds_won for other in state.players)
    return lead - player.stats.rounds_won >= mode_tuning.TRAILING_ROUNDS


def heeded(state: State, buttons: Sequence[int]) -> Sequence[int]:
    """The stunned press nothing."""
    stunned = [player.seat for player in state.living if player.is_stunned]
    return [0 if seat in stunned else buttons[seat] for seat in range(SEATS)]


def note_knockout(state: State, victim: Player, rival: int | None) -> State:
    assert state.versus
    knockouts = (*state.versus.knockouts, Knockout(victim.seat, rival, victim.hit_by))[-SEATS:]
    state = replace(state, versus=replace(state.versus, knockouts=knockouts))
    return state if rival is None else state.crediting(rival, knockouts=1)


def judge(state: State, versus: Versus, out: list[Cue]) -> State:
    """End the round if it is decided, and the match with it if that was the last."""
    living, number = state.living, state.level.number
    if len(living) > 1 or (living and versus.is_solo and state.ticks_left):
        if state.play_ticks == mode_tuning.ROUND_TICKS:
            out.append(Cue(cues.CLOSING, number))
        return state
    out.append(decision.cue(state, out))
    for winner in living:
        state = state.crediting(winner.seat, rounds_won=1)
        state = replace(state, versus=replace(versus, winner=winner.seat))
    is_lost = versus.is_solo and not living and len(state.players) == 1
    is_over = state.won or is_lost or not state.players or number == tuning.LAST_LEVEL
    if is_over:
        kind = cues.VICTORY if state.won else cues.GAME_OVER
    else:
        kind = cues.CLEARED if living else cues.DRAW
    out.append(Cue(kind, number, wait_for_seal=True))
    phase = Phase.OVER if is_over else Phase.CLEARED
    return replace(state, hazards=(), items=(), phase=phase, phase_ticks=0)


def _entrant(player: Player, offset: int, has_shield: bool) -> Player:
    return replace(
        roster.returned(player),
        x=arena.MIDDLE_X + offset,
        facing=side(-offset),
        hit_points=mode_tuning.VERSUS_HIT_POINTS,
        gear=Gear(Powerup.SHIELD if has_shield else None, uses=player.gear.uses),
    )
