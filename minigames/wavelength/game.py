"""Wavelength, as the room sees it."""

from collections.abc import Mapping, Sequence

from level5.party import Agent, Attendee, Cpu, Game, Order, Presence, Result, Setup
from minigames.wavelength import menus
from minigames.wavelength.agent import WavelengthAgent
from minigames.wavelength.cpu import WavelengthCpu
from minigames.wavelength.rules import card_pool, roster, scores
from minigames.wavelength.rules.commands import Command
from minigames.wavelength.rules.state import Options, Phase, State, load_state
from minigames.wavelength.rules.step import hear_chat, is_silenced, step
from netcode import Cue


class Wavelength(Game[State]):
    id = "wavelength"
    title = "Wavelength"
    blurb = "Talk a friend's needle onto a secret target"
    version = 3
    min_players = 2
    state_type = State
    command_type = Command
    options_type = Options
    short_options = menus.SHORT_OPTIONS
    cup_options = menus.CUP_OPTIONS
    picture = "poster_wavelength"
    controls = menus.CONTROLS
    choices = menus.CHOICES
    practices = menus.PRACTICES
    lessons = menus.LESSONS
    starts_itself = True
    simulated_seconds = 900
    view = "minigames.wavelength.view.view:WavelengthView"

    def initial(self, setup: Setup) -> State:
        return roster.start(setup)

    def step(
        self, state: State, buttons: Sequence[int], orders: Sequence[Order]
    ) -> tuple[State, Sequence[Cue]]:
        # No cues: the view shows only sealed states, and sees for itself what has changed.
        return step(state, buttons, orders), ()

    def presence(self, state: State, seat: int, presence: Presence) -> State:
        return roster.presence(state, seat, presence)

    def attendance(self, state: State, attendee: Attendee, presence: Presence) -> State:
        return roster.attendance(state, attendee)

    def awaits(self, state: State, attendee: Attendee) -> bool:
        return any(player.seat in attendee.seats for player in state.seated)

    def waits_for(self, state: State) -> Sequence[int]:
        return roster.waited_for(state)

    def new_host(self, state: State) -> State:
        return roster.new_host(state)

    def may_chat(self, state: State, seats: Sequence[int]) -> bool:
        return not is_silenced(state, seats)

    def hear_chat(self, state: State, seats: Sequence[int], text: str) -> State:
        return hear_chat(state, seats, text)

    def memory(self, state: State) -> bytes:
        return card_pool.remember(state.pool)

    def results(self, state: State) -> Sequence[Result]:
        return [
            Result(ranking, game in state.won_together)
            for game, ranking in enumerate(state.rankings)
        ]

    def is_over(self, state: State) -> bool:
        return state.phase is Phase.OVER

    def cpu(self, seat: int, seed: int) -> Cpu[State]:
        return WavelengthCpu(seat, seed)

    def agent(self) -> Agent[State]:
        return WavelengthAgent()

    def cup_rules(self, options: Options) -> str:
        return menus.cup_rules(options)

    def summary(self, state: State) -> str:
        if state.is_abandoned:
            return "Abandoned"
        rounds = f"{len(state.rounds)} of {state.options.rounds} rounds"
        if state.is_complete:
            rounds = f"{len(state.rounds)} rounds"
        if not state.is_group:
            return f"Scored {scores.written(scores.together(state))} together in {rounds}"
        top = max(scores.total(state, player) for player in state.contestants)
        return f"Top score {scores.written(top)} in {rounds}"

    def bests(self, state: State, attendee: Attendee) -> Mapping[str, int]:
        record = scores.record(state, attendee.seats[0]) if attendee.seats else None
        return dict([record]) if record else {}

    def report(self, state: State) -> Sequence[Mapping[str, object]]:
        points = [scores.total(state, player) / scores.TENTHS for player in state.contestants]
        return [
            {"finished": state.phase >= Phase.END, "rounds": len(state.rounds), "points": points}
        ]

    def load(self, data: object) -> State:
        return load_state(data)
