"""Prediction and rollback.

Behind the last sealed tick, nothing changes. Ahead of it lies a run of predictions, each made by
stepping the rules with the buttons known so far. States are immutable, so a rollback restores
nothing: it keeps the predictions before the first wrong one and steps again from there. One that
the seal bears out becomes the sealed state as it is, so a tick that was predicted well is
simulated only once.
"""

from collections import deque
from collections.abc import Sequence
from typing import Generic, NamedTuple

from netcode.model.rules import Cue, Rules, S, Tick

WINDOW_TICKS = 60
CUE_MEMORY_TICKS = 30


class _Prediction(NamedTuple, Generic[S]):
    buttons: tuple[int, ...]
    state: S
    cues: Sequence[Cue]


class Timeline(Generic[S]):
    def __init__(self, rules: Rules[S], tick: int, state: S) -> None:
        self._rules = rules
        self._sealed_tick = tick
        self._sealed = self._before_sealed = state
        self._predictions: deque[_Prediction[S]] = deque()
        self._predictions_hold = True
        """False when the predictions follow from a state that the seal has overruled."""
        self._first_wrong: int | None = None
        self._shown_tick = tick
        self._played: dict[tuple[str, int, int], int] = {}
        self._cues: list[Cue] = []

    @property
    def predicted_tick(self) -> int:
        return self._sealed_tick + len(self._predictions)

    @property
    def predicted(self) -> S:
        return self._predictions[-1].state if self._predictions else self._sealed

    @property
    def predicted_buttons(self) -> tuple[int, ...] | None:
        return self._predictions[-1].buttons if self._predictions else None

    @property
    def previous(self) -> S:
        """The state one tick before `predicted`."""
        if len(self._predictions) >= 2:
            return self._predictions[-2].state
        return self._sealed if self._predictions else self._before_sealed

    def take_cues(self) -> list[Cue]:
        cues, self._cues = self._cues, []
        return cues

    def restart(self, tick: int, state: S) -> None:
        self._sealed_tick = self._shown_tick = tick
        self._sealed = self._before_sealed = state
        self._predictions.clear()
        self._predictions_hold, self._first_wrong = True, None

    def seal(self, tick: Tick) -> S:
        prediction = self._predictions.popleft() if self._predictions else None
        if prediction and prediction.buttons != tick.buttons:
            self._note_wrong(tick.number)
            self._predictions_hold = False
        if prediction and self._predictions_hold and not tick.entries:
            state, cues = prediction.state, prediction.cues
        else:
            state, cues = self._rules.step(self._sealed, tick)
            self._predictions_hold = False
        self._before_sealed, self._sealed, self._sealed_tick = self._sealed, state, tick.number
        self._play(cues, tick.number)
        return state

    def predict(self, rows: Sequence[tuple[int, ...]]) -> int:
        """Predict one tick past the seal for each row of buttons.

        Returns the depth of the rollback: how many ticks that had been shown were wrong.
        """
        kept = 0
        for prediction, buttons in zip(self._predictions, rows, strict=False):
            if prediction.buttons != buttons:
                self._note_wrong(self._sealed_tick + kept + 1)
                break
            kept += 1
        while len(self._predictions) > (kept if self._predictions_hold else 0):
            self._predictions.pop()
        for buttons in rows[len(self._predictions) :]:
            number = self.predicted_tick + 1
            state, cues = self._rules.step(self.predicted, Tick(number, buttons))
            self._predictions.append(_Prediction(buttons, state, cues))
            if cues:
                self._play([cue for cue in cues if not cue.wait_for_seal], number)
        depth = 0 if self._first_wrong is None else self._shown_tick - self._first_wrong + 1
        self._predictions_hold, self._first_wrong = True, None
        self._shown_tick = self.predicted_tick
        oldest = self._sealed_tick - CUE_MEMORY_TICKS
        self._played = {name: tick for name, tick in self._played.items() if tick >= oldest}
        return depth

    def _note_wrong(self, tick: int) -> None:
        if self._first_wrong is None:
            self._first_wrong = tick

    def _play(self, cues: Sequence[Cue], tick: int) -> None:
        for cue in cues:
            name = cue.kind, cue.entity, cue.count
            if name not in self._played:
                self._cues.append(cue)
            self._played[name] = tick
