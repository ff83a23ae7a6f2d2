"""The search for a safe move."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final, NamedTuple

from level5.party import Cpu, Dice, Move, Sight
from level5.platformer.cpu import ghost, goals, route
from level5.platformer.cpu.boss_forecast import BossForecast
from level5.platformer.cpu.forecast import Forecast, imagine
from level5.platformer.cpu.route import Goal
from level5.platformer.cpu.use_button import UseButton, parry_from_ticks
from level5.platformer.rules import tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Skill, State

_HORIZON_TICKS: Final = 36
_THINK_EVERY_TICKS: Final = (8, 16)
LAPSE_PERCENTS: Final = {Skill.STOCK: 8, Skill.ORDINARY: 25, Skill.WEAK: 60}
"""How often it looks away and walks on blind. A CPU that never erred would be no one's equal."""
_LAPSE_TICKS: Final = 24
_DOZE_PERCENT: Final = 70
"""In this share of its lapses it forgets its powerup too."""
_LOITER_TICKS: Final = (tuning.seconds(2), tuning.seconds(6))
_HUNT_PERCENT: Final = 70
"""In Versus, the share of its time in which it goes for a rival."""
_SEARCH_NODES: Final = 320
"""The most ticks that it imagines in one think. A crowded stage therefore beats it."""


def _hold(buttons: int, ticks: int) -> tuple[int, ...]:
    return (buttons,) * ticks


_DODGES: Final = (
    _hold(0, _HORIZON_TICKS),
    *(
        dodge
        for side in (LEFT, RIGHT)
        for dodge in (
            _hold(side, 8) + _hold(0, _HORIZON_TICKS - 8),
            _hold(side, 18) + _hold(0, _HORIZON_TICKS - 18),
            _hold(side, _HORIZON_TICKS),
            _hold(side, 1) + _hold(side | JUMP, 20),
            _hold(side, 10) + _hold(side | JUMP, 20),
            _hold(side, 1) + _hold(side | JUMP, 4) + _hold(side, 12),
        )
    ),
    _hold(0, 1) + _hold(JUMP, 24),
    _hold(0, 10) + _hold(JUMP, 24),
    _hold(0, 20) + _hold(JUMP, 16),
    _hold(0, 1) + _hold(DOWN, 4) + _hold(0, 16),
)
"""Openings to try when the straight way is blocked. After each, it heads for its goal again."""
_DOUBLE_JUMPS: Final = tuple(
    _hold(side, 1) + _hold(side | JUMP, 16) + _hold(side, 1) + _hold(side | JUMP, 18)
    for side in (0, LEFT, RIGHT)
)


class _Trial(NamedTuple):
    """Buttons, for as many ticks as they keep the player unhurt."""

    buttons: list[int]
    opening: Sequence[int]


