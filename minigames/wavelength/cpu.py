"""The CPU player. As Guide it picks one of the card's clues; as Shooter it reads them, roughly."""

from collections.abc import Mapping

from level5.party import Cpu, Dice, Move, Resender, Sight
from minigames.wavelength.rules import dial
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.rules.clues import CLUES
from minigames.wavelength.rules.commands import Answer, Clue, Command, Lock
from minigames.wavelength.rules.state import Phase, State, Wish
from minigames.wavelength.secret_keeper import SecretKeeper

THINK_TICKS = 80
READING_NOISE = 90
FOLLOWING_NOISE = 200
"""The most that it is off, in tenths of a degree, when it has only others' needles to go by."""
NEEDLE_SPEED = 12
PATIENCE_TICKS = 900
"""How long it waits for a needle to follow, before it guesses."""

_PLAIN_CLUES = {
    "Far to the left": 180,
    "To the left": 540,
    "In the middle": 900,
    "To the right": 1260,
    "Far to the right": 1620,
}
"""For a card that was drawn before a CPU took the Guide's seat."""


class WavelengthCpu(Cpu[State]):
    def __init__(self, seat: int, seed: int) -> None:
        self._seat, self._dice = seat, Dice(seed)
        self._keeper: SecretKeeper | None = None
        self._task: tuple[int, Phase] | None = None
        self._age, self._resender = 0, Resender()
        self._angle = dial.UPRIGHT
        self._goal: int | None = None

    def act(self, sight: Sight[State]) -> Move:
        state = sight.sealed
        self._keeper = self._keeper or SecretKeeper(sight.entropy, is_scripted=True)
        if self._task != (task := (state.deal.number, state.phase)):
            self._task, self._age = task, 0
            self._angle, self._goal = dial.UPRIGHT, None
        self._age += 1
        duty = self._keeper.owed(state, (self._seat,))
        choice = self._choose(state, self._keeper.target(state))
        buttons = dial.to_buttons(self._angle, state.deal.number) if state.phase is Phase.AIM else 0
        return Move(buttons, self._resender.due(duty, choice))

    def _choose(self, state: State, target: int | None) -> Command | None:
        deal = state.deal
        if state.phase is Phase.END:
            player = state.player(self._seat)
            return Answer(Wish.EITHER) if player and player.wish is Wish.NONE else None
        if self._age < THINK_TICKS:
            return None
        if state.phase is Phase.CLUE and target is not None:
            clues = _clues_of(deal.card)
            return Clue(deal.number, min(clues, key=lambda clue: abs(clues[clue] - target)))
        if (
            state.phase is Phase.AIM
            and (needle := deal.needle(self._seat))
            and not needle.is_locked
        ):
            return self._aim(state)
        return None

    def _aim(self, state: State) -> Lock | None:
        if self._goal is None:
            self._goal = self._read(state)
        elif self._angle == self._goal:
            return Lock(state.deal.number, self._seat, self._angle)
        else:
            self._angle += min(NEEDLE_SPEED, max(-NEEDLE_SPEED, self._goal - self._angle))
        return None

    def _read(self, state: State) -> int | None:
        """Where the clue lies. Words that it does not know, it leaves to the people to read."""
        deal = state.deal
        for clue, angle in _clues_of(deal.card).items():
            if clue.casefold() == deal.clue.casefold():
                return self._near(angle, READING_NOISE)
        if locked := [needle.angle for needle in deal.needles if needle.is_locked]:
            return self._near(self._dice.pick(locked), FOLLOWING_NOISE)
        if self._age < PATIENCE_TICKS or _is_with_people(state, self._seat):
            return None
        return self._dice.between(dial.LOWEST_TARGET, dial.HIGHEST_TARGET)

    def _near(self, angle: int, noise: int) -> int:
        slips = (self._dice.between(-noise // 2, noise // 2) for _ in range(2))
        return dial.clamp(angle + sum(slips))


def _clues_of(card: Card | None) -> Mapping[str, int]:
    return CLUES.get(card, _PLAIN_CLUES) if card else _PLAIN_CLUES


def _is_with_people(state: State, seat: int) -> bool:
    """Whether this is one of the room's own CPU seats, with a member among the Shooters."""
    members = {player.seat for player in state.seated if player.member is not None}
    return seat not in members and any(needle.seat in members for needle in state.deal.needles)
