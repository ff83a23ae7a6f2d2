"""The results of a match that may go on for weeks, and so cannot keep them all."""

from collections.abc import Sequence
from typing import overload

from level5.party import Result
from minigames.othello.rules.state import Outcome, State


class Results(Sequence[Result]):
    """As long as the count of finished games. Forgotten ones are empty, and slices skip them."""

    def __init__(self, state: State) -> None:
        self._kept = state.outcomes
        self._forgotten = max(0, state.games_finished - len(state.outcomes))

    def __len__(self) -> int:
        return self._forgotten + len(self._kept)

    @overload
    def __getitem__(self, index: int) -> Result: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Result]: ...

    def __getitem__(self, index: int | slice) -> Result | Sequence[Result]:
        if isinstance(index, slice):
            wanted = range(len(self))[index]
            kept = enumerate(self._kept, self._forgotten) if wanted else ()
            return [_result(outcome) for number, outcome in kept if number in wanted]
        place = range(len(self))[index] - self._forgotten
        return Result(()) if place < 0 else _result(self._kept[place])


def _result(outcome: Outcome) -> Result:
    who = [player.name if player.seat is None else player.seat for player in outcome.players]
    if outcome.winner is None:
        return Result((tuple(who),))
    return Result(((who[outcome.winner],), (who[outcome.winner.other],)))
