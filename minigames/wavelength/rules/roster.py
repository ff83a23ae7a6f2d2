"""A match's start, and players and hosts who come and go."""

from msgspec.structs import replace

from level5.party import SEATS, Attendee, Presence, Setup
from minigames.wavelength.rules import card_pool, rounds, scores
from minigames.wavelength.rules.state import (
    MAX_ABSENTEES,
    Absentee,
    Deal,
    Needle,
    Phase,
    Player,
    Setback,
    State,
    Wish,
)

_DEALS_SKIPPED = 1000
"""At a new host: past any deal that the lost end of the log may have reached."""


def start(setup: Setup) -> State:
    keys = {seat: person.key for person in setup.attendees for seat in person.seats}
    players = tuple(
        Player(seat, setup.names[seat], setup.member_in(seat), key=keys.get(seat, b""))
        for seat in setup.seats
    )
    state = State(
        setup.options,
        setup.seed % 2**32,
        card_pool.recall(setup.memory),
        players,
        Deal(0, guide=SEATS - 1),
    )
    return rounds.begin_game(state)


def presence(state: State, seat: int, presence: Presence) -> State:
    player = state.player(seat)
    if not player or player.presence is Presence.GONE:
        return state if presence is Presence.GONE else _arrive(state, seat, presence)
    state = _with_player(state, replace(player, presence=presence))
    if presence is Presence.GONE:
        return state if player.is_watching else _leave(state, seat)
    deal = state.deal
    is_new_hosts_deal = state.phase is Phase.COMMIT and deal.setback is Setback.NEW_HOST
    if presence is Presence.AWAY and seat == deal.guide and is_new_hosts_deal:
        # Otherwise a Guide who hosts could drop out to be rid of a deal.
        return replace(state, deal=replace(deal, is_forfeit=True))
    return state


def attendance(state: State, attendee: Attendee) -> State:
    """Learn whose machine a newly taken seat is at. Whoever is back gets their points."""
    for player in state.present:
        if player.seat in attendee.seats and player.member is None:
            known = replace(player, member=attendee.member, name=attendee.name, key=attendee.key)
            state = _with_earlier_points(state, known)
    return state


def waited_for(state: State) -> list[int]:
    """The seats whose move it is, unless a clock will end the wait."""
    if state.clock or state.away:
        return []
    if state.phase is Phase.AIM:
        return [needle.seat for needle in state.deal.needles if not needle.is_locked]
    if state.phase is Phase.END and any(p.wish is Wish.REMATCH for p in state.present):
        return [player.seat for player in state.present if player.wish is Wish.NONE]
    return [state.deal.guide] if state.phase is Phase.CLUE else []


def new_host(state: State) -> State:
    """The old host may have seen a reveal that the log has lost."""
    state = replace(state, deal=rounds.renumbered(state.deal, _DEALS_SKIPPED))
    return rounds.deal_again(state, Setback.NEW_HOST) if state.phase < Phase.SHOW else state


def _arrive(state: State, seat: int, presence: Presence) -> State:
    """A newcomer shoots in this very round, unless the lock has come or a pair plays together."""
    if (last := state.player(seat)) and last.key and (points := scores.total(state, last)):
        absentees = (*state.absentees, Absentee(last.key, seat, points))
        state = replace(state, absentees=absentees[-MAX_ABSENTEES:])
    if not state.is_group and len(state.seated) > 1:
        return _with_player(state, Player(seat, presence=presence, is_watching=True))
    since = len(state.rounds) + (state.phase is Phase.REVEAL)
    state = _with_player(state, Player(seat, presence=presence, since=since))
    if state.phase > Phase.AIM:
        return state
    return rounds.with_needles(state, (*state.deal.needles, Needle(seat)))


def _leave(state: State, seat: int) -> State:
    if seat == state.deal.witness:
        state = replace(state, deal=replace(state.deal, witness=None))
    if state.phase is Phase.END and not (state.seated or state.is_complete or state.is_abandoned):
        return replace(state, is_abandoned=True, rankings=state.rankings[:-1])
    if state.phase >= Phase.SHOW:
        return state
    if seat == state.deal.guide or len(state.seated) < 2:
        return rounds.begin(state, Setback.GUIDE_LEFT)
    if state.phase is Phase.REVEAL:
        return state
    return rounds.with_needles(state, tuple(n for n in state.deal.needles if n.seat != seat))


def _with_earlier_points(state: State, player: Player) -> State:
    """A sofa's players share a key, and are told apart by their seats."""
    own = [absentee for absentee in state.absentees if absentee.key == player.key]
    if earlier := min(own, key=lambda absentee: absentee.seat != player.seat, default=None):
        player = replace(player, carried=earlier.points)
        state = replace(state, absentees=tuple(a for a in state.absentees if a is not earlier))
    return _with_player(state, player)


def _with_player(state: State, player: Player) -> State:
    others = [other for other in state.players if other.seat != player.seat]
    return replace(state, players=tuple(sorted([*others, player], key=lambda p: p.seat)))
