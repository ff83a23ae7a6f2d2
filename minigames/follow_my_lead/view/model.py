"""What one frame may show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from level5.views import Character, Scene
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Steps
from minigames.follow_my_lead.rules.state import Phase, State
from minigames.follow_my_lead.view.input import LocalInput, seconds_allowed

LEAD_IN_SECONDS = 0.55
"""Of the display, for the popup to land before the leader dances."""
BOW_SECONDS = 0.35


class Act(Enum):
    """The phases of the rules, as this screen divides them."""

    LESSON = auto()
    LEAD = auto()
    SHOW = auto()
    ANSWER = auto()
    REPLAY = auto()
    VERDICT = auto()
    FINALE = auto()


class Countdown(NamedTuple):
    left: float
    total: float


@dataclass(frozen=True)
class ViewModel:
    state: State
    """Without the sequence and the answers, while those are hidden."""
    characters: Mapping[int, Character]
    act: Act
    seconds: float
    """Since the act began."""
    steps: Mapping[int, Steps]
    """What each seat has danced in this act."""
    countdown: Countdown | None
    active: Sequence[int]
    """The local seats whose presses count now."""
    next_up: int | None
    is_halted: bool
    is_calm: bool
    bests: Mapping[str, int]
    is_early: bool
    """Whether someone here has just pressed before their turn."""
    names: Mapping[int, str]
    """Of those who have left too, as far as this window has seen them."""

    @property
    def own_seats(self) -> list[int]:
        return [seat for seat, character in self.characters.items() if character.local]

    def name(self, seat: int) -> str:
        return self.names.get(seat, f"Player {seat + 1}")


def observe(
    scene: Scene[State],
    local: LocalInput,
    bests: Mapping[str, int],
    names: Mapping[int, str],
    *,
    is_paused: bool,
) -> ViewModel:
    state = scene.sealed
    act, seconds = _act(state, local.seconds)
    is_halted = is_paused or state.is_paused
    conceals = act is Act.ANSWER or (act is Act.SHOW and is_halted)
    return ViewModel(
        state=replace(state.changing_all(steps=()), sequence=()) if conceals else state,
        characters=scene.characters,
        act=act,
        seconds=seconds,
        steps={} if act is Act.SHOW and is_halted else _steps(state, local, act, seconds),
        countdown=_countdown(state, local, act, seconds),
        active=local.active,
        next_up=local.next_up,
        is_halted=is_halted,
        is_calm=scene.is_calm,
        bests=bests,
        is_early=local.early_seconds > 0,
        names=names,
    )


def _act(state: State, seconds: float) -> tuple[Act, float]:
    match state.phase:
        case Phase.FOLLOW:
            first, second, divide = Act.SHOW, Act.ANSWER, state.show_ms / 1000
        case Phase.VERDICT:
            first, second, divide = Act.REPLAY, Act.VERDICT, state.replay_ms / 1000
        case phase:
            return Act[phase.name], seconds
    return (first, seconds) if seconds < divide else (second, seconds - divide)


def _steps(state: State, local: LocalInput, act: Act, seconds: float) -> dict[int, Steps]:
    match act:
        case Act.SHOW:
            beat = (state.show_ms / 1000 - LEAD_IN_SECONDS - BOW_SECONDS) / state.length
            return {state.leader: state.sequence[: int((seconds - LEAD_IN_SECONDS + beat) / beat)]}
        case Act.REPLAY:
            made = int(seconds * 1000 / tuning.REPLAY_MS_PER_STEP) + 1
            return {dancer.seat: dancer.steps[:made] for dancer in state.judged}
        case Act.LEAD | Act.ANSWER:
            hides = state.hides_steps
            told = {d.seat: (None,) * len(d.steps) if hides else d.steps for d in state.dancing}
            return told | {seat: local.steps(seat) for seat in local.entries}
        case Act.VERDICT:
            return {dancer.seat: dancer.steps for dancer in state.judged}
    return {}


def _countdown(state: State, local: LocalInput, act: Act, seconds: float) -> Countdown | None:
    if act in (Act.SHOW, Act.LESSON):
        total = (state.show_ms if act is Act.SHOW else tuning.LESSON_MS) / 1000
        return Countdown(max(0.0, total - seconds), total)
    if act not in (Act.LEAD, Act.ANSWER):
        return None
    total = (tuning.LEAD_MS if act is Act.LEAD else state.answer_ms) / 1000
    if local.next_up is not None:
        return Countdown(total, total)
    if own := [local.entries[seat].seconds_left for seat in local.active]:
        # A window that has frozen for longer than the grace must not promise time that is gone.
        return Countdown(min(*own, tuning.millis(state.deadline - state.ticks) / 1000), total)
    return Countdown(min(total, seconds_allowed(state)), total)
