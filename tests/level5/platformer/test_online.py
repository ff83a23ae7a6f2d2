import random

from msgspec.structs import replace

from level5.party.autopilot import Autopilot
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer.cpu.player import PlatformerCpu
from level5.platformer.game import Platformer
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.level import Kind
from level5.platformer.rules.terrain import FIRST_CRATE
from level5.platformer.rules.tuning import px
from netcode import Conditions, encode
from tests.level5.platformer import mishaps
from tests.level5.platformer.stage import Stage, part, player
from tests.support.rooms import FAR, FakeRoom


class WithAlertCpus(Platformer):
    """The usual CPU errs so often that any change of timing would need a new, lucky seed."""

    def cpu(self, seat, seed):
        return PlatformerCpu(seat, seed, lapse_percent=0)


def play_two_bosses(seed):
    game = WithAlertCpus()
    options = (("level", "5"), ("levels", "6"), ("revive", "true"))
    room = FakeRoom(
        Conditions(rtt=0.08, jitter=0.02, loss=0.05),
        rules=lambda: RoomRules({game.id: game}),
        state=Room(game.id, options, seed=seed, wait_for=2),
    )
    for name in ("Ana", "Bo"):
        member = room.add(encode(Profile(name, wants_seat=True)))
        member.machine.pilot = Autopilot(member.rules.games, plays=True)
        room.run_until(lambda member=member: member.frame, 5)
    room.run_until(lambda: all(member.state.outcomes for member in room.members), 500)
    return room


def test_a_cpu_team_plays_from_the_lobby_through_two_bosses_over_a_lossy_network():
    room = play_two_bosses(seed=1)
    for member in room.members:
        state = member.state.match.state
        assert (state.won, state.bosses_beaten, len(set(state.bosses))) == (True, 2, 2)
    assert room.agrees()
    assert room.total("desyncs") == 0
    assert room.total("rollbacks") > 500


class Watched(Platformer):
    """Looks at every state that any peer computes: the sealed, the predicted and the undone."""

    def __init__(self):
        self.mishaps, self.footings = [], set()

    def step(self, state, buttons, orders):
        healed = tuple(replace(p, hit_points=3) if p.alive else p for p in state.players)
        after, cues = super().step(replace(state, players=healed), buttons, orders)
        self.mishaps += mishaps.of_step(state, after)
        self.footings |= {p.footing for p in after.living if p.grounded}
        if after.terrain.ticks % 60 == 0:
            self.mishaps += [("stuck", p) for p in after.living if mishaps.is_stuck(after, p)]
        return after, cues


class InATightCorner(Watched):
    def initial(self, setup):
        platforms = (
            part(Kind.LIFT, left=0, right=px(64)),
            part(Kind.SEESAW, left=px(80), right=px(160), y=px(68)),
            part(Kind.SWING, left=px(48), right=px(128), y=px(116)),
        )
        crates = ((30, 24), (90, 24), (150, 24), (30, 72), (140, 68), (90, 116))
        team = (player(60 + 60 * seat, seat=seat) for seat in setup.seats)
        return Stage(*team, platforms=platforms, crates=crates).state


class Jostler:
    """Gets ready, and then runs, jumps and drops at random, never far from a crate."""

    def __init__(self, games, seed):
        self._in_the_lobby, self._rng = Autopilot(games, plays=True), random.Random(seed)

    def __call__(self, peer):
        if not (peer.frame and (match := peer.frame.sealed.state.running)):
            self._in_the_lobby(peer)
        elif self._rng.random() < 0.1:
            for seat in peer.frame.seats:
                peer.hold(seat, self._buttons(match.state, match.state.player(seat)))

    def _buttons(self, state, me):
        aim = min([crate.x for crate in state.crates], default=px(320))
        way = RIGHT if me.x < aim + self._rng.randint(-px(60), px(120)) else LEFT
        return way | self._rng.choice((0, 0, JUMP, JUMP, JUMP, DOWN))


def jostle(game, seed, seconds, options=(), cpus=0):
    room = FakeRoom(
        FAR,
        seed,
        rules=lambda: RoomRules({game.id: game}),
        state=Room(game.id, options, seed=seed, wait_for=3),
    )
    for index, name in enumerate(("Ana", "Bo", "Cy")):
        member = room.add(encode(Profile(name, wants_seat=True)))
        games = member.rules.games
        pilot = Autopilot(games, plays=True) if index < cpus else Jostler(games, 3 * seed + index)
        member.machine.pilot = pilot
        room.run_until(lambda member=member: member.frame, 15)
    room.run_until(lambda: member.state.running, 30)
    room.run(seconds)
    return room


def test_over_a_far_link_nobody_is_crushed_by_stuck_in_or_sunk_into_a_moving_part():
    game = InATightCorner()
    room = jostle(game, seed=1, seconds=12)
    assert game.mishaps == []
    assert game.footings >= {0, 1, 2}
    assert max(game.footings) >= FIRST_CRATE
    assert room.total("rollbacks") > 100
    assert (room.agrees(), room.total("desyncs")) == (True, 0)
