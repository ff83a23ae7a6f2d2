"""Players who come, go, and start over."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Setup
from minigames.follow_my_lead.rules import rounds, scoring, tuning
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.rules.state import (
    MAX_RESULTS,
    Dancer,
    Phase,
    State,
    Status,
    next_name,
)


def cast(setup: Setup) -> list[Dancer]:
    return [
        Dancer(seat, is_cpu=True, learnt=tuple(Modifier)) if setup.is_cpu(seat) else Dancer(seat)
        for seat in sorted(setup.seats)
    ]


def attend(state: State, seat: int, *, is_away: bool) -> State:
    known = state.dancer(seat)
    if known and known.status is not Status.GONE:
        return _resumed(state, state.changing(seat, is_away=is_away))
    others = [dancer for dancer in state.dancers if dancer.seat != seat]
    dancers = [*others, Dancer(seat, status=Status.WAITING, is_away=is_away)]
    return replace(state, dancers=tuple(sorted(dancers, key=lambda dancer: dancer.seat)))


def leave(state: State, seat: int) -> State:
    known = state.dancer(seat)
    if known and known.status is Status.WAITING and seat != state.leader:
        return replace(state, dancers=tuple(d for d in state.dancers if d is not known))
    after = state.changing(seat, status=Status.GONE, is_away=False, wants_restart=False)
    if after.is_walkover and not (after.dancing or after.is_abandoned):
        return replace(after, is_abandoned=True, rankings=after.rankings[:-1])
    if after.is_decided:
        return after
    if len(after.dancing) < 2 or (seat == state.leader and state.options.mode.is_drill):
        return rounds.enter(scoring.decide(replace(after, is_walkover=True)), Phase.FINALE)
    if seat == state.leader and state.phase in (Phase.LESSON, Phase.LEAD):
        return rounds.open_round(replace(after, leader=rounds.seat_after(after, seat)))
    return _resumed(state, after)


def voters(state: State) -> list[Dancer]:
    """Those who must agree to a restart."""
    return [d for d in state.dancers if not d.is_cpu and d.status in (Status.DANCING, Status.OUT)]


def may_restart(state: State) -> bool:
    return len(_present(state)) > 1 and len(state.rankings) < MAX_RESULTS


def vote(state: State, seats: Sequence[int], *, agrees: bool) -> State:
    own = [dancer.seat for dancer in voters(state) if dancer.seat in seats]
    if not own or not may_restart(state):
        return state
    if not agrees:
        return _without_offer(state)
    offer_ticks = state.offer_ticks or tuning.ticks(tuning.RESTART_OFFER_MS)
    return replace(state.changing(*own, wants_restart=True), offer_ticks=offer_ticks)


def count_votes(state: State) -> State:
    """One tick of an offer to restart."""
    if not state.offer_ticks:
        return state
    votes = [dancer.wants_restart for dancer in voters(state)]
    if votes and all(votes) and may_restart(state):
        fresh = rounds.begin(state.options, state.seed, _present(state))
        return replace(fresh, turn=next_name(state.turn), rankings=state.rankings)
    if state.offer_ticks == 1 or not any(votes):
        return _without_offer(state)
    return replace(state, offer_ticks=state.offer_ticks - 1)


def _without_offer(state: State) -> State:
    return replace(state.changing_all(wants_restart=False), offer_ticks=0)


def _present(state: State) -> list[Dancer]:
    return [dancer for dancer in state.dancers if dancer.status is not Status.GONE]


def _resumed(before: State, after: State) -> State:
    return rounds.retake(after) if before.is_paused and not after.is_paused else after
