"""Plays a match of CPUs in a room without a network, and records it as the window would."""

from msgspec.structs import replace

from level5.party.commands import Pick
from level5.party.cpu import Sight
from level5.platformer import GAME
from level5.platformer.view import PlatformerView
from level5.ui.replay.clip import ClipRecorder
from netcode import Tick, World
from tests.support.lobby import Lobby


class Filming:
    """`states` has every state of the match, by tick. With `idle`, nobody presses anything."""

    def __init__(self, players=1, idle=False, **options):
        self.lobby, self.recorder, self.states = Lobby(players), ClipRecorder(), {}
        self.lobby.send(0, Pick(GAME.id, tuple((k, str(v)) for k, v in options.items())))
        self.lobby.start()
        self.cpus = [] if idle else [GAME.cpu(seat, seat) for seat in range(players)]
        self.unheard = []

    @property
    def state(self):
        return self.lobby.room.match.state

    def change(self, **fields):
        room = self.lobby.room
        match = replace(room.match, state=replace(self.state, **fields))
        self.lobby.room = replace(room, match=match)

    def step(self, hears=True):
        lobby, sight = self.lobby, Sight(self.state, self.state)
        buttons = (*(cpu.act(sight).buttons for cpu in self.cpus), *[0] * (5 - len(self.cpus)))
        lobby.tick += 1
        lobby.room, cues = lobby.rules.step(lobby.room, Tick(lobby.tick, buttons))
        self.states[lobby.tick] = self.state
        self.recorder.record(World(b"", lobby.tick, buttons, None, lobby.room))
        self.unheard += cues
        if hears:
            self.recorder.hear(self.unheard, GAME, PlatformerView)
            self.unheard = []

    def clip(self):
        while not (self.recorder.clip and self.recorder.clip.is_complete):
            assert self.lobby.room.running, "the match ended without a clip"
            self.step()
        return self.recorder.clip

    def weaken_boss(self, health):
        while not self.state.boss:
            self.step()
        self.change(boss=replace(self.state.boss, health=health))
        return self
