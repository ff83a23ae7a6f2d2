"""The boss's turn: he enters, then moves, winds up and attacks in a loop, until he falls."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import cues, friends, tuning
from level5.platformer.rules.boss import arena, attacks, damage, design, movement, specials
from level5.platformer.rules.boss.design import Attack, Crest, Hand
from level5.platformer.rules.boss.state import Act, Boss
from level5.platformer.rules.boss.strike import Form, Strike
from level5.platformer.rules.fields import MAX_SHOTS, MAX_STRIKES, bump, clamp, tick_up
from level5.platformer.rules.geometry import side
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Missile, Shot
from level5.platformer.rules.state import Phase, State
from netcode import Cue


def enter(state: State, out: list[Cue]) -> State:
    """He drops in on the side where the team is not."""
    plan = design.generate(state.seed, state.level.cycle, state.boss_shift)
    if state.first_boss and not state.bosses:
        plan = state.first_boss
    radius, middle = tuning.BOSS_RADII[plan.size], tuning.STAGE_WIDTH // 2
    facing = side(sum(player.x - middle for player in state.living) - 1)
    x, rivals = middle - facing * tuning.BOSS_ENTRANCE_OFFSET, max(1, len(state.living))
    height = tuning.FLYER_HEIGHTS[0] if movement.floats(plan.movement) else 0
    effects = state.level.effects
    health = damage.full_health(plan, rivals) * effects.boss_health_percent // 100
    boss = Boss(plan, x, tuning.CEILING_Y - radius, health, health, rivals)
    boss = replace(boss, haste_percent=effects.boss_haste_percent, least_anger=effects.boss_anger)
    boss = replace(boss, facing=facing, goal_x=x, goal_y=tuning.FLOOR_Y + radius + height)
    out.append(Cue(cues.BOSS_ENTER, state.level.number, wait_for_seal=True, data=(x, boss.y)))
    return replace(state, boss=boss, bosses=(*state.bosses, plan.name)[-tuning.LAST_CYCLE :])


def fall(state: State, boss: Boss, out: list[Cue]) -> State:
    """The last hit throws him over backwards."""
    out.append(Cue(cues.BOSS_DOWN, state.level.number, wait_for_seal=True, data=(boss.x, boss.y)))
    way, (vx, vy, spin) = side(tuning.STAGE_WIDTH // 2 - boss.x), tuning.BOSS_TUMBLE
    boss = replace(_begin(boss, Act.DYING), vx=way * vx, vy=vy, spin=-way * spin)
    return replace(state, boss=boss, bosses_beaten=min(state.bosses_beaten + 1, tuning.LAST_LEVEL))


def play(state: State, boss: Boss, players_before: Sequence[Player], out: list[Cue]) -> State:
    """His turn. `boss` has been moved in this tick, and `state.boss` has not."""
    ticks, before = tick_up(boss.act_ticks), state.boss
    boss = replace(boss, act_ticks=ticks, since_hit_ticks=tick_up(boss.since_hit_ticks))
    if state.strikes:
        state = _move_strikes(state, out)
    if before and boss.grounded and not before.grounded and before.vy < -tuning.BOSS_LOUD_FALL:
        boss = replace(boss, landings=bump(boss.landings))
        out.append(replace(_cue(cues.BOSS_LAND, state, boss), count=boss.landings))
        state = arena.shake(state, boss)
    if state.crates and boss.act is not Act.VANISHING:
        state = arena.kick_crates(state, boss, tuning.CHARGE_REACH * (boss.act is Act.CHARGING))
    if boss.act is Act.DYING:
        if ticks < tuning.BOSS_DYING_TICKS:
            return replace(state, boss=boss)
        out.append(replace(_cue(cues.BOSS_BURST, state, boss), wait_for_seal=True))
        return replace(state, boss=None)
    if state.phase is not Phase.PLAY or not state.living:
        return replace(state, boss=replace(boss, vx=0) if boss.grounded else boss)
    match boss.act:
        case Act.ATTACKING:
            return _attack(state, boss, out)
        case Act.CHARGING:
            return _charge(state, boss, out)
        case Act.STUNNED if ticks < tuning.BOSS_STUN_TICKS:
            return _stomp(replace(state, boss=boss), boss, players_before, out)
        case Act.STUNNED:
            return replace(state, boss=_finish(state, boss, out))
    return replace(state, boss=_decide(state, boss, out))


def _decide(state: State, boss: Boss, out: list[Cue]) -> Boss:
    ticks = boss.act_ticks
    match boss.act:
        case Act.ENTERING if _has_room(state, boss, boss.x, boss.y):
            return _move_on(state, boss, out)
        case Act.ENTERING:  # Someone stands where he came down, so he moves along.
            x = boss.x + boss.facing * boss.radius
            return replace(boss, goal_x=clamp(x, 0, tuning.STAGE_WIDTH))
        case Act.ROAMING if ticks >= movement.roam_ticks(boss):
            return _move_on(state, boss, out)
        case Act.CROUCHING if ticks >= tuning.BOSS_CROUCH_TICKS:
            out.append(_cue(cues.BOSS_JUMP, state, boss))
            return _begin(movement.leaping(boss), Act.LEAPING)
        case Act.LEAPING if boss.grounded:
            return _move_on(state, replace(boss, vx=0), out)
        case Act.VANISHING if ticks >= tuning.BOSS_VANISH_TICKS and _has_room(
            state, boss, boss.goal_x, boss.goal_y
        ):
            boss = replace(boss, x=boss.goal_x, y=boss.goal_y, vx=0, vy=0)
            out.append(_cue(cues.BOSS_APPEAR, state, boss))
            return _move_on(state, boss, out)
        case Act.VANISHING if ticks >= 2 * tuning.BOSS_VANISH_TICKS:
            return _move_on(state, replace(boss, moves=0), out)  # Someone stays on his mark.
        case Act.WINDING_UP if ticks >= boss.wind_up_ticks:
            boss = movement.attacking(boss)
            return _begin(boss, boss.act)
    return boss


def _move_on(state: State, boss: Boss, out: list[Cue]) -> Boss:
    prey = prey_of(state, boss)
    is_pattern = isinstance(boss.attack, Attack)
    move = movement.next_move(boss, prey, _dice(state, boss)) if is_pattern else None
    if move is None:
        out.append(_cue(cues.BOSS_WIND_UP, state, boss))
        boss = replace(_begin(boss, Act.WINDING_UP), facing=side(prey.x - boss.x), goal_x=boss.x)
        return _take_aim(boss, prey) if boss.attack is Crest.HORNS else boss
    if move.act is Act.VANISHING:
        out.append(_cue(cues.BOSS_VANISH, state, boss))
    facing = side(move.x - boss.x or prey.x - boss.x)
    boss = _begin(boss, move.act)
    return replace(boss, goal_x=move.x, goal_y=move.y, facing=facing, moves=bump(boss.moves))


def _take_aim(boss: Boss, prey: Player) -> Boss:
    """Before a charge he comes down to his prey's height, and one who flies goes up to it too."""
    y = clamp(prey.y + boss.radius, tuning.FLOOR_Y + boss.radius, tuning.CEILING_Y - boss.radius)
    return replace(boss, goal_y=y if movement.flies(boss) else min(y, boss.y))


