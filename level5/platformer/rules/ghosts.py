"""The fallen as ghosts. In Party they freeze danger and gather wisps. In Versus they haunt."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import cues, mode_tuning, roster, tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT, UP, USE
from level5.platformer.rules.fields import bump, clamp
from level5.platformer.rules.geometry import STEPS, rotated
from level5.platformer.rules.hazards import AnyHazard
from level5.platformer.rules.player import Ghost, Player
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.versus import shoves
from netcode import Cue


def play(state: State, buttons: Sequence[int], out: list[Cue]) -> State:
    for player in state.players:
        if not (before := player.ghost):
            continue
        ghost = flown(before, buttons[player.seat])
        casts = ghost.use_held and not before.use_held and not ghost.cooldown_ticks
        if state.phase is Phase.PLAY and state.versus:
            if casts and (victim := shoves.haunted(state, ghost)):
                state = shoves.haunt(state, player.seat, ghost, victim, out)
                ghost = replace(ghost, cooldown_ticks=cooldown_ticks(state))
                player = replace(player, stats=player.stats.plus(haunts=1))
        elif state.phase is Phase.PLAY:
            if casts and (thing := target(state, ghost)):
                is_wide = player.effects.freezes_all
                state = _freeze(state, _in_reach(state, ghost) if is_wide else [thing])
                ghost = replace(ghost, cooldown_ticks=cooldown_ticks(state))
                player = replace(player, stats=player.stats.plus(freezes=1))
                count = player.stats.freezes
                out.append(Cue(cues.FREEZE, player.seat, count, data=(thing.x, thing.y)))
            ghost = _gather(state, player, ghost, out)
        player = replace(player, ghost=ghost)
        if ghost.wisps >= tuning.WISPS:
            player = _come_back(player, ghost, out)
        state = state.with_player(player)
    return state


def cooldown_ticks(state: State) -> int:
    return mode_tuning.HAUNT_COOLDOWN_TICKS if state.versus else tuning.FREEZE_COOLDOWN_TICKS


def flown(ghost: Ghost, buttons: int) -> Ghost:
    """Through everything. Jump is up too."""
    across = (buttons & RIGHT != 0) - (buttons & LEFT != 0)
    up = (buttons & (UP | JUMP) != 0) - (buttons & DOWN != 0)
    most, margin = tuning.GHOST_ACCELERATION, tuning.GHOST_RADIUS
    vx = ghost.vx + clamp(across * tuning.GHOST_SPEED - ghost.vx, -most, most)
    vy = ghost.vy + clamp(up * tuning.GHOST_SPEED - ghost.vy, -most, most)
    return replace(
        ghost,
        x=clamp(ghost.x + vx, margin, tuning.STAGE_WIDTH - margin),
        y=clamp(ghost.y + vy, tuning.FLOOR_Y + margin, tuning.CEILING_Y - margin),
        vx=vx,
        vy=vy,
        facing=across or ghost.facing,
        use_held=buttons & USE != 0,
        cooldown_ticks=max(0, ghost.cooldown_ticks - 1),
    )


def target(state: State, ghost: Ghost) -> AnyHazard | Shot | None:
    """What Use would freeze: the nearest hazard or shot within reach."""
    return next(iter(_in_reach(state, ghost)), None)


def _in_reach(state: State, ghost: Ghost) -> list[AnyHazard | Shot]:
    """The nearest first."""

    def distance(thing: AnyHazard | Shot) -> int:
        x, y = (thing.x, thing.y) if isinstance(thing, Shot) else thing.nearest(ghost.x, ghost.y)
        return (x - ghost.x) ** 2 + (y - ghost.y) ** 2

    things: list[AnyHazard | Shot] = [*state.hazards, *state.shots]
    near = [
        thing for thing in things if thing.dangerous and distance(thing) < tuning.FREEZE_REACH**2
    ]
    return sorted(near, key=distance)


def _freeze(state: State, things: Sequence[AnyHazard | Shot]) -> State:
    ticks = tuning.FREEZE_TICKS
    return replace(
        state,
        hazards=tuple(
            [replace(h, frozen_ticks=ticks) if h in things else h for h in state.hazards]
        ),
        shots=tuple([replace(s, frozen_ticks=ticks) if s in things else s for s in state.shots]),
    )


def _gather(state: State, player: Player, ghost: Ghost, out: list[Cue]) -> Ghost:
    """Each ghost has one wisp at a time. It comes later for each return in this level."""
    if ghost.wisp is None:
        if ghost.waited_ticks < wisp_delay_ticks(player):
            return replace(ghost, waited_ticks=ghost.waited_ticks + 1)
        dice = Dice(state.level.seed + state.play_ticks * 8 + player.seat)
        return replace(ghost, wisp=_wisp_place(ghost, dice), waited_ticks=0)
    x, y = ghost.wisp
    if (x - ghost.x) ** 2 + (y - ghost.y) ** 2 > tuning.WISP_REACH**2:
        return ghost
    count = (player.hits * tuning.WISPS + ghost.wisps) % 2**16
    out.append(Cue(cues.WISP, player.seat, count, data=(x, y, ghost.wisps + 1)))
    return replace(ghost, wisp=None, wisps=ghost.wisps + 1)


def wisp_delay_ticks(player: Player) -> int:
    ticks = tuning.WISP_DELAY_TICKS + player.comebacks * tuning.WISP_DELAY_GROWTH_TICKS
    return min(ticks, tuning.LONGEST_WISP_DELAY_TICKS)


def _wisp_place(ghost: Ghost, dice: Dice) -> tuple[int, int]:
    """A short flight away, in the first direction that keeps it well on the stage."""
    margin, first = tuning.WISP_MARGIN, dice.between(0, STEPS - 1)
    for turn in range(first, first + STEPS, STEPS // 8):
        dx, dy = rotated(tuning.WISP_DISTANCE, 0, turn)
        x, y = ghost.x + dx, ghost.y + dy
        is_inside = tuning.FLOOR_Y + margin <= y <= tuning.CEILING_Y - margin
        if is_inside and margin <= x <= tuning.STAGE_WIDTH - margin:
            return x, y
    return tuning.STAGE_WIDTH // 2, tuning.CEILING_Y // 2


def _come_back(player: Player, ghost: Ghost, out: list[Cue]) -> Player:
    y = max(tuning.FLOOR_Y, ghost.y - tuning.PLAYER_HEIGHT // 2)
    out.append(Cue(cues.COMEBACK, player.seat, player.hits, wait_for_seal=True, data=(ghost.x, y)))
    return replace(
        roster.revived(replace(player, x=ghost.x, y=y)),
        grounded=False,
        revived=player.revived,
        comebacks=bump(player.comebacks),
        grace_ticks=tuning.COMEBACK_GRACE_TICKS,
    )