class PlatformerCpu(Cpu[State]):
    """It thinks a few times a second, as a person would, and plays its plan blind in between."""

    def __init__(self, seat: int, seed: int, lapse_percent: int | None = None) -> None:
        """Without `lapse_percent`, it has the skill that the match was set up with."""
        self._seat, self._lapse_percent = seat, lapse_percent
        self._dice = Dice(Dice(seed).roll() + seat)
        self._forecast: Forecast | None = None
        self._plan: deque[int] = deque()
        self._opening: Sequence[int] = ()
        """What is left of the dodge under way, once the plan has been played."""
        self._sent: deque[int] = deque(maxlen=tuning.seconds(1))
        self._spot: Goal | None = None
        self._spot_level = 0
        self._loiter_ticks = 0
        self._use_button = UseButton()
        self._is_dozing = False
        self._hunts = False
        self._throws = 0, 0, 0

    def act(self, sight: Sight[State]) -> Move:
        state = sight.predicted
        player = state.player(self._seat)
        if self._forecast and not self._forecast.follow(state):
            self._forecast = None
        self._loiter_ticks -= 1
        if player is None or not player.alive:
            self._forecast, self._opening, self._is_dozing = None, (), False
            buttons = self._haunt(state, player, sight.delay_ticks)
        else:
            if self._throws != (throws := (player.launches, player.hits, player.shoves)):
                self._throws, self._opening = throws, ()  # No plan survives being thrown.
                self._plan.clear()
            if player.is_stunned:
                self._plan = deque([0])
            elif not self._plan:
                self._think(state, player, sight.delay_ticks)
            buttons = self._plan.popleft()
            if not self._is_dozing:
                buttons = self._use_button.buttons(state, player, buttons, sight.delay_ticks)
        self._sent.append(buttons)
        return Move(buttons)

    def _lapses(self, state: State) -> bool:
        percent = self._lapse_percent
        return self._dice.chance(LAPSE_PERCENTS[state.cpu_skill] if percent is None else percent)

    def _haunt(self, state: State, player: Player | None, delay_ticks: int) -> int:
        """In a lapse, a ghost flies on as it was."""
        if not (player and player.ghost):
            self._plan.clear()
            return 0
        if self._plan:
            return self._plan.popleft()
        buttons = ghost.buttons(state, player.ghost, delay_ticks)
        if state.play_ticks % _THINK_EVERY_TICKS[1] == 0 and self._lapses(state):
            self._plan.extend(_hold(buttons, _THINK_EVERY_TICKS[0]))
        return buttons

    def _think(self, state: State, player: Player, delay_ticks: int) -> None:
        forecast = self._forecast = self._forecast or Forecast(state)
        parry_ticks = parry_from_ticks(state, player, delay_ticks)
        boss_forecast = BossForecast(state, player, delay_ticks + _HORIZON_TICKS, parry_ticks)
        lapses = self._lapses(state)
        self._is_dozing = lapses and self._dice.chance(_DOZE_PERCENT)
        if lapses:
            ticks, fearless_ticks = _LAPSE_TICKS, delay_ticks + _HORIZON_TICKS
        else:
            ticks = self._dice.between(*_THINK_EVERY_TICKS)
            fearless_ticks = (
                max(player.safety_ticks - player.since_hit_ticks, player.grace_ticks) - 1
            )
        # Buttons that are already on their way cannot be called back: plan from where they lead.
        for tick in range(delay_ticks):
            age = delay_ticks - tick
            buttons = self._sent[-age] if age <= len(self._sent) else 0
            player = imagine(player, buttons, forecast[tick].terrain)
        goal = goals.next_goal(state, player, self._loitering_spot(state), self._hunts)

        best, nodes = _Trial([], ()), 0
        for opening in self._openings(player):
            trial = _try(
                opening, player, goal, forecast, boss_forecast, delay_ticks, fearless_ticks
            )
            nodes += len(trial.buttons) + 1
            if len(trial.buttons) > len(best.buttons):
                best = trial
            if len(best.buttons) == _HORIZON_TICKS or nodes >= _SEARCH_NODES:
                break
        self._plan.extend(best.buttons[:ticks])
        self._plan.extend(_hold(route.pursue(player, goal, state.terrain), ticks - len(self._plan)))
        self._opening = best.opening[ticks:]

    def _openings(self, player: Player) -> Iterator[Sequence[int]]:
        """The straight way, the rest of the last dodge, then the others from a random start."""
        first = self._dice.between(0, len(_DODGES) - 1)
        unfinished = [self._opening] if self._opening else []
        leaps = _DOUBLE_JUMPS if player.jumps_twice else ()
        return chain([()], unfinished, leaps, _DODGES[first:], _DODGES[:first])

    def _loitering_spot(self, state: State) -> Goal:
        if not self._spot or self._loiter_ticks <= 0 or self._spot_level != state.level.number:
            self._spot = goals.loitering_spot(state, self._dice)
            self._spot_level = state.level.number
            self._hunts = state.versus is not None and self._dice.chance(_HUNT_PERCENT)
            self._loiter_ticks = self._dice.between(*_LOITER_TICKS)
        return self._spot


def _try(
    opening: Sequence[int],
    player: Player,
    goal: Goal,
    forecast: Forecast,
    boss_forecast: BossForecast,
    first_tick: int,
    fearless_ticks: int,
) -> _Trial:
    """Play the opening, then pursue the goal, until the horizon or the first hit.

    Ticks count from the forecast's start, and hits before `fearless_ticks` are ignored.
    """
    played: list[int] = []
    for tick in range(_HORIZON_TICKS):
        now = first_tick + tick
        future = forecast[now]
        buttons = (
            opening[tick] if tick < len(opening) else route.pursue(player, goal, future.terrain)
        )
        player = imagine(player, buttons, future.terrain)
        if now >= fearless_ticks and (future.hurts(player) or boss_forecast.hurts(player, now)):
            break
        played.append(buttons)
    return _Trial(played, opening)