def _attack(state: State, boss: Boss, out: list[Cue]) -> State:
    """Volleys are further apart than a sword's cooldown, so that every one can be parried."""
    attack = boss.attack
    if attack is Hand.MACE and boss.feet > tuning.FLOOR_Y:
        return replace(state, boss=replace(boss, act_ticks=0))  # He is still on his way down.
    special = None if isinstance(attack, Attack) else specials.SPECIALS.get(attack)
    if (boss.act_ticks - 1) % (special.gap_ticks if special else tuning.VOLLEY_GAP_TICKS):
        return replace(state, boss=boss)
    if boss.beat >= (special.beats if special else tuning.VOLLEYS)[boss.anger]:
        return replace(state, boss=_finish(state, boss, out))

    prey, dice = prey_of(state, boss, boss.beat), _dice(state, boss)
    launched = (
        special.beat(state, boss, prey, dice) if special else _volley(state, boss, prey, dice)
    )
    out.append(_cue(cues.BOSS_SPECIAL if special else cues.BOSS_FIRE, state, boss))
    state = _add(arena.shake(state, boss) if attack is Hand.MACE else state, launched)
    boss = replace(boss, facing=side(prey.x - boss.x), acts=bump(boss.acts), beat=bump(boss.beat))
    return replace(state, boss=boss)


