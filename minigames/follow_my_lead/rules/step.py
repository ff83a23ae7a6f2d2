"""One tick: the commands that it carries, and then the clock."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Order
from minigames.follow_my_lead.rules import roster, rounds, scoring, tuning
from minigames.follow_my_lead.rules.arrows import Modifier, Steps, repertoire
from minigames.follow_my_lead.rules.commands import Entered, Learnt, Progress, Restart
from minigames.follow_my_lead.rules.state import MAX_TICKS, Phase, State


def step(state: State, orders: Sequence[Order]) -> State:
    for order in orders:
        state = _obey(state, order)
    state = roster.count_votes(state)
    return state if state.is_paused else _tick(state)


def is_over(state: State) -> bool:
    return state.phase is Phase.FINALE and state.ticks >= state.deadline


def _obey(state: State, order: Order) -> State:
    match order.body:
        case Restart(agrees):
            return roster.vote(state, order.seats, agrees=agrees)
        case Learnt(modifiers):
            return _teach(state, order.seats, modifiers)
        case Progress(seat, turn, take, steps) if _may_enter(state, order, seat, turn, steps):
            return _note_progress(state, seat, steps) if take == state.take else state
        case Entered(seat, turn, _, arrows) if _may_enter(state, order, seat, turn, arrows):
            return _take_entry(state, order.body, order.seats)
    return state


def _may_enter(state: State, order: Order, seat: int, turn: int, steps: Steps) -> bool:
    allowed = (None, *repertoire(state.options.diagonals))
    is_possible = len(steps) <= state.length and all(arrow in allowed for arrow in steps)
    return is_possible and seat in order.seats and seat in state.awaited and turn == state.turn


def _note_progress(state: State, seat: int, steps: Steps) -> State:
    made = max(len(dancer.steps) for dancer in state.dancers if dancer.seat == seat)
    if len(steps) < made:
        return state
    if state.phase is Phase.LEAD and len(steps) > made:
        state = _allow(state, tuning.LEAD_MS)
    return state.changing(seat, steps=(None,) * len(steps) if state.hides_steps else steps)


def _take_entry(state: State, entered: Entered, sofa: Sequence[int]) -> State:
    is_whole = len(entered.arrows) == state.length
    if not is_whole and (state.is_paused or entered.take != state.take):
        return state  # The time ran out on a screen that was cut off from the room.
    if state.phase is Phase.LEAD:
        if not is_whole or entered.ms > tuning.LEAD_MS:
            return scoring.judge_idle_leader(state)
        return rounds.show(state.changing(entered.seat, steps=()), entered.arrows)
    state = state.changing(entered.seat, steps=entered.arrows, spent_ms=entered.ms)
    may_pass_keyboard = any(seat in sofa for seat in state.awaited)
    return _allow(state, tuning.HANDOVER_MS + state.answer_ms) if may_pass_keyboard else state


def _allow(state: State, ms: int) -> State:
    """Leave at least this long before the deadline, and the grace."""
    deadline = min(state.ticks + tuning.ticks(ms + tuning.GRACE_MS), MAX_TICKS)
    return replace(state, deadline=max(state.deadline, deadline))


def _teach(state: State, seats: Sequence[int], modifiers: Sequence[Modifier]) -> State:
    for dancer in state.dancers:
        if dancer.seat in seats:
            learnt = tuple(m for m in Modifier if m in dancer.learnt or m in modifiers)
            state = state.changing(dancer.seat, learnt=learnt)
    return state


def _tick(state: State) -> State:
    is_due = state.ticks >= state.deadline
    match state.phase:
        case Phase.LESSON if is_due or not rounds.needs_lesson(state):
            pupils = [dancer.seat for dancer in state.dancers]
            return rounds.end_lesson(_teach(state, pupils, [state.modifier]))
        case Phase.LEAD if is_due:
            return scoring.judge_idle_leader(state)
        case Phase.FOLLOW if is_due or not state.awaited:
            return scoring.judge_answers(state)
        case Phase.VERDICT if is_due and state.is_decided:
            return rounds.enter(state, Phase.FINALE)
        case Phase.VERDICT if is_due:
            return rounds.next_round(state)
    return state if is_due else replace(state, ticks=state.ticks + 1)
