"""Plays a seat one press at a time, at a pace that a person can watch."""

from level5.party import Cpu, Dice, Move, Resender, Sight
from minigames.follow_my_lead.cpu.memory import recall
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Arrows, Modifier, repertoire
from minigames.follow_my_lead.rules.commands import Command, Entered, Learnt, Progress, Restart
from minigames.follow_my_lead.rules.state import Level, Phase, State

THINKING_MS = (1300, 1900)
REACTION_MS = (550, 900)
PRESS_MS = {Level.EASY: (480, 720), Level.NORMAL: (380, 600), Level.HARD: (300, 460)}


class FollowMyLeadCpu(Cpu[State]):
    def __init__(self, seat: int, seed: int) -> None:
        self._seat, self._seed = seat, seed
        self._cue: tuple[int, int, Phase] | None = None
        self._arrows: Arrows = ()
        self._presses_ms: list[int] = []
        """When each arrow is due, from the start of the phase."""
        self._resender = Resender()

    def act(self, sight: Sight[State]) -> Move:
        state = sight.sealed
        if not (dancer := state.dancer(self._seat)):
            return Move()
        if (cue := (state.turn, state.take, state.phase)) != self._cue:
            self._cue = cue
            self._plan(state)
        # Playing a member's seat, it has a vote, and is always willing to start over.
        owes_vote = state.offer_ticks and not (dancer.wants_restart or dancer.is_cpu)
        is_pupil = state.phase is Phase.LESSON and state.modifier not in dancer.learnt
        commands = self._resender.due(
            Restart() if owes_vote else None,
            Learnt(tuple(Modifier)) if is_pupil else None,
            self._presses(state) if self._seat in state.awaited and not state.is_paused else None,
        )
        return Move(commands=commands)

    def _plan(self, state: State) -> None:
        # Seeded by the round, so that a CPU which moves to a new host does not repeat itself.
        dice = Dice(Dice(self._seed).roll() + Dice(state.turn).roll())
        level, self._presses_ms = state.options.level, []
        if state.phase is Phase.FOLLOW:
            self._arrows = recall(state.sequence, state.modifier, level, dice)
            due_ms = state.show_ms + dice.between(*REACTION_MS)
        else:
            arrows = repertoire(state.options.diagonals)
            self._arrows = tuple(dice.pick(arrows) for _ in range(state.length))
            due_ms = dice.between(*THINKING_MS)
        for _ in self._arrows:
            self._presses_ms.append(due_ms)
            due_ms += dice.between(*PRESS_MS[level])

    def _presses(self, state: State) -> Command | None:
        made = sum(tuning.ticks(due_ms) <= state.ticks for due_ms in self._presses_ms)
        if not made:
            return None
        where = self._seat, state.turn, state.take
        if made < state.length:
            return Progress(*where, (None,) * made if state.hides_steps else self._arrows[:made])
        since_ms = state.show_ms if state.phase is Phase.FOLLOW else self._presses_ms[-2]
        return Entered(*where, self._arrows, self._presses_ms[-1] - since_ms)
