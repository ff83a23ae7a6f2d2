"""What the room's menus show of the game: options, practice, lessons, scorecard and bests."""

from collections.abc import Sequence

from level5.party import Choice, Lesson, Practice, Scorecard
from minigames.follow_my_lead.rules import scoring, tuning
from minigames.follow_my_lead.rules.state import (
    MOST_POINTS,
    Dancer,
    Mode,
    Options,
    Scoring,
    State,
    Status,
)

ROUNDS_FIGURE = "rounds in a match"

MODE_NAMES = {
    Mode.DUEL: "Classic duel",
    Mode.SHUFFLE: "Duel, random modifiers",
    Mode.MARATHON: "Marathon",
    Mode.SPRINT: "Sprint",
    Mode.LEAD: "Lead ten rounds",
    Mode.FOLLOW: "Follow ten rounds",
}
_MODE_NOTES = {
    Mode.DUEL: "Take turns to lead. SAME, REVERSE and OPPOSITE come in that order.",
    Mode.SHUFFLE: "Take turns to lead. Nobody knows the modifier until the arrows appear.",
    Mode.MARATHON: "The dance grows with each lap, under random modifiers, until one is left.",
    Mode.SPRINT: "A few laps, and nobody drops out. Score by following, or by tripping someone.",
    Mode.LEAD: "You lead, and score for each trip. Each dance that is followed adds a move.",
    Mode.FOLLOW: "You follow, and score for keeping up. Each dance that you follow adds a move.",
}


def cup_rules(options: Options) -> str:
    return (
        f"{options.rounds} rounds, or a few more so that all lead equally often. The dance grows, "
        "and nobody drops out. Following scores a point, and so does tripping anyone."
    )


def _with_default(default: object, labels: dict[str, str]) -> dict[str, str]:
    return {"" if text == str(default) else text: label for text, label in labels.items()}


_STANDARD = Options()

CHOICES = (
    Choice(
        "mode",
        "Mode",
        "Who leads, and how the match is won.",
        _with_default(_STANDARD.mode.value, {m.value: name for m, name in MODE_NAMES.items()}),
        notes=_with_default(_STANDARD.mode.value, {m.value: n for m, n in _MODE_NOTES.items()}),
    ),
    Choice(
        "level",
        "CPU level",
        "How much the CPU can remember. Long sequences without a pattern trip every level.",
        {"easy": "Easy", "": "Normal", "hard": "Hard"},
    ),
    Choice(
        "points",
        "Points or lives",
        "The points that win a duel. With three or more players, the lives of each.",
        _with_default(_STANDARD.points, {str(n): str(n) for n in range(1, MOST_POINTS + 1)}),
        needs={"mode": ("", Mode.DUEL.value, Mode.SHUFFLE.value, Mode.MARATHON.value)},
    ),
    Choice(
        "length",
        "Sequence",
        "Longer sequences are shown for longer, and leave more time to answer.",
        _with_default(
            _STANDARD.length,
            {str(n): f"{n} moves" for n in range(tuning.SHORTEST, tuning.LONGEST + 1)},
        ),
    ),
    Choice(
        "answer_seconds",
        "Time to answer",
        "For four moves. Each further move adds to it.",
        {"": "5 seconds", "7": "7 seconds"},
    ),
    Choice(
        "diagonals",
        "Diagonals",
        "Two directions pressed together make one diagonal move.",
        {"": "Off", "true": "On"},
    ),
)

PRACTICES = (
    Practice(
        "Lead the CPU", "Trip it as often as you can in ten rounds.", {"mode": "lead"}, cpus=1
    ),
    Practice("Follow the CPU", "Keep up for ten rounds, as it grows.", {"mode": "follow"}, cpus=1),
    Practice(
        "Duel the CPU",
        "Take turns to lead. First to three wins.",
        cpus=1,
        headline="Follow My Lead against the CPU",
    ),
    Practice("Two on one keyboard", "Duel a friend, taking turns at the keys.", players=2),
)

CUP_OPTIONS = {
    "short": {"rounds": "4"},
    "long": {"rounds": "15"},
    "easy": {"level": "easy"},
    "hard": {"level": "hard"},
}

CONTROLS = {"Dance": "LEFT UP DOWN RIGHT"}

LESSONS = (
    Lesson(
        "follow_lesson_lead", "The leader enters a secret dance with {LEFT} {UP} {DOWN} {RIGHT}."
    ),
    Lesson("follow_lesson_repeat", "It shows for three seconds. Repeat it from memory, in time."),
    Lesson("follow_lesson_twist", "REVERSE means backwards. OPPOSITE flips every arrow."),
)


def summary(state: State) -> str:
    mode, leader = state.options.mode, state.dancer(state.leader)
    if state.is_abandoned:
        return "Abandoned"
    if mode is Mode.LEAD and leader:
        return f"{_many(leader.trips, 'trip')} in {_many(state.round, 'round')}"
    if mode is Mode.FOLLOW:
        best = max((dancer.matched for dancer in state.dancers), default=0)
        return f"Followed {best} of {_many(state.round, 'round')}"
    if state.scoring is Scoring.POINTS:
        best, second, *_ = sorted([0, *(dancer.score for dancer in state.dancers)], reverse=True)
        return f"Final score: {best} to {second}" if best >= state.stake else "A walkover"
    if mode is Mode.MARATHON:
        return f"A marathon of {_many(state.round, 'round')}"
    return f"A dance-off of {_many(state.round, 'round')}"


def scorecard(state: State) -> Scorecard:
    score = "Lives left" if state.scoring is Scoring.LIVES else "Points"
    ranking = state.rankings[-1] if state.is_decided else scoring.ranking(state)
    dancers = (state.dancer(seat) for place in ranking for seat in place)
    return Scorecard(
        (score, "Rounds followed", "Rounds missed", "Trips caused", "Fastest answer"),
        tuple((dancer.seat, _cells(dancer)) for dancer in dancers if dancer),
    )


def bests(state: State, seats: Sequence[int]) -> dict[str, int]:
    own = [d for d in state.dancers if d.seat in seats and d.status is not Status.WAITING]
    if not own:
        return {}
    options, leads = state.options, any(dancer.seat == state.leader for dancer in own)
    # Longer sequences or more time would make a figure that the standard game cannot match.
    feel = (options.length, options.answer_seconds, options.diagonals)
    is_standard = feel == (_STANDARD.length, _STANDARD.answer_seconds, _STANDARD.diagonals)
    if options.mode is Mode.LEAD and leads and [d.is_cpu for d in state.followers] == [True]:
        name, figure = f"trips on {options.level.value}", max(dancer.trips for dancer in own)
    elif options.mode.is_drill and not leads:
        name, figure = "rounds followed", max(dancer.matched for dancer in own)
    else:
        name = "marathon rally" if options.mode is Mode.MARATHON else "longest rally"
        figure = state.best_rally
    played = state.round if state.is_decided else state.round - 1
    return {name if is_standard else f"{name} (custom)": figure, ROUNDS_FIGURE: played}


def _cells(dancer: Dancer) -> tuple[str, ...]:
    ms = dancer.fastest_ms
    fastest = "–" if ms is None else f"{ms // 1000}.{ms % 1000 // 100} s"
    return (*map(str, (dancer.score, dancer.matched, dancer.missed, dancer.trips)), fastest)


def _many(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
