"""From phase to phase, from one round to the next, and from the end to a rematch."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Presence
from minigames.wavelength.rules import scores, timing
from minigames.wavelength.rules.state import (
    MAX_GAMES,
    MAX_REDEALS,
    Deal,
    Needle,
    Phase,
    Round,
    Setback,
    State,
    Verdict,
    Wish,
)
from netcode import TICKS_PER_SECOND

_CLOCKS = {
    Phase.COMMIT: timing.OWED_TICKS,
    Phase.NONCE: timing.OWED_TICKS,
    Phase.REVEAL: timing.OWED_TICKS,
    Phase.SHOW: timing.SHOW_TICKS,
}


def enter(state: State, phase: Phase) -> State:
    is_thinking = phase in (Phase.CLUE, Phase.AIM)
    clock = state.options.seconds * TICKS_PER_SECOND if is_thinking else _CLOCKS.get(phase, 0)
    return replace(state, phase=phase, clock=clock)


def renumbered(deal: Deal, by: int = 1) -> Deal:
    return replace(deal, number=(deal.number + by) % 2**32)


def begin_game(state: State) -> State:
    """The first, or a rematch, for all who are here."""
    players = tuple(
        replace(p, since=0, carried=0, wish=Wish.NONE, is_watching=False) for p in state.present
    )
    is_group = state.options.versus or len(players) > 2
    state = replace(state, absentees=())
    return begin(replace(state, players=players, is_group=is_group, rounds=(), is_abandoned=False))


def begin(state: State, setback: Setback = Setback.NONE) -> State:
    """The next Guide's round, or else the end of the game."""
    if state.is_complete or len(state.seated) < 2:
        return end(state)
    seats = _guides(state)
    guide = next((seat for seat in seats if seat > state.deal.guide), seats[0])
    return _deal(state, Deal(state.deal.number, guide, setback=setback))


def deal_again(state: State, setback: Setback) -> State:
    """The same Guide and card with a new secret. A round that keeps failing is given up."""
    deal = state.deal
    failures = deal.failures + (setback is not Setback.NEW_HOST)
    if failures > MAX_REDEALS:
        return settle(state, Verdict.ABANDONED)
    again = Deal(
        deal.number,
        deal.guide,
        card=deal.card,
        has_redrawn=deal.has_redrawn,
        setback=setback,
        failures=failures,
        is_forfeit=deal.is_forfeit or setback is Setback.SECRET_LOST,
    )
    return _deal(state, again)


def with_needles(state: State, needles: tuple[Needle, ...]) -> State:
    """The lock comes when the last needle is fixed."""
    state = replace(state, deal=replace(state.deal, needles=needles))
    is_lock = state.phase is Phase.AIM and all(needle.is_locked for needle in needles)
    return enter(state, Phase.REVEAL) if is_lock else state


def settle(state: State, verdict: Verdict, target: int | None = None) -> State:
    deal = state.deal
    guide_scores = state.is_group and not deal.is_forfeit
    clue = deal.clue or deal.spoken
    past = Round(deal.guide, deal.needles, deal.card, clue, verdict, target, guide_scores)
    return enter(replace(state, rounds=(*state.rounds, past)), Phase.SHOW)


def end(state: State) -> State:
    if not (state.seated or state.is_complete):
        return enter(replace(state, is_abandoned=True), Phase.END)
    if state.is_complete and not state.is_group:
        won_together = (*state.won_together, len(state.rankings))[-MAX_GAMES:]
        state = replace(state, won_together=won_together)
    rankings = (*state.rankings, scores.ranking(state))[-MAX_GAMES:]
    return enter(replace(state, rankings=rankings), Phase.END)


def witnesses(state: State) -> list[int]:
    """Who may add the nonce: a person at another machine than the Guide's, if there is one."""
    members = {player.seat: player.member for player in state.players}
    shooters = [needle.seat for needle in state.deal.needles]
    suspect = None, members[state.deal.guide]
    return [seat for seat in shooters if members[seat] not in suspect] or shooters


def _guides(state: State) -> list[int]:
    """A CPU cannot follow a person's words, so someone alone among CPUs always shoots."""
    return [player.seat for player in state.seated if player.member is None or not state.is_solo]


def _deal(state: State, deal: Deal) -> State:
    needles = tuple(Needle(player.seat) for player in state.seated if player.seat != deal.guide)
    # Someone who came just too late for the lock is in time for the same round's next deal.
    players = tuple(replace(p, since=min(p.since, len(state.rounds))) for p in state.players)
    state = enter(replace(state, players=players, deal=renumbered(deal)), Phase.COMMIT)
    return with_needles(state, needles)


def offers_rematch(state: State) -> bool:
    return (
        state.options.rematch
        and not state.clock
        and len(state.present) > 1
        and len(state.rankings) < MAX_GAMES
    )


def answer_rematch(state: State, seats: Sequence[int], wish: Wish) -> State:
    players = tuple(replace(p, wish=wish) if p.seat in seats else p for p in state.players)
    return replace(state, players=players) if state.phase is Phase.END else state


def decide_rematch(state: State) -> State:
    """A rematch needs everyone who is here. One who leaves gives the rest a moment to look."""
    wishes = {p.wish for p in state.players if p.presence is Presence.HERE} - {Wish.EITHER}
    if wishes == {Wish.LOBBY}:
        return enter(state, Phase.OVER)
    if wishes == {Wish.REMATCH} and offers_rematch(state):
        return begin_game(state)
    is_settled = not wishes or Wish.LOBBY in wishes or not offers_rematch(state)
    return replace(state, clock=timing.FAREWELL_TICKS) if is_settled and not state.clock else state
