"""What rivals do to each other. None of it hurts, but it earns the credit for a hit that follows.

A tick's shoves are all found before any lands, so no seat is quicker than another.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from level5.platformer.rules import cues, mode_tuning, tuning
from level5.platformer.rules.fields import bump
from level5.platformer.rules.geometry import side
from level5.platformer.rules.player import Ghost, Player
from level5.platformer.rules.projectiles import Arrow
from level5.platformer.rules.state import State
from netcode import Cue


class Shove(NamedTuple):
    """It reaches `reach` round (x, y), and throws a rival away from `from_x`."""

    seat: int
    x: int
    y: int
    reach: int
    speeds: tuple[int, int]
    from_x: int
    facing: int
    """Settles a dead heat."""

    def meets(self, player: Player) -> bool:
        return player.seat != self.seat and player.within(self.x, self.y, self.reach)


def by_hand(player: Player) -> Shove:
    return _ahead(player, mode_tuning.HAND_LEAD, mode_tuning.HAND_REACH, mode_tuning.HAND_SHOVE)


def by_sword(player: Player) -> Shove:
    return _ahead(player, tuning.SWORD_LEAD, tuning.SWORD_REACH, mode_tuning.SWORD_SHOVE)


def can_be_shoved(player: Player) -> bool:
    """One shove must end before the next, so that nobody is juggled."""
    return not player.gear.blocking and player.since_shove_ticks >= mode_tuning.SHOVE_GUARD_TICKS


def act(state: State, out: list[Cue]) -> State:
    shoves, living = list(_under_way(state)), state.living
    for player in living:
        met = [shove for shove in shoves if shove.meets(player)]
        if met and can_be_shoved(player):
            nearest = min(met, key=lambda shove: abs(shove.from_x - player.x))
            state = _land(state, nearest, player.seat, out).crediting(nearest.seat, shoves=1)
    if state.arrows:
        arrows = [a for a in state.arrows if not any(map(_by_arrow(a).meets, living))]
        state = replace(state, arrows=tuple(arrows))
    return state


def haunted(state: State, ghost: Ghost) -> Player | None:
    """Whom Use would scare: the nearest of the living within reach."""
    near = [p for p in state.living if p.within(ghost.x, ghost.y, tuning.FREEZE_REACH)]
    return min(
        filter(can_be_shoved, near),
        key=lambda player: (player.x - ghost.x) ** 2 + (player.middle_y - ghost.y) ** 2,
        default=None,
    )


def haunt(state: State, seat: int, ghost: Ghost, victim: Player, out: list[Cue]) -> State:
    """The victim jumps away from the ghost."""
    shove = Shove(seat, ghost.x, ghost.y, 0, mode_tuning.HAUNT_SHOVE, ghost.x, ghost.facing)
    return _land(state, shove, victim.seat, out, cues.HAUNT)


def stomp(state: State, stomps: Sequence[tuple[int, int]], out: list[Cue]) -> State:
    """Each pair is the seat that bounced and the one under it."""
    for seat, below in stomps:
        victim = state.player(below)
        if victim and not (victim.gear.blocking or victim.stomp_ticks):
            victim = replace(_marked(victim, seat), stomp_ticks=mode_tuning.STOMP_GUARD_TICKS)
            out.append(Cue(cues.STOMP, below, victim.shoves, data=(victim.x, victim.y, seat)))
            state = state.with_player(victim).crediting(seat, stomps=1)
    return state


def _under_way(state: State) -> Iterator[Shove]:
    for player in state.living:
        if player.gear.shove_ticks:
            yield by_hand(player)
        elif player.gear.swing_ticks:
            yield by_sword(player)
        elif player.gear.blocking:
            yield _ahead(player, 0, tuning.SHIELD_REACH, mode_tuning.SHIELD_SHOVE)
    yield from map(_by_arrow, state.arrows)
    for wave in state.shockwaves:
        yield Shove(wave.seat, wave.x, wave.y, wave.reach, mode_tuning.BOMB_SHOVE, wave.x, 1)


def _ahead(player: Player, lead: int, reach: int, speeds: tuple[int, int]) -> Shove:
    x = player.x + player.facing * lead
    return Shove(player.seat, x, player.middle_y, reach, speeds, player.x, player.facing)


def _by_arrow(arrow: Arrow) -> Shove:
    tail_x = arrow.x - 4 * arrow.vx
    return Shove(arrow.seat, arrow.x, arrow.y, arrow.radius, mode_tuning.ARROW_SHOVE, tail_x, 1)


def _land(state: State, shove: Shove, seat: int, out: list[Cue], kind: str = cues.SHOVE) -> State:
    player = state.player(seat)
    assert player
    away, up = shove.speeds
    way = side(player.x - shove.from_x or shove.facing)
    player = _marked(player, shove.seat).thrown(way * away, up, mode_tuning.SHOVE_STAGGER_TICKS)
    out.append(Cue(kind, seat, player.shoves, data=(player.x, player.y, shove.seat)))
    return state.with_player(player)


def _marked(player: Player, seat: int) -> Player:
    return replace(player, shoved_by=seat, since_shove_ticks=0, shoves=bump(player.shoves))
