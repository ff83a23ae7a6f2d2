"""Reads a peer's state. The types bound each field; this checks the fields against each other."""

from msgspec import convert

from minigames.follow_my_lead.rules.state import MAX_RESULTS, Phase, State, Status


def load(data: object) -> State:
    state = convert(data, State)
    seats = [dancer.seat for dancer in state.dancers]
    leader = state.dancer(state.leader)
    _require(seats == sorted(set(seats)), "the dancers are not in the order of their seats")
    _require(leader is not None, "nobody has the lead")
    _require(all(len(d.steps) <= state.length for d in state.dancers), "too many steps are made")
    lengths = {Phase.LESSON: {0}, Phase.LEAD: {0}, Phase.FOLLOW: {state.length}}
    _require(
        len(state.sequence) in lengths.get(state.phase, {0, state.length}),
        "the sequence has the wrong length",
    )
    if state.is_decided:
        _require(state.phase in (Phase.VERDICT, Phase.FINALE), "a decided match goes on")
        _require(bool(state.rankings), "a decided match has no ranking")
        return state
    _require(state.phase is not Phase.FINALE, "the match ends undecided")
    _require(len(state.rankings) < MAX_RESULTS, "there is no room for another result")
    _require(len(state.dancing) > 1, "the match goes on without two dancers")
    if state.phase in (Phase.LESSON, Phase.LEAD) or state.options.mode.is_drill:
        _require(leader is not None and leader.status is Status.DANCING, "the leader is not here")
    if state.phase is not Phase.VERDICT:
        _require(not state.judged, "a round is judged before its end")
    return state


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)
