"""LEVEL 5, as the room sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec import Struct

from level5.party import SEATS, Attendee, Cpu, Dice, Game, Order, Presence, Result, Scorecard, Setup
from level5.platformer import menus
from level5.platformer.cpu.player import PlatformerCpu
from level5.platformer.rules import generator, mode_tuning, roster, snapshot, tuning
from level5.platformer.rules.boss import Movement, design, notation
from level5.platformer.rules.fields import CycleNumber, LevelCount, LevelNumber, Seed
from level5.platformer.rules.state import Mode, Phase, Skill, State
from level5.platformer.rules.step import step
from level5.platformer.rules.terrain import Terrain
from level5.platformer.rules.versus import arena, rounds
from level5.platformer.rules.versus.state import RoundCount
from netcode import Cue


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    level: LevelNumber = 1
    """Where to start in `cycle`. It counts straight on: 6 is level 1 of the next."""
    levels: LevelCount = 0
    """How many levels win the match. With zero it goes on until everyone is gone."""
    seed: Seed | None = None
    """The same seed gives the same levels and bosses. Without one, the room picks."""
    cycle: CycleNumber = 1
    boss: Movement | None = None
    """How the first boss of the match moves. Without one, the seed decides."""
    revive: bool = False
    """Whether a teammate can revive a fallen player, once in each boss fight."""
    mode: Mode = Mode.CLASSIC
    cpu: Skill = Skill.STOCK
    """How well the CPU players play, stand-ins included."""
    foe: str = ""
    """The first boss of the match, written out in `notation`. Without one, the seed decides."""
    rounds: RoundCount = mode_tuning.ROUNDS_TO_WIN
    """How many win a match of Versus, which heeds only this, `seed` and `cpu`."""

    def __post_init__(self) -> None:
        if self.foe:
            notation.read(self.foe)


class Platformer(Game[State]):
    id = "level5"
    title = "LEVEL 5"
    blurb = "Dodge everything red, then beat the boss"
    version = 5
    state_type = State
    options_type = Options
    short_options = MappingProxyType({"level": "3", "levels": "3", "mode": Mode.PARTY.value})
    head_start = f"A {roster.HEAD_START.value}"
    cup_options = menus.CUP_OPTIONS
    picture = "poster_level5"
    controls = menus.CONTROLS
    choices = menus.CHOICES
    modes = tuple(menus.MODES.values())
    practices = menus.PRACTICES
    lessons = menus.LESSONS
    cpu_holds_seats = True
    view = "level5.platformer.view:PlatformerView"

    def initial(self, setup: Setup) -> State:
        options: Options = setup.options
        seed = Dice(setup.seed).roll() if options.seed is None else options.seed
        if options.mode is Mode.VERSUS:
            players, level = roster.starting(setup.seats), arena.generate(seed, 1)
            state = State(seed, level, players, mode=options.mode, cpu_skill=options.cpu)
            return rounds.begin(state, 1, options.rounds)
        number = (options.cycle - 1) * tuning.LEVELS_PER_CYCLE + options.level
        level = generator.generate(seed, min(number, tuning.LAST_LEVEL))
        return State(
            seed,
            level,
            roster.starting(setup.seats, setup.favoured),
            Phase.CARD if level.roll.obstacles else Phase.READY,
            levels_to_win=options.levels,
            boss_shift=design.shift_to(options.boss, seed, level.cycle) if options.boss else 0,
            first_boss=notation.read(options.foe) if options.foe else None,
            revives_allowed=options.revive,
            mode=options.mode,
            cpu_skill=options.cpu,
            cpu_seats=tuple(filter(setup.is_cpu, setup.seats)),
            terrain=Terrain.of(level),
        )

    def step(
        self, state: State, buttons: Sequence[int], orders: Sequence[Order]
    ) -> tuple[State, Sequence[Cue]]:
        return step(state, buttons)

    def presence(self, state: State, seat: int, presence: Presence) -> State:
        match presence:
            case Presence.HERE:
                return roster.arrive(state, seat)
            case Presence.AWAY:
                return state
            case Presence.GONE:
                return roster.leave(state, seat)

    def results(self, state: State) -> Sequence[Result]:
        # Not before the very end: until then, someone who leaves still changes the ranking.
        ranking = roster.ranking(state) if self.is_over(state) else ()
        return [Result(ranking, is_shared_win=state.won)] if ranking else []

    def is_over(self, state: State) -> bool:
        return state.phase is Phase.OVER and state.phase_ticks >= state.over_ticks

    def cpu(self, seat: int, seed: int) -> Cpu[State]:
        return PlatformerCpu(seat, seed)

    def seconds_to_simulate(self, options: Options) -> int:
        """A run is endless. A match of Versus is not, and a round takes under a minute."""
        return (
            options.rounds * SEATS * 60 if options.mode is Mode.VERSUS else self.simulated_seconds
        )

    def cup_rules(self, options: Options) -> str:
        return menus.cup_rules(options.level)

    def summary(self, state: State) -> str:
        return menus.summary(state)

    def scorecard(self, state: State) -> Scorecard:
        return menus.scorecard(state)

    def bests(self, state: State, attendee: Attendee) -> Mapping[str, int]:
        best = menus.MODES[state.mode].best
        return {best: state.levels_cleared} if best else {}

    def report(self, state: State) -> Sequence[Mapping[str, object]]:
        if state.versus:
            wins = [player.stats.rounds_won for player in state.players]
            return [{"finished": self.is_over(state), "round": state.level.number, "wins": wins}]
        return [
            {
                "finished": self.is_over(state),
                "cycle": state.level.cycle,
                "level": state.level.in_cycle,
                "bosses": list(state.bosses),
            }
        ]

    def load(self, data: object) -> State:
        return snapshot.load(data)
