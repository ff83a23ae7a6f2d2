"""Over a slow link, whatever rides a moving part is drawn on it."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from level5.party.autopilot import Autopilot
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer.game import Platformer
from level5.platformer.rules import buttons, tuning
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.hazards import Ball
from level5.platformer.rules.items import Loot
from level5.platformer.rules.level import Kind, Platform
from level5.platformer.rules.terrain import FIRST_CRATE, Terrain
from level5.platformer.rules.tuning import PX, px
from level5.platformer.view.interpolation import Interpolation
from netcode import encode
from tests.level5.platformer.stage import PLACED_ID, ball
from tests.level5.platformer.view.scenes import scene
from tests.support.rooms import FAR, FakeRoom

FRAME = 1 / 75
"""Out of step with the ticks, so that frames fall between them."""
TOLERANCE = 1.0
ROUND_TICKS = 150
PARTS = {
    Kind.LIFT: Platform(px(240), px(400), px(160), Kind.LIFT, px(88)),
    Kind.SHUTTLE: Platform(px(240), px(400), px(100), Kind.SHUTTLE, px(48)),
    Kind.SWING: Platform(px(240), px(400), px(100), Kind.SWING, px(48)),
    Kind.SEESAW: Platform(px(240), px(400), px(100), Kind.SEESAW),
}
MOVES = (0, 0, buttons.LEFT, buttons.RIGHT, buttons.JUMP, buttons.JUMP | buttons.RIGHT)


class Ride(Platformer):
    """One moving part, on which two players, a crate, a ball and a sword are dropped in rounds."""

    def __init__(self, part):
        self._part = part

    def initial(self, setup):
        state = super().initial(setup)
        level = replace(state.level, platforms=(self._part,), crates=((px(330), px(190)),))
        return replace(state, level=level, terrain=Terrain.of(level))

    def step(self, state, held, orders):
        players = tuple(replace(player, hit_points=3) for player in state.players)
        if (ticks := state.terrain.ticks) % ROUND_TICKS == 0:
            dropped = {"y": px(220), "vx": 0, "vy": 0, "grounded": False}
            players = tuple(replace(p, x=px(290 + 40 * p.seat), **dropped) for p in players)
            sword = Loot.dropped(PLACED_ID + ticks + 1, Powerup.SWORD, px(270), px(200))
            state = replace(
                state,
                terrain=replace(state.terrain, crates=Terrain.of(state.level).crates),
                hazards=(ball(365, 176, vx=0.25, id=PLACED_ID + ticks),),
                items=(sword,),
            )
        return super().step(replace(state, players=players), held, orders)


def fidget(seed):
    dice = random.Random(seed)

    def pilot(peer):
        if peer.frame and dice.random() < 0.12:
            for seat in peer.frame.seats:
                peer.hold(seat, dice.choice(MOVES))

    return pilot


def frames(part, seconds):
    """What each of two machines, 150 ms apart, shows in each frame."""
    game = Ride(part)
    state = Room(game.id, (), seed=1, wait_for=2)
    room = FakeRoom(FAR, rules=lambda: RoomRules({game.id: game}), state=state)
    for name in ("Ana", "Bo"):
        member = room.add(encode(Profile(name, wants_seat=True)))
        member.machine.pilot = Autopilot(member.rules.games, plays=True)
        room.run_until(lambda member=member: member.frame, 5)
    room.run_until(lambda: all(member.state.match for member in room.members), 30)
    views = {member: Interpolation() for member in room.members}
    for seed, member in enumerate(room.members):
        member.machine.pilot = fidget(seed)
    for number in range(round(seconds / FRAME)):
        room.run(FRAME)
        for member, view in views.items():
            now, before = (r.match.state for r in (member.frame.predicted, member.frame.previous))
            shown = scene(now, before, blend=number * 0.8 % 1)
            view.update(shown, FRAME)
            yield shown, view
    assert room.total("rollbacks") > 5 * seconds


def gap(top, x, underside, half_width=0):
    """On a slope, a box rests on its uphill corner."""
    corners = [x - top.middle - half_width, x - top.middle + half_width]
    rises = [top.slope * min(max(c, -top.half_width), top.half_width) for c in corners]
    return underside - top.y - max(rises)


def bodies(state, view):
    """Each body's name, its underside and half width in the rules, and where that is drawn."""
    for player in state.players:
        yield ("player", player.seat), player.x, player.y, 8, *view.feet(player)
    for crate, top in zip(state.crates, view.crates, strict=True):
        yield ("crate", 0), crate.x, crate.y, 12, top.middle, top.y - 24
    for thing in (*state.hazards, *state.items):
        if isinstance(thing, Ball | Loot) and thing.id >= PLACED_ID:
            x, y = view.centre(thing)
            name = "ball" if isinstance(thing, Ball) else "powerup"
            yield (name, thing.id), thing.x, thing.y - thing.radius, 0, x, y - thing.radius / PX


def true_gaps(state):
    [surface], still = state.platforms, Interpolation()
    still.update(scene(state), 0)
    return {
        name: (y - surface.height(x, px(half))) / PX
        for name, x, y, half, *_ in bodies(state, still)
        if surface.spans(x, 0)
    }


@pytest.mark.parametrize("kind", PARTS)
def test_nothing_is_drawn_sunk_into_a_moving_part_or_floating_over_it(kind):
    rides = Counter()
    for shown, view in frames(PARTS[kind], seconds=15):
        state, [top] = shown.predicted, view.platforms
        before, now = true_gaps(shown.previous), true_gaps(state)
        for name, _, _, half, x, y in bodies(state, view):
            is_over = abs(x - top.middle) <= top.half_width + half
            if now.get(name, -9) > -0.5 and abs(x - top.middle) <= top.half_width:
                assert gap(top, x, y, half) > -TOLERANCE, name
            if abs(before.get(name, 9)) < 0.5 and abs(now.get(name, 9)) < 0.5:
                assert is_over, name
                assert gap(top, x, y, half) < TOLERANCE, name
                rides[name[0]] += 1
        [crate] = view.crates
        for player, was in zip(state.players, shown.previous.players, strict=True):
            x, y = view.feet(player)
            if all(p.grounded and p.footing == FIRST_CRATE for p in (player, was)):
                assert abs(y - crate.y) < TOLERANCE
                rides["player on a crate"] += 1
            elif abs(player.x - state.crates[0].x) >= tuning.CRATE_SIZE // 2 + px(8):
                assert abs(x - crate.middle) > 20 - TOLERANCE or not -43 < y - crate.y < -TOLERANCE
    assert rides.keys() == {"player", "crate", "ball", "powerup", "player on a crate"}
