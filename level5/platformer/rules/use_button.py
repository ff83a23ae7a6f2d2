"""What the Use and Drop buttons do: picking up, putting down, throwing, using and reviving."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.platformer.rules import cues, roster, spawning, tuning
from level5.platformer.rules.buttons import DROP, USE
from level5.platformer.rules.fields import bump
from level5.platformer.rules.gear import Gear
from level5.platformer.rules.geometry import side
from level5.platformer.rules.intent import Verb, intent
from level5.platformer.rules.items import Loot
from level5.platformer.rules.player import Player
from level5.platformer.rules.powerups import TOOLS, shield
from level5.platformer.rules.state import State
from netcode import Cue


def work(state: State, buttons: Sequence[int], out: list[Cue]) -> State:
    """Seats take their turns in order, so the first gets a powerup that two reach for.

    Between rivals that would be unfair, so in Versus the order is reversed in every other tick.
    """
    helpers: dict[int, int] = {}
    for player in state.living[:: -1 if state.versus and state.play_ticks % 2 else 1]:
        held, before = buttons[player.seat] & (USE | DROP), player.gear
        if not held and before.at_rest:
            continue
        player = replace(player, gear=_run_timers(before, held))
        state, gear = state.with_player(player), player.gear
        if gear.winded and not before.winded:
            out.append(Cue(cues.WINDED, player.seat, gear.uses, data=(player.x, player.y)))

        if gear.drop_held and not before.drop_held and gear.powerup:
            is_running = abs(player.vx) >= tuning.THROW_RUN_SPEED
            state = put_down(state, counted(player), out, throws=is_running)
        elif (gear.use_held or gear.buffer_ticks) and (wish := intent(state, player)):
            if wish.fallen and gear.use_held:
                helpers.setdefault(wish.fallen.seat, player.seat)
            elif wish.loot and gear.use_held and not before.use_held:
                state = _pick_up(state, counted(player), wish.loot, out)
            elif wish.verb in TOOLS and _is_ready(gear, wish.verb):
                state = TOOLS[wish.verb].use(state, counted(player), out)
    return _revive(state, helpers, out) if state.revives_allowed else state


def _run_timers(gear: Gear, held: int) -> Gear:
    use = held & USE != 0
    pressed = use and not gear.use_held
    gear = replace(
        gear,
        use_held=use,
        drop_held=held & DROP != 0,
        swing_ticks=max(0, gear.swing_ticks - 1),
        shove_ticks=max(0, gear.shove_ticks - 1),
        cooldown_ticks=max(0, gear.cooldown_ticks - 1),
        buffer_ticks=tuning.USE_BUFFER_TICKS if pressed else max(0, gear.buffer_ticks - 1),
    )
    return shield.breathe(gear) if gear.blocking or gear.stamina < tuning.STAMINA else gear


def _is_ready(gear: Gear, verb: Verb) -> bool:
    if verb is Verb.BLOCK:
        return gear.use_held and not gear.blocking and not gear.winded
    return gear.buffer_ticks > 0 and not gear.cooldown_ticks


def counted(player: Player) -> Player:
    """The press is spent, and whatever it does has a number to name its cue."""
    gear = player.gear
    return replace(player, gear=replace(gear, buffer_ticks=0, uses=bump(gear.uses)))


def _pick_up(state: State, player: Player, loot: Loot, out: list[Cue]) -> State:
    state = replace(state, items=tuple([item for item in state.items if item is not loot]))
    if player.gear.powerup:
        state = put_down(state, player, out)
    out.append(Cue(cues.PICK_UP, player.seat, player.gear.uses, data=(player.x, player.y)))
    state = state.with_gear(player, powerup=loot.powerup, swing_ticks=0, blocking=False)
    return state.crediting(player.seat, powerups_taken=1)


def put_down(state: State, player: Player, out: list[Cue], *, throws: bool = False) -> State:
    assert player.gear.powerup
    loot = Loot.dropped(state.next_id, player.gear.powerup, player.x, player.middle_y)
    if throws:
        vx, vy = tuning.THROW_SPEEDS
        loot = replace(loot, vx=side(player.vx) * vx, vy=vy, thrown_by=player.seat)
    kind = cues.THROW if throws else cues.PUT_DOWN
    out.append(Cue(kind, player.seat, player.gear.uses, data=(player.x, player.y)))
    state = spawning.lay(state, loot)
    return state.with_gear(player, powerup=None, swing_ticks=0, blocking=False)


def _revive(state: State, helpers: dict[int, int], out: list[Cue]) -> State:
    """`helpers` says who tends each fallen seat. Letting go starts the count again."""
    for fallen in [player for player in state.players if player.revivable]:
        ticks = fallen.revive_ticks + 1 if fallen.seat in helpers else 0
        if ticks < tuning.REVIVE_TICKS:
            y = state.terrain.fixed_under(fallen.x, fallen.y)  # The boss may take a platform away.
            state = state.with_player(replace(fallen, y=y, revive_ticks=ticks))
            continue
        where = (fallen.x, fallen.y)
        out.append(Cue(cues.REVIVE, fallen.seat, fallen.hits, wait_for_seal=True, data=where))
        state = state.with_player(roster.revived(fallen)).crediting(helpers[fallen.seat], revives=1)
    return state
