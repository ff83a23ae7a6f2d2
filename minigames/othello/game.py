"""Othello, as the room sees it: one match that holds any number of games."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import overload

from level5.party import Agent, Attendee, Cpu, Game, Order, Presence, Result, Scorecard, Setup
from minigames.othello import menus
from minigames.othello.agent import OthelloAgent
from minigames.othello.cpu.player import OthelloCpu
from minigames.othello.records.record import transcript
from minigames.othello.rules import attendance, cup, play, seating
from minigames.othello.rules.board import Side, position_after
from minigames.othello.rules.commands import Command
from minigames.othello.rules.state import Ending, Mode, Options, Outcome, State, Table, load_state
from minigames.othello.rules.step import step
from netcode import Cue


class Othello(Game[State]):
    id = "othello"
    title = "Othello"
    blurb = "Trap their coins to flip them. Most coins wins"
    version = 3
    state_type = State
    command_type = Command
    options_type = Options
    short_options = MappingProxyType(
        {"mode": "cup", "time": "timer", "minutes": "3", "move_limit": "10", "level": "2"}
    )
    cup_options = menus.CUP_OPTIONS
    picture = "poster_othello"
    controls = menus.CONTROLS
    choices = menus.CHOICES
    practices = menus.PRACTICES
    has_coloured_sides = True
    lessons = menus.LESSONS
    simulated_seconds = 900
    view = "minigames.othello.view.view:OthelloView"

    def initial(self, setup: Setup) -> State:
        state = State(setup.options, setup.seed, setup.names, attendance.first_guests(setup))
        return (
            cup.pair_sofas(state) if state.options.mode is Mode.OPEN else cup.pair_everyone(state)
        )

    def step(
        self, state: State, buttons: Sequence[int], orders: Sequence[Order]
    ) -> tuple[State, Sequence[Cue]]:
        # No cues: the view animates the difference between the board it shows and the sealed one.
        return step(state, orders), ()

    def presence(self, state: State, seat: int, presence: Presence) -> State:
        return attendance.unseat_cpu(state, seat) if presence is Presence.GONE else state

    def attendance(self, state: State, attendee: Attendee, presence: Presence) -> State:
        return attendance.attend(state, attendee, presence)

    def awaits(self, state: State, attendee: Attendee) -> bool:
        return state.is_playing(attendee.member)

    def waits_for(self, state: State) -> Sequence[int]:
        return attendance.seats_waited_for(state)

    def abandon(self, state: State, attendee: Attendee) -> State:
        return seating.abandon(state, attendee.member)

    def results(self, state: State) -> Sequence[Result]:
        return cup.results(state) if state.is_cup else Results(state)

    def is_over(self, state: State) -> bool:
        return cup.is_over(state)

    def cpu(self, seat: int, seed: int) -> Cpu[State]:
        return OthelloCpu(seat, seed)

    def agent(self) -> Agent[State]:
        return OthelloAgent()

    def cup_rules(self, options: Options) -> str:
        return menus.cup_rules(options)

    def summary(self, state: State) -> str:
        if state.is_cup and len(state.outcomes) > 1:
            return f"Othello on {len(state.outcomes)} boards"
        return play.describe(state.outcomes[-1]) if state.outcomes else "No game was finished"

    def scorecard(self, state: State) -> Scorecard | None:
        return menus.scorecard(state) if state.is_cup else None

    def bests(self, state: State, attendee: Attendee) -> Mapping[str, int]:
        coins = [
            position_after(outcome.moves).score(outcome.winner)
            for outcome in state.outcomes
            if outcome.winner is not None
            and outcome.ending is Ending.PLAYED_OUT
            and outcome.players[outcome.winner].owner == attendee.member
            and outcome.players[outcome.winner.other].owner != attendee.member
        ]
        return {"coins in a win": max(coins)} if coins else {}

    def report(self, state: State) -> Sequence[Mapping[str, object]]:
        running = (table for table in state.tables if table.is_running)
        return [*map(_report, state.outcomes), *map(_report, running)]

    def load(self, data: object) -> State:
        return load_state(data)


def _report(game: Outcome | Table) -> dict[str, object]:
    position = position_after(game.moves)
    return {
        "finished": isinstance(game, Outcome),
        "name": game.name,
        "players": [player.name for player in game.players],
        "score": [position.score(side) for side in Side],
        "moves": transcript(game.moves),
    }


class Results(Sequence[Result]):
    """As long as the count of finished games. Forgotten ones are empty, and slices skip them."""

    def __init__(self, state: State) -> None:
        self._kept = state.outcomes
        self._forgotten = max(0, state.games_finished - len(state.outcomes))

    def __len__(self) -> int:
        return self._forgotten + len(self._kept)

    @overload
    def __getitem__(self, index: int) -> Result: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Result]: ...

    def __getitem__(self, index: int | slice) -> Result | Sequence[Result]:
        if isinstance(index, slice):
            wanted = range(len(self))[index]
            kept = enumerate(self._kept, self._forgotten) if wanted else ()
            return [_result(outcome) for number, outcome in kept if number in wanted]
        place = range(len(self))[index] - self._forgotten
        return Result(()) if place < 0 else _result(self._kept[place])


def _result(outcome: Outcome) -> Result:
    who = [player.name if player.seat is None else player.seat for player in outcome.players]
    if outcome.winner is None:
        return Result((tuple(who),))
    return Result(((who[outcome.winner],), (who[outcome.winner.other],)))