def _volley(state: State, boss: Boss, prey: Player, dice: Dice) -> specials.Launched:
    speed = tuning.SHOT_SPEEDS[boss.anger] * boss.design.power_percent // 100
    speed = speed * state.level.roll.speed_percent // 100
    speed = min(speed * state.level.effects.boss_shot_percent // 100, tuning.TOP_PACE)
    for x, y, vx, vy, warning_ticks in attacks.volley(boss, prey, state.living, speed, dice):
        kind = Missile(boss.pattern.value)
        yield Shot(0, x, y, tuning.SHOT_RADIUS, vx, vy, warning_ticks, kind=kind)


def _add(state: State, launched: specials.Launched) -> State:
    shots, strikes, hazards = list(state.shots), list(state.strikes), list(state.hazards)
    id = state.next_id
    for thing in launched:
        if isinstance(thing, Shot):
            shots.append(replace(thing, id=id))
        elif isinstance(thing, Strike):
            strikes.append(replace(thing, id=id))
        else:
            hazards.append(replace(thing, id=id))
        id = bump(id)
    state = replace(state, shots=tuple(shots[:MAX_SHOTS]), strikes=tuple(strikes[:MAX_STRIKES]))
    return replace(state, hazards=tuple(hazards), next_id=id)


def _move_strikes(state: State, out: list[Cue]) -> State:
    for strike in state.strikes:
        if strike.warning_ticks == 1:
            out.append(Cue(cues.STRIKE, strike.id, data=(strike.x, strike.y)))
            state = specials.torn_out(state, strike) if strike.form is Form.SLASH else state
    moved = [strike.carried(state.terrain).moved() for strike in state.strikes]
    return replace(state, strikes=tuple(filter(None, moved)))


def _charge(state: State, boss: Boss, out: list[Cue]) -> State:
    room = tuning.STAGE_WIDTH - boss.x if boss.facing > 0 else boss.x
    if room > boss.radius + tuning.PX and boss.act_ticks < tuning.LONGEST_CHARGE_TICKS:
        return replace(state, boss=boss)
    out.append(_cue(cues.BOSS_CRASH, state, boss))
    rocks = specials.rockfall(state, boss, prey_of(state, boss), _dice(state, boss))
    boss = replace(_begin(boss, Act.STUNNED), vx=-boss.facing * tuning.BOSS_REBOUND, goal_x=boss.x)
    return replace(_add(arena.shake(state, boss), rocks), boss=boss)


def _stomp(state: State, boss: Boss, players_before: Sequence[Player], out: list[Cue]) -> State:
    top = boss.y + boss.radius
    for before in players_before:
        player = state.player(before.seat)
        if player and abs(player.x - boss.x) < boss.radius and before.y >= top > player.y:
            state = state.with_player(player := friends.off(player, top))
            out.append(Cue(cues.LAUNCH, player.seat, player.launches, data=(player.x, player.y)))
            state = damage.wound(state, player.seat, tuning.SHOT_DAMAGE, player.x, top, out)
    return state


def _finish(state: State, boss: Boss, out: list[Cue]) -> Boss:
    return _move_on(state, replace(boss, attacks=bump(boss.attacks), moves=0), out)


def _begin(boss: Boss, act: Act) -> Boss:
    return replace(boss, act=act, act_ticks=0, acts=bump(boss.acts))


def _has_room(state: State, boss: Boss, x: int, y: int) -> bool:
    """Like any hazard, he never turns solid on top of someone."""
    reach = boss.radius + tuning.WAKING_CLEARANCE
    return not any(player.within(x, y, reach) for player in state.living)


def prey_of(state: State, boss: Boss, beat: int = 0) -> Player:
    """He picks on everyone in turn."""
    living = state.living
    turn = boss.attacks // 4 if boss.attacks % 2 else boss.attacks // 2
    return living[(turn + beat) % len(living)]


def _dice(state: State, boss: Boss) -> Dice:
    return Dice(~state.level.seed + boss.acts)


def _cue(kind: str, state: State, boss: Boss) -> Cue:
    return Cue(kind, state.level.number, boss.acts, data=(boss.x, boss.y))
