"""The end screen: a rematch, or the lobby."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Presence
from minigames.wavelength.rules import rounds, timing
from minigames.wavelength.rules.state import MAX_GAMES, Phase, State, Wish


def offers_rematch(state: State) -> bool:
    return (
        state.options.rematch
        and not state.clock
        and len(state.seated) > 1
        and len(state.rankings) < MAX_GAMES
    )


def answer(state: State, seats: Sequence[int], wish: Wish) -> State:
    players = tuple(replace(p, wish=wish) if p.seat in seats else p for p in state.players)
    return replace(state, players=players)


def decide(state: State) -> State:
    """A rematch needs everyone who is here. One who leaves gives the rest a moment to look."""
    wishes = {p.wish for p in state.players if p.presence is Presence.HERE} - {Wish.EITHER}
    if wishes == {Wish.LOBBY}:
        return rounds.enter(state, Phase.OVER)
    if wishes == {Wish.REMATCH} and offers_rematch(state):
        players = tuple(replace(player, since=0, wish=Wish.NONE) for player in state.seated)
        return rounds.begin(replace(state, players=players, is_group=False, rounds=()))
    is_settled = not wishes or Wish.LOBBY in wishes or not offers_rematch(state)
    return replace(state, clock=timing.FAREWELL_TICKS) if is_settled and not state.clock else state
