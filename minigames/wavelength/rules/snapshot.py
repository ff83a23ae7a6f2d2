"""A state from another peer. Its types bound every field; this checks that they fit together."""

from msgspec import convert

from minigames.wavelength.rules.state import Phase, State


def load(data: object) -> State:
    state = convert(data, State)
    seats = [player.seat for player in state.players]
    if seats != sorted(set(seats)):
        raise ValueError("the players are out of order, or share a seat")
    if len(state.rounds) > state.options.rounds:
        raise ValueError("too many rounds are over")
    if state.phase is Phase.SHOW and not state.rounds:
        raise ValueError("there is no round to show")
    if state.phase >= Phase.END and not state.rankings:
        raise ValueError("the game has ended without a ranking")
    if state.phase < Phase.SHOW:
        _check_deal(state)
    return state


def _check_deal(state: State) -> None:
    deal, seated = state.deal, [player.seat for player in state.seated]
    roles = [deal.guide, *(needle.seat for needle in deal.needles)]
    if state.is_complete:
        raise ValueError("a round is dealt after the last")
    if state.phase is not Phase.COMMIT and not deal.card:
        raise ValueError("the round has no card")
    if len(seated) < 2 or not deal.needles or deal.guide not in seated:
        raise ValueError("the round lacks its Guide or a Shooter")
    if len(set(roles)) < len(roles) or not all(map(state.player, roles)):
        raise ValueError("a needle has no Shooter of its own")
    if state.phase is not Phase.REVEAL and sorted(roles) != seated:
        raise ValueError("the needles are not those of the seated Shooters")
