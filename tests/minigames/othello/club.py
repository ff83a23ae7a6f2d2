"""A match without a room: orders go straight to the rules, and views are driven by hand."""

import dataclasses
from pathlib import Path

import msgspec
import pytest

from level5.party import SEATS, AgentHandle, Attendee, Dice, Order, Presence, Setup
from level5.party.options import read_options
from level5.ui.game_view import Character, Scene
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Press
from minigames.othello import GAME
from minigames.othello.records.reading import read_text
from minigames.othello.rules.board import SQUARE_NAMED, Side, position_after, squares_in
from minigames.othello.rules.commands import Join, Place
from minigames.othello.view.view import OthelloView
from netcode import TICKS_PER_SECOND, encode
from tests.support.recorder import Recorder
from tests.support.stages import lend, tick_agent

DATA = Path(__file__).resolve().parents[4] / "shared" / "data" / "othello"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data/othello is absent")

WIPE_OUT = "F5D6C5F6E7F4G5E6E3"
"""Black takes every coin, 13-0."""
BLACK_MUST_PASS = "D3C3B3B2F5A3A1C1"
"""White makes the last of these moves, and then Black has none."""
NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
LONG_NAMES = tuple(f"{'W' * 15}{letter}" for letter in "ABCDEFG")
ANA, BO, CY, DI, ED, FLO, GUS = range(7)


def moves_of(transcript):
    (record,) = read_text(transcript)
    assert not record.fault
    return record.moves


def random_game(seed, length=60):
    dice, moves = Dice(seed), b""
    while len(moves) < length and (position := position_after(moves)).turn is not None:
        moves += bytes([dice.pick([*squares_in(position.legal_moves)])])
    return moves


class Club:
    """`sofas` lists each member's seats. The seats in `cpus` are CPU players'."""

    def __init__(self, sofas=((0,), (1,), (2,)), cpus=(), seed=1, names=NAMES, **options):
        self.people = {n: Attendee(n, names[n], seats) for n, seats in enumerate(sofas)}
        self.names = dict.fromkeys(cpus, "CPU")
        for person in self.people.values():
            for extra, seat in enumerate(person.seats):
                self.names[seat] = names[-extra] if extra else person.name
        setup = Setup(
            seed,
            tuple(sorted(self.names)),
            read_options(GAME, ((key, str(value)) for key, value in options.items())),
            tuple(self.names.get(seat, "") for seat in range(SEATS)),
            tuple(self.people.values()),
        )
        self.state = GAME.initial(setup)
        self.screens, self.room_chat = [], []

    @classmethod
    def playing(cls, **options):
        """Ana and Bo are at a board."""
        club = cls(**options)
        club.send(ANA, Join("Duel"))
        club.send(BO, Join("Duel"))
        return club

    @property
    def table(self):
        return self.state.tables[0]

    @property
    def black(self):
        return self.table.players[Side.BLACK].owner

    @property
    def white(self):
        return self.table.players[Side.WHITE].owner

    @property
    def talk(self):
        return [remark.line.text for remark in self.state.remarks]

    def send(self, member, command):
        body = msgspec.msgpack.decode(encode(command), type=GAME.command_type)
        person = self.people[member]
        self.state, _ = GAME.step(self.state, (), [Order(member, person.name, person.seats, body)])

    def place(self, member, name, table=None):
        table = table or self.table
        self.send(member, Place(table.number, table.turn, SQUARE_NAMED[name]))

    def play(self, moves, index=0):
        for square in moves_of(moves) if isinstance(moves, str) else moves:
            table = self.state.tables[index]
            self.send(table.mover_for(table.to_move), Place(table.number, table.turn, square))

    def wait(self, seconds):
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self.state, _ = GAME.step(self.state, (), ())

    def attend(self, member, presence, seats=None):
        old = self.people.get(member, Attendee(member, NAMES[member]))
        self.people[member] = Attendee(member, old.name, old.seats if seats is None else seats)
        self.state = GAME.attendance(self.state, self.people[member], presence)

    def leave(self, member):
        self.attend(member, Presence.GONE)

    def screen(self, member, **options):
        self.screens.append(Screen(self, member, **options))
        return self.screens[-1]

    def show(self, seconds=1.0):
        """Time passes for the screens alone."""
        for _ in range(max(1, round(seconds * 10))):
            for screen in self.screens:
                screen.update(0.1)


class Screen:
    def __init__(self, club, member, drivers=None, **changes):
        self.club, self.member, self.muted, self.dialogs, self.said = club, member, set(), [], []
        seats = club.people[member].seats
        self.drivers = drivers or ({KEYBOARD: seats[0]} if seats else {})
        wiring = {"send": lambda command: club.send(member, command), "say": self.said.append}
        self.stage = lend(
            open=self.dialogs.append, agent=AgentHandle(GAME.agent()), **wiring | changes
        )
        self.played, self.clipboard = self.stage.kit.audio.played, self.stage.kit.clipboard
        self.view, self._recorder = OthelloView(self.stage), Recorder()
        self.update()

    @property
    def top(self):
        return next((d for d in reversed(self.dialogs) if d.is_open), self.view.page)

    @property
    def picture(self):
        self.update()
        self._recorder.begin(0)
        self.top.draw(self._recorder)
        return self._recorder

    @property
    def words(self):
        picture = self.picture
        self.stage.notices.draw(picture, 300)
        return " ".join(text.text for text in picture.texts)

    @property
    def board(self):
        return self.view.page.playing.board

    def update(self, seconds=0.0):
        club, state = self.club, self.club.state
        seats = club.people[self.member].seats
        cast = {n: Character(name, n, n in seats, False) for n, name in club.names.items()}
        scene = Scene(
            state, state, state, 0, cast, (), self.member, self.drivers, club.room_chat, self.muted
        )
        self.view.update(dataclasses.replace(scene, leads=self.member == ANA), seconds)
        for _ in range(max(1, round(seconds * TICKS_PER_SECOND))):
            tick_agent(self.stage, club.state, self.member, seats)
        if self.top is not self.view.page:
            self.top.update(seconds)

    def press(self, *actions, device=KEYBOARD):
        for action in actions:
            self.update()
            is_taken = self.top.press(Press(device, Action[action.upper()]))
        self.update()
        return is_taken

    def click(self, words):
        text = [text for text in self.picture.texts if text.text == words][-1]
        self.top.click((text.left + text.right) / 2, text.y + 2)
        self.update()

    def click_square(self, name):
        self.update()
        self.top.click(*self.board.centre(SQUARE_NAMED[name]))
        self.update()
