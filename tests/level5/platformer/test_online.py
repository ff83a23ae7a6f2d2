from level5.party.autopilot import Autopilot
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer.cpu.player import PlatformerCpu
from level5.platformer.game import Platformer
from netcode import Conditions, encode
from tests.support.rooms import FakeRoom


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
