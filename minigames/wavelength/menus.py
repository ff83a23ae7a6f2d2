"""What the room's menus show of Wavelength."""

from level5.party import Choice, Lesson, Practice
from minigames.wavelength.rules.scores import LONE_HIT_POINTS
from minigames.wavelength.rules.state import ONE_CLUE, Options

SHORT_OPTIONS = {"rounds": "5", "seconds": "40", "rematch": "false", "versus": "true"}
HEAD_TO_HEAD = (
    f"Head to head: the Shooter scores 5, 3 or 1, and the Guide {LONE_HIT_POINTS} for any hit."
)

CHOICES = (
    Choice(
        "rounds",
        "Rounds",
        "Each has a new card, a new target and the next Guide.",
        {"": "5", "10": "10", "15": "15", "20": "20"},
    ),
    Choice(
        "mode",
        "Mode",
        "Talk: speak or chat freely. One clue: the Guide types one, without digits.",
        {"": "Talk", ONE_CLUE: "One clue"},
        notes={ONE_CLUE: "The Guide types one clue, without digits, and then says nothing more."},
    ),
    Choice(
        "live",
        "Needle",
        "When the Guide gets to see it.",
        {"": "Shown at the lock", "true": "Shown live"},
    ),
    Choice(
        "seconds",
        "Clock",
        "When it runs out, the needles lock where they are.",
        {"": "None"} | {str(seconds): f"{seconds} seconds" for seconds in (40, 60, 120)},
    ),
    Choice(
        "versus",
        "Two players",
        "They add their points up, and try to beat their best.",
        {"": "Together", "true": "Head to head"},
        notes={"true": HEAD_TO_HEAD},
    ),
)

PRACTICES = (
    Practice("Solo", "A CPU Guide gives the clues, and you place the needle.", cpus=1),
    Practice("Two on one screen", "Take turns to peek at the target and to guess.", players=2),
    Practice("Three on one screen", "The Guide peeks, then the others guess in turn.", players=3),
    Practice("Against CPUs", "Read the same clues as three CPU players, but better.", cpus=3),
)

CUP_OPTIONS = {"short": {"seconds": "30"}, "long": {"rounds": "10"}}

CONTROLS = {"Aim": "LEFT RIGHT", "Lock in": "CONFIRM", "Hold to peek": "USE"}

LESSONS = (
    Lesson(
        "wavelength_lesson_target", "Only the Guide sees the target, between a card's two ends."
    ),
    Lesson("wavelength_lesson_clue", "The Guide names something that belongs just there."),
    Lesson(
        "wavelength_lesson_needle", "Aim with {LEFT} {RIGHT}, then {CONFIRM}. Closer scores more."
    ),
)


def cup_rules(options: Options) -> str:
    return (
        f"{options.rounds} rounds. Clue and aim share {options.seconds} seconds, and then your "
        "needle locks where it is. The Guide scores the Shooters' average, or "
        f"{LONE_HIT_POINTS} for any hit by a lone Shooter."
    )
