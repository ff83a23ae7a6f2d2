"""Who is in the match: starting, arriving, leaving, returning from the dead, and the ranking."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from level5.party import SEATS
from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.player import Ghost, Player
from level5.platformer.rules.state import Mode, State

HEAD_START = Powerup.SHIELD
"""What the winners of a cup's other games begin with."""


def starting(seats: Iterable[int], favoured: Collection[int] = ()) -> tuple[Player, ...]:
    return tuple(
        Player(seat, _spawn_x(seat), gear=Gear(HEAD_START if seat in favoured else None))
        for seat in sorted(set(seats))
    )


def arrive(state: State, seat: int) -> State:
    """A newcomer waits among the dead, and so comes on with them at the next level."""
    if state.player(seat):
        return state
    players = (*state.players, Player(seat, _spawn_x(seat), hit_points=0, cards=state.level.cards))
    return replace(state, players=tuple(sorted(players, key=lambda player: player.seat)))


def leave(state: State, seat: int) -> State:
    players = tuple(p for p in state.players if p.seat != seat)
    return replace(state, players=players, cpu_seats=tuple(s for s in state.cpu_seats if s != seat))


def fallen(player: Player, state: State) -> Player:
    """The powerup is lost. Whoever can be revived lies on the surface below."""
    revivable = state.revives_allowed and state.level.has_boss and not player.revived
    y = state.terrain.fixed_under(player.x, player.y) if revivable else player.y
    stats = player.stats.plus(deaths=1)
    wait_ticks = (
        mode_tuning.HAUNT_COOLDOWN_TICKS // 2 if state.versus else 0
    )  # No revenge by reflex.
    ghost = Ghost(player.x, min(player.middle_y, tuning.CEILING_Y), cooldown_ticks=wait_ticks)
    return replace(
        player,
        y=y,
        gear=Gear(uses=player.gear.uses),
        stats=stats,
        revivable=revivable,
        ghost=None if state.mode is Mode.CLASSIC else ghost,
    )


def revived(player: Player) -> Player:
    """Up where they lay, with one hit point and a moment of safety."""
    return replace(
        returned(player),
        x=player.x,
        y=player.y,
        hit_points=1,
        since_hit_ticks=0,
        revived=True,
        comebacks=player.comebacks,
    )


def returned(player: Player) -> Player:
    """A fresh character that keeps its record, and the counters that name its cues."""
    return Player(
        player.seat,
        _spawn_x(player.seat),
        hit_points=player.effects.hit_points,
        cards=player.cards,
        survived_ticks=player.survived_ticks,
        stats=player.stats,
        gear=Gear(uses=player.gear.uses),
        launches=player.launches,
        jumps=player.jumps,
        landings=player.landings,
        drops=player.drops,
        hits=player.hits,
        heals=player.heals,
        shoves=player.shoves,
    )


def ranking(state: State) -> tuple[tuple[int, ...], ...]:
    """Seats by time alive, or in Versus by rounds and knockouts. Who never played has no place."""
    scores = {
        p.seat: (p.stats.rounds_won, p.stats.knockouts) if state.versus else (p.survived_ticks,)
        for p in state.players
        if p.survived_ticks
    }
    places = sorted(set(scores.values()), reverse=True)
    return tuple(tuple(seat for seat in scores if scores[seat] == score) for score in places)


def _spawn_x(seat: int) -> int:
    return tuning.STAGE_WIDTH // 2 + (seat - SEATS // 2) * tuning.SPAWN_SPACING
