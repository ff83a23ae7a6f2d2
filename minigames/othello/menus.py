"""What the room's menus show of Othello."""

from level5.party import Choice, Lesson, Practice, Scorecard
from minigames.othello.cpu.levels import LEVELS
from minigames.othello.rules import cup
from minigames.othello.rules.board import position_after
from minigames.othello.rules.state import Options, State

_DEFAULTS = Options()


def cup_rules(options: Options) -> str:
    return (
        f"One game of {options.minutes} minutes in pairs, with a CPU for an odd one out. "
        f"The winners tie for first. You have {options.move_limit} seconds a move: after that, a "
        "random move is played for you."
    )


def _values(labels: dict[int, str], default: int) -> dict[str, str]:
    return {"" if value == default else str(value): label for value, label in labels.items()}


CHOICES = (
    Choice(
        "time",
        "Time",
        "When a game timer runs out, the higher score wins. When a player's clock does, they lose.",
        {"": "None", "timer": "Game timer", "clock": "A clock each"},
    ),
    Choice(
        "minutes",
        "Minutes",
        "On the game timer, or on each clock.",
        _values({n: str(n) for n in (1, 2, 3, 5, 10, 15, 30)}, _DEFAULTS.minutes),
        needs={"time": ("timer", "clock")},
    ),
    Choice(
        "move_limit",
        "Move limit",
        "With the game timer: after this long, a random move is played for you.",
        _values({n: f"{n} seconds" for n in (5, 10, 15, 30, 60)}, _DEFAULTS.move_limit),
        needs={"time": ("timer",)},
    ),
    Choice(
        "increment",
        "Increment",
        "With a clock each: what every move adds to it.",
        _values({n: f"{n} seconds" for n in (0, 2, 3, 5, 10, 30)}, _DEFAULTS.increment),
        needs={"time": ("clock",)},
    ),
    Choice(
        "level",
        "CPU level",
        "You can also change it at the board.",
        _values({n: f"{n} {strength.name}" for n, strength in LEVELS.items()}, _DEFAULTS.level),
    ),
    Choice(
        "mode",
        "Boards",
        "Players can name their own games, or be paired at once. After one round the match ends.",
        {"": "Players choose", "paired": "Paired at once", "cup": "One round"},
    ),
)

PRACTICES = (
    Practice(
        "Play the CPU",
        "With hints and undo. Change its level at the board.",
        {"mode": "paired", "level": "2"},
        cpus=1,
    ),
    Practice(
        "Play the Master",
        "The strongest CPU. Afterwards, review what went wrong.",
        {"mode": "paired", "level": "5"},
        cpus=1,
    ),
    Practice(
        "Race the timer",
        "Three minutes against the CPU. Be ahead when they end.",
        {"mode": "paired", "level": "2", "time": "timer", "minutes": "3", "move_limit": "10"},
        cpus=1,
    ),
    Practice("Two on one board", "Take turns on this machine.", {"mode": "paired"}, players=2),
)

CUP_OPTIONS = {
    "short": {"minutes": "2", "move_limit": "7"},
    "long": {"minutes": "6", "move_limit": "20"},
    "easy": {"level": "1"},
    "hard": {"level": "4"},
}

CONTROLS = {"Choose a square": "LEFT RIGHT UP DOWN", "Place": "CONFIRM"}

LESSONS = (
    Lesson("othello_lesson_trap", "Place a coin with {CONFIRM} so that it traps a line of theirs."),
    Lesson("othello_lesson_flip", "The trapped coins flip to your colour. Most coins wins."),
    Lesson("othello_lesson_corner", "A coin in a corner can never be flipped. Fight for them!"),
)


def scorecard(state: State) -> Scorecard:
    rows = tuple((seat, _cells(state, seat)) for place in cup.places(state) for seat in place)
    return Scorecard(("Result", "Coins", "Against"), rows)


def _cells(state: State, seat: int) -> tuple[str, str, str]:
    if not (game := cup.game_of(state, seat)):
        return "Watched", "", ""
    outcome, side = game
    position = position_after(outcome.moves)
    return (
        {side: "Won", None: "Drew"}.get(outcome.winner, "Lost"),
        f"{position.score(side)}–{position.score(side.other)}",
        outcome.players[side.other].name,
    )
