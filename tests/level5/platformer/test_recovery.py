"""A round of Versus and a vote, in a room that loses a guest and then its host."""

from msgspec.structs import replace

from level5.party.autopilot import Autopilot
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer.game import Platformer
from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.buttons import LEFT
from level5.platformer.rules.cards import voting
from level5.platformer.rules.state import Phase
from netcode import Conditions, encode
from tests.support.rooms import FakeRoom


class Shortcut(Platformer):
    """Party starts as level 2 ends. Versus starts at one round all, as the walls set out."""

    cpu_holds_seats = False

    def initial(self, setup):
        state = super().initial(setup)
        if not state.versus:
            return replace(state, phase=Phase.CLEARED)
        for player in state.players:
            state = state.crediting(player.seat, rounds_won=1)
        return replace(state, phase=Phase.PLAY, play_ticks=mode_tuning.ROUND_TICKS)


def gathered(**options):
    game = Shortcut()
    room = FakeRoom(
        Conditions(rtt=0.08, jitter=0.02, loss=0.05),
        rules=lambda: RoomRules({game.id: game}),
        state=Room(game.id, tuple(options.items()), seed=1, wait_for=3),
    )
    for name in ("Ana", "Bo", "Cy"):
        member = room.add(encode(Profile(name, wants_seat=True)))
        member.machine.pilot = Autopilot(member.rules.games, plays=True)
        room.run_until(lambda member=member: member.frame, 15)
    room.run_until(lambda: all(member.state.running for member in room.members), 30)
    for member in room.members:
        member.machine.pilot = None
        walk(member, 0)
    return room


def walk(member, buttons):
    member.peer.hold(member.frame.seats[0], buttons)


def match(member):
    return member.state.match.state


def rejoin_and_lose_the_host(room):
    """Returns the two who are left."""
    ana, bo, cy = room.members
    seats, cy = cy.frame.seats, room.restart(cy)
    room.run_until(lambda: cy.frame and cy.frame.seats == seats and room.agrees(), 10)
    ana.kill()
    room.run_until(lambda: room.hosts and room.agrees(), 10)
    return bo, cy


def test_a_round_and_the_score_survive_a_rejoin_and_a_host_change():
    room = gathered(mode="versus", rounds="2")
    bo, cy = rejoin_and_lose_the_host(room)
    assert (match(cy).phase, match(cy).level.number) == (Phase.PLAY, 1)
    room.run_until(lambda: match(bo).phase is match(cy).phase is Phase.OVER, 20)
    assert match(bo).versus == match(cy).versus
    assert sorted(p.stats.rounds_won for p in match(cy).players) == [1, 1, 2]
    assert (room.agrees(), room.total("desyncs")) == (True, 0)


def test_a_vote_survives_a_rejoin_and_a_host_change():
    room = gathered(mode="party", level="2")
    _, bo, cy = room.members
    room.run_until(
        lambda: match(cy).vote and match(cy).phase_ticks > mode_tuning.VOTE_DEAL_TICKS, 10
    )
    offer = match(cy).vote.offer
    for member in (bo, cy):
        walk(member, LEFT)
        room.run_until(lambda m=member: match(m).player(m.frame.seats[0]).x < tuning.px(150), 5)
        walk(member, 0)
    room.run(0.5)
    cast = voting.ballots(match(cy), match(cy).vote)
    assert list(cast.values()) == [offer[0]] * 2
    bo, cy = rejoin_and_lose_the_host(room)
    assert voting.ballots(match(cy), match(cy).vote) == cast
    room.run_until(lambda: match(bo).level.cards and match(cy).level.cards, 20)
    assert match(bo).level.cards == match(cy).level.cards == offer[:1]
    assert (room.agrees(), room.total("desyncs")) == (True, 0)
