"""Follow My Lead, as the room sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from level5.party import Attendee, Cpu, Game, Order, Presence, Result, Scorecard, Setup
from minigames.follow_my_lead import menus
from minigames.follow_my_lead.cpu.player import FollowMyLeadCpu
from minigames.follow_my_lead.rules import roster, rounds, step
from minigames.follow_my_lead.rules.commands import Command
from minigames.follow_my_lead.rules.state import Options, Phase, State, load_state
from netcode import Cue


class FollowMyLead(Game[State]):
    id = "follow-my-lead"
    title = "Follow My Lead"
    blurb = "Remember the dance, then dance it back"
    version = 2
    min_players = 2
    state_type = State
    command_type = Command
    options_type = Options
    short_options = MappingProxyType({"mode": "sprint"})
    cup_options = menus.CUP_OPTIONS
    picture = "poster_follow_my_lead"
    controls = menus.CONTROLS
    choices = menus.CHOICES
    practices = menus.PRACTICES
    lessons = menus.LESSONS
    simulated_seconds = 900
    view = "minigames.follow_my_lead.view.view:FollowMyLeadView"

    def initial(self, setup: Setup) -> State:
        return rounds.begin(setup.options, setup.seed, roster.cast(setup))

    def step(
        self, state: State, buttons: Sequence[int], orders: Sequence[Order]
    ) -> tuple[State, Sequence[Cue]]:
        # No cues: each screen has its own clock, and plays its sounds by that.
        return step.step(state, orders), ()

    def presence(self, state: State, seat: int, presence: Presence) -> State:
        if presence is Presence.GONE:
            return roster.leave(state, seat)
        return roster.attend(state, seat, is_away=presence is Presence.AWAY)

    def allows_pause(self, state: State) -> bool:
        return state.is_paused or not state.is_on_display

    def waits_for(self, state: State) -> Sequence[int]:
        return state.awaited if state.phase is Phase.LEAD and not state.is_paused else ()

    def new_host(self, state: State) -> State:
        return rounds.retake(state)

    def results(self, state: State) -> Sequence[Result]:
        return [Result(ranking) for ranking in state.rankings]

    def is_over(self, state: State) -> bool:
        return step.is_over(state)

    def cpu(self, seat: int, seed: int) -> Cpu[State]:
        return FollowMyLeadCpu(seat, seed)

    def cup_rules(self, options: Options) -> str:
        return menus.cup_rules(options)

    def summary(self, state: State) -> str:
        return menus.summary(state)

    def scorecard(self, state: State) -> Scorecard | None:
        return None if state.is_abandoned else menus.scorecard(state)

    def bests(self, state: State, attendee: Attendee) -> Mapping[str, int]:
        return menus.bests(state, attendee.seats)

    def report(self, state: State) -> Sequence[Mapping[str, object]]:
        return [
            {
                "finished": self.is_over(state),
                "mode": state.options.mode.value,
                "rounds": state.round,
                "scores": [dancer.score for dancer in state.dancers],
                "followed": sum(dancer.matched for dancer in state.dancers),
                "missed": sum(dancer.missed for dancer in state.dancers),
            }
        ]

    def load(self, data: object) -> State:
        return load_state(data)
