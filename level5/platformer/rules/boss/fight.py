"""The boss's turn: he enters, then moves, winds up and attacks in a loop, until he falls."""

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import attacks, damage, design, movement
from level5.platformer.rules.boss.state import Act, Boss
from level5.platformer.rules.fields import MAX_SHOTS, bump, tick_up
from level5.platformer.rules.geometry import side
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import Phase, State
from netcode import Cue


def enter(state: State, out: list[Cue]) -> State:
    """He drops in on the side where the team is not."""
    plan = design.generate(state.seed, state.level.cycle, state.boss_shift)
    radius, middle = tuning.BOSS_RADII[plan.size], tuning.STAGE_WIDTH // 2
    facing = side(sum(player.x - middle for player in state.living) - 1)
    x, rivals = middle - facing * tuning.BOSS_ENTRANCE_OFFSET, max(1, len(state.living))
    height = tuning.FLYER_HEIGHTS[0] if movement.floats(plan.movement) else 0
    health = damage.full_health(plan, rivals)
    boss = Boss(plan, x, tuning.CEILING_Y - radius, health, health, rivals)
    boss = replace(boss, facing=facing, goal_x=x, goal_y=tuning.FLOOR_Y + radius + height)
    out.append(Cue(cues.BOSS_ENTER, state.level.number, wait_for_seal=True, data=(x, boss.y)))
    return replace(state, boss=boss, bosses=(*state.bosses, plan.name)[-tuning.LAST_CYCLE :])


def fall(state: State, boss: Boss, out: list[Cue]) -> State:
    out.append(Cue(cues.BOSS_DOWN, state.level.number, wait_for_seal=True, data=(boss.x, boss.y)))
    beaten = min(state.bosses_beaten + 1, tuning.LAST_LEVEL)
    return replace(state, boss=_begin(boss, Act.DYING), bosses_beaten=beaten)


def play(state: State, boss: Boss, was_grounded: bool, out: list[Cue]) -> State:
    """His decisions in a tick in which he has already been moved."""
    ticks = tick_up(boss.act_ticks)
    boss = replace(boss, act_ticks=ticks, since_hit_ticks=tick_up(boss.since_hit_ticks))
    if boss.grounded and not was_grounded and boss.act in (Act.ENTERING, Act.LEAPING, Act.DYING):
        out.append(_cue(cues.BOSS_LAND, state, boss))
        boss = replace(boss, vx=0)
    if boss.act is Act.DYING:
        if ticks < tuning.BOSS_DYING_TICKS:
            return replace(state, boss=boss)
        out.append(replace(_cue(cues.BOSS_BURST, state, boss), wait_for_seal=True))
        return replace(state, boss=None)
    if state.phase is Phase.PLAY and state.living:
        if boss.act is Act.ATTACKING:
            return _attack(state, boss, out)
        boss = _decide(state, boss, out)
    return replace(state, boss=boss)


def _decide(state: State, boss: Boss, out: list[Cue]) -> Boss:
    ticks = boss.act_ticks
    match boss.act:
        case Act.ENTERING if _has_room(state, boss, boss.x, boss.y):
            return _move_on(state, boss, out)
        case Act.ROAMING if ticks >= movement.roam_ticks(boss):
            return _move_on(state, boss, out)
        case Act.CROUCHING if ticks >= tuning.BOSS_CROUCH_TICKS:
            out.append(_cue(cues.BOSS_JUMP, state, boss))
            return _begin(movement.leaping(boss), Act.LEAPING)
        case Act.LEAPING if boss.grounded:
            return _move_on(state, boss, out)
        case Act.VANISHING if ticks >= tuning.BOSS_VANISH_TICKS and _has_room(
            state, boss, boss.goal_x, boss.goal_y
        ):
            boss = replace(boss, x=boss.goal_x, y=boss.goal_y, vx=0, vy=0)
            out.append(_cue(cues.BOSS_APPEAR, state, boss))
            return _move_on(state, boss, out)
        case Act.WINDING_UP if ticks >= tuning.BOSS_WIND_UP_TICKS:
            return _begin(boss, Act.ATTACKING)
    return boss


def _move_on(state: State, boss: Boss, out: list[Cue]) -> Boss:
    prey = prey_of(state, boss.attacks)
    move = movement.next_move(boss, prey, _dice(state, boss))
    if move is None:
        out.append(_cue(cues.BOSS_WIND_UP, state, boss))
        return replace(_begin(boss, Act.WINDING_UP), facing=side(prey.x - boss.x))
    if move.act is Act.VANISHING:
        out.append(_cue(cues.BOSS_VANISH, state, boss))
    facing = side(move.x - boss.x or prey.x - boss.x)
    boss = _begin(boss, move.act)
    return replace(boss, goal_x=move.x, goal_y=move.y, facing=facing, moves=bump(boss.moves))


def _attack(state: State, boss: Boss, out: list[Cue]) -> State:
    """Volleys are further apart than a sword's cooldown, so that every one can be parried."""
    number, wait_ticks = divmod(boss.act_ticks - 1, tuning.VOLLEY_GAP_TICKS)
    if wait_ticks:
        return replace(state, boss=boss)
    if number >= tuning.VOLLEYS[boss.anger]:
        rested = replace(boss, attacks=bump(boss.attacks), moves=0)
        return replace(state, boss=_move_on(state, rested, out))

    prey, next_id = prey_of(state, boss.attacks + number), state.next_id
    speed = tuning.SHOT_SPEEDS[boss.anger] * boss.design.power_percent // 100
    speed = speed * state.level.roll.speed_percent // 100
    shots = list(state.shots)
    for x, y, *flight in attacks.volley(boss, prey, state.living, speed, _dice(state, boss)):
        shots.append(Shot(next_id, x, y, tuning.SHOT_RADIUS, *flight))
        next_id = bump(next_id)
    out.append(_cue(cues.BOSS_FIRE, state, boss))
    boss = replace(boss, facing=side(prey.x - boss.x), acts=bump(boss.acts))
    return replace(state, boss=boss, shots=tuple(shots[:MAX_SHOTS]), next_id=next_id)


def _begin(boss: Boss, act: Act) -> Boss:
    return replace(boss, act=act, act_ticks=0, acts=bump(boss.acts))


def _has_room(state: State, boss: Boss, x: int, y: int) -> bool:
    """Like any hazard, he never turns solid on top of someone."""
    reach = boss.radius + tuning.WAKING_CLEARANCE
    return not any(player.within(x, y, reach) for player in state.living)


def prey_of(state: State, turn: int) -> Player:
    """He picks on everyone in turn."""
    living = state.living
    return living[turn % len(living)]


def _dice(state: State, boss: Boss) -> Dice:
    return Dice(~state.level.seed + boss.acts)


def _cue(kind: str, state: State, boss: Boss) -> Cue:
    return Cue(kind, state.level.number, boss.acts, data=(boss.x, boss.y))
