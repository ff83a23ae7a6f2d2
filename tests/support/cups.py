"""The fault simulator on the real games: CPUs play a cup through the trouble, up to its podium."""

from level5.app.games import installed_games
from level5.app.screens.cup.options import whole_cup
from level5.party.autopilot import Autopilot
from level5.party.between_matches import plan_cup
from level5.party.room import Cup, Profile, Room
from level5.party.rules import RoomRules
from netcode import encode
from tests.support.faults import FaultSimulation
from tests.support.rooms import FakeRoom
from tests.support.toy import PLAYER

CUP_SECONDS = 30 * 60


class CupSimulation(FaultSimulation):
    calm_seconds = (20, 120)
    """Between two spells of faults."""

    def __init__(self, seed):
        super().__init__(seed)
        self._crowned = set()

    def games(self):
        return installed_games()

    def play(self):
        room = self.room
        self.gather()
        while not self._run_to_podium(self.rng.uniform(*self.calm_seconds)):
            assert room.now < CUP_SECONDS, "the cup never reached its podium"
            self.inject_faults()
            self.heal_and_check()
        room.run_until(room.is_whole, 1)
        assert room.total("desyncs") == 0, "a desync"

    def _run_to_podium(self, seconds):
        end = self.room.now + seconds
        while self.room.now < end:
            self.room.run(0.25)
            if self._crowned >= set(self.room.alive):
                return True
        return False

    def _draw_roles(self):
        return [PLAYER] * self.rng.randint(2, 5)

    def _make_room(self):
        games, players = self.games(), self.topology.size
        lobby = Room("", (), self.seed, wait_for=players, countdown_ticks=0)
        state = plan_cup(lobby, Cup(whole_cup(games)), games)
        return FakeRoom(self.conditions, self.seed, rules=lambda: RoomRules(games), state=state)

    def _faults(self):
        """Those after which everyone is still there to be crowned, and the state is their own."""
        left_out = self.crash, self.quit, self.restart, self.corrupt, self.sit_down
        return [
            fault for fault in super()._faults() if fault not in left_out
        ] + self._restart_once()

    def _restart_once(self):
        return [self.restart] if len(self.anchors) == len(self._first_roles) > 2 else []

    def _profile(self, role, site):
        return encode(Profile(f"P{site}", wants_seat=role == PLAYER))

    def _add(self, role, site, **choices):
        member = super()._add(role, site, **choices)
        plays, entropy = role == PLAYER, self.room.network.entropy
        autopilot = Autopilot(member.rules.games, plays=plays, entropy=entropy)

        def pilot(peer):
            interlude = peer.frame and peer.frame.sealed.state.interlude
            if interlude and interlude.kind == "podium":
                self._crowned.add(member)  # And it stays there, instead of readying for another.
            elif member not in self._crowned:
                autopilot(peer)

        member.machine.pilot = pilot
        return member

    def _said(self, member):
        return ()

    def _send_commands(self):
        """The CPUs send their own."""
