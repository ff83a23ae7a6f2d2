"""Whole rooms of CPU players, over the fake network."""

import random

import pytest

from level5.app.cli.simulate import simulate
from level5.party.autopilot import Autopilot
from level5.party.commands import SetCpus
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from minigames.wavelength import GAME
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.rules.state import Phase, Setback, Verdict
from netcode import encode
from tests.support.rooms import FAR, LAN, FakeRoom

GAMES = {GAME.id: GAME}
SHORT = tuple(GAME.short_options.items())


class Diary(RoomRules):
    """Keeps every entry of the log that a peer has stepped."""

    def __init__(self):
        super().__init__(GAMES)
        self.log = b""

    def step(self, state, tick):
        self.log += encode(tick.entries) if tick.entries else b""
        return super().step(state, tick)


def add(room, name, entropy=None, **choices):
    member = room.add(encode(Profile(name, True)), **choices)
    member.machine.pilot = Autopilot(GAMES, plays=True, entropy=entropy or room.network.entropy)
    room.run_until(lambda: member.frame, 10)
    return member


def open_room(players=2, conditions=LAN, entropy=None):
    state = Room(GAME.id, SHORT, seed=3, wait_for=players, countdown_ticks=0)
    room = FakeRoom(conditions, rules=Diary, state=state)
    for seat in range(players):
        add(room, f"P{seat}", entropy)
    return room


def game(member):
    return member.state.match.state


def reach(room, member, phase, round_number=1):
    def is_there():
        return member.state.match and (game(member).round_number, game(member).phase) == goal

    goal = round_number, phase
    room.run_until(is_there, 40)


@pytest.mark.parametrize("players", [2, 5])
def test_simulate_finishes_a_match_in_which_cpus_really_score(players):
    report = simulate(GAME, (), players=players, seed=1, seconds=45, conditions=LAN)
    assert (len(set(report["checksums"])), report["desyncs"]) == (1, 0)
    first = report["matches"][0]
    assert (first["finished"], first["rounds"]) == (True, 5)
    assert min(first["points"]) > 0


def test_simulate_repeats_exactly():
    first, second = (
        simulate(GAME, SHORT, players=2, seed=4, seconds=10, conditions=FAR) for _ in range(2)
    )
    assert first == second
    assert first["matches"][0]["rounds"]


def test_the_log_the_snapshot_and_the_seed_do_not_determine_the_target_before_the_reveal():
    """Rooms that differ only in the Guide's private bytes look alike but for their hash."""
    views, targets = set(), set()
    for number in range(3):
        secret = random.Random(number).randbytes(32)
        room = open_room(entropy=bytes)
        host, guest = room.members
        # The host shoots in the second round, and knows all but the guest's bytes from then on.
        reach(room, host, Phase.SHOW)
        guest.machine.pilot = Autopilot(GAMES, plays=True, entropy=lambda _, s=secret: s)
        reach(room, host, Phase.CLUE, 2)
        known = host.rules.log + encode(host.world)
        assert secret not in known
        views.add(known.replace(game(host).deal.commitment, b""))
        reach(room, host, Phase.AIM, 2)
        while game(host).phase is Phase.AIM:
            assert secret not in host.rules.log + encode(host.world)
            room.run(0.1)
        reach(room, host, Phase.SHOW, 2)
        assert secret in host.rules.log
        targets.add(game(host).rounds[1].target)
    assert (len(views), len(targets)) == (1, 3)


def test_after_a_disconnection_the_very_same_deal_goes_on():
    room = open_room(conditions=FAR)
    host, guest = room.members
    reach(room, host, Phase.AIM, 2)
    commitment = game(host).deal.commitment
    room.isolate(guest)
    guest.machine.frozen_until = room.now + 25
    room.run(25)
    assert host.state.chat[-1].text == "P1 is reconnecting"
    room.heal()
    reach(room, host, Phase.SHOW, 2)
    assert (game(host).deal.commitment, game(host).rounds[1].verdict) == (commitment, Verdict.FAIR)


def test_a_guide_whose_program_restarts_has_the_round_dealt_again():
    room = open_room(conditions=FAR)
    host, guest = room.members
    reach(room, host, Phase.CLUE, 2)
    guest.kill()
    room.run(3)
    add(room, "P1", secret=guest.secret)
    reach(room, host, Phase.SHOW, 2)
    assert (game(host).deal.setback, game(host).rounds[1].verdict) == (
        Setback.SECRET_LOST,
        Verdict.FAIR,
    )
    assert room.agrees()


def test_a_new_host_deals_the_round_again_and_the_match_is_finished():
    room = open_room(3)
    host, heir, _ = room.members
    reach(room, heir, Phase.AIM, 2)
    host.kill()
    room.run_until(lambda: game(heir).deal.setback is Setback.NEW_HOST, 10)
    add(room, "P0", secret=host.secret)
    room.run_until(lambda: heir.state.outcomes, 60)
    assert [past.verdict for past in game(heir).rounds] == [Verdict.FAIR] * 5
    assert room.agrees()


def test_the_rooms_cpu_seats_guide_and_shoot_to_the_end_of_a_short_match():
    room = FakeRoom(rules=Diary, state=Room(GAME.id, SHORT, seed=3, countdown_ticks=0))
    host = add(room, "Ana")
    host.peer.send(encode(SetCpus(2)))
    room.run_until(lambda: host.state.match and host.state.match.is_over, 60)
    assert sorted(sum(host.state.outcomes[0].ranking, ())) == ["Ana", "CPU", "CPU 2"]
    assert [past.verdict for past in game(host).rounds] == [Verdict.FAIR] * 5


def test_a_guests_deck_reaches_everyone_while_the_game_goes_on_and_a_late_arrival_too():
    room = open_room(conditions=FAR)
    host, guest = room.members
    reach(room, guest, Phase.CLUE)
    cards = tuple(Card(f"Left end {n}", f"Right end {n}") for n in range(200))
    guest.machine.pilot.agent(guest.state.match).tell(("Ours", cards))
    room.run_until(lambda: game(guest).pool.deck.cards, 20)
    late = add(room, "Late")
    assert game(host).pool.deck.cards == game(late).pool.deck.cards == cards
    assert game(host).rounds
