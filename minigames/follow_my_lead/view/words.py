"""What the board says."""

from collections.abc import Sequence
from typing import NamedTuple

from level5.views import palette
from minigames.follow_my_lead import menus
from minigames.follow_my_lead.rules import rounds
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.rules.state import Dancer, Mode, Outcome, Scoring, State, Status
from minigames.follow_my_lead.view.dancers import winners
from minigames.follow_my_lead.view.model import Act, ViewModel

RULES = {
    Modifier.SAME: "The same arrows, in the same order.",
    Modifier.REVERSE: "Backwards: start from the last arrow.",
    Modifier.OPPOSITE: "The same order, but every arrow the other way.",
}


class Caption(NamedTuple):
    headline: str
    note: str = ""
    colour: palette.Colour = palette.WHITE


def caption(model: ViewModel) -> Caption:
    state = model.state
    if state.is_paused:
        away = [dancer.seat for dancer in state.dancing if dancer.is_away]
        note = "The clock has stopped, and nobody loses any time."
        return Caption(f"Waiting for {_who(model, away)}", note, palette.GOLD)
    match model.act:
        case Act.LESSON:
            headline = "A twist to look out for!" if state.options.mode.shuffles else "A new twist!"
            return Caption(headline, RULES[state.modifier], palette.YELLOW)
        case Act.LEAD:
            return _lead(model)
        case Act.SHOW:
            return _show(model)
        case Act.ANSWER:
            return _answer(model)
        case Act.REPLAY:
            return Caption("Let's see those moves…")
        case Act.VERDICT:
            return _verdict(model)
        case Act.FINALE:
            return _finale(model)


def diagnosis(state: State, dancer: Dancer) -> str:
    """How an answer went, in two or three words."""
    steps, expected = dancer.steps, state.expected
    wrong = [n for n, pair in enumerate(zip(steps, expected, strict=False)) if pair[0] != pair[1]]
    if dancer.outcome is Outcome.MATCHED:
        return f"Right, in {(dancer.spent_ms or 0) / 1000:.1f} s"
    if dancer.outcome is Outcome.LATE or not wrong:
        return "Out of time"
    if steps == state.sequence:
        return "Missed the twist"
    at = wrong[0]
    if wrong == [at, at + 1] and (steps[at + 1], steps[at]) == expected[at : at + 2]:
        return "Swapped two"
    if len(wrong) > 1 and at > 0 and wrong[-1] < len(expected) - 1:
        return "Lost the middle"
    return "One wrong move" if len(wrong) == 1 else f"{len(wrong)} wrong moves"


def not_yet(model: ViewModel) -> str:
    """Why a press has not counted."""
    reasons = {
        Act.LESSON: "The round starts after this",
        Act.LEAD: f"{model.name(model.state.leader)} goes first",
        Act.SHOW: "Wait until the arrows vanish",
    }
    return f"Not yet! {reasons.get(model.act, 'Wait for your turn')}."


def record(model: ViewModel) -> str:
    """How this match stands to the personal best, where that is what is played for."""
    state = model.state
    figures = menus.bests(state, model.own_seats)
    if not figures or not (state.options.mode.is_drill or state.options.mode is Mode.MARATHON):
        return ""
    name, figure = next(iter(figures.items()))
    best = model.bests.get(name, 0)
    if figure > best and (best or state.is_decided):
        return "New best!"
    return f"Your best: {best}" if best else ""


def _lead(model: ViewModel) -> Caption:
    state = model.state
    if state.leader not in model.active:
        return Caption(f"{model.name(state.leader)} is making up a dance", "No peeking.")
    pairs = ", one or two at a time" if state.options.diagonals else ""
    note = f"Press any {state.length} directions{pairs}. They stay secret until the last."
    return Caption(_call(model, [state.leader], "your lead!"), note, palette.YELLOW)


def _show(model: ViewModel) -> Caption:
    state = model.state
    headline = f"{model.name(state.leader)} dances"
    if own := [seat for seat in state.awaited if seat in model.own_seats]:
        headline = _call(model, own, "remember this!")
    return Caption(headline, RULES[state.modifier])


def _answer(model: ViewModel) -> Caption:
    state, rule = model.state, RULES[model.state.modifier]
    if model.active:
        return Caption(_call(model, model.active, "your turn!"), rule, palette.YELLOW)
    if model.next_up is not None:
        return Caption(f"Pass to {model.name(model.next_up)}", rule, palette.GOLD)
    verb = "is" if len(state.awaited) == 1 else "are"
    return Caption(f"{_who(model, state.awaited)} {verb} following", rule)


def _verdict(model: ViewModel) -> Caption:
    state = model.state
    missed = [dancer.seat for dancer in state.judged if dancer.has_missed]
    if not missed:
        headline = "In step!" if len(state.judged) == 1 else "All in step!"
        return Caption(headline, _reward(model), palette.GREEN)
    who = _who(model, missed)
    if not state.sequence:
        return Caption(f"{who} froze!", _stakes(model, missed), palette.RED)
    is_late = all(dancer.outcome is not Outcome.WRONG for dancer in state.judged)
    headline = f"{who} {'ran out of time' if is_late else 'tripped'}!"
    return Caption(headline, _stakes(model, missed), palette.RED)


def _reward(model: ViewModel) -> str:
    state, sentences = model.state, []
    if state.scoring is Scoring.ROUNDS:
        sentences.append(f"A point to {_who(model, [dancer.seat for dancer in state.judged])}.")
    if not state.is_decided and (length := rounds.next_round(state).length) > state.length:
        sentences.append(f"The dance grows to {length} moves.")
    return " ".join(sentences)


def _stakes(model: ViewModel, missed: Sequence[int]) -> str:
    state = model.state
    if state.scoring is not Scoring.LIVES:
        others = [dancer.seat for dancer in state.dancing if dancer.seat not in missed]
        return f"A point to {_who(model, others)}."
    out = [dancer.seat for dancer in state.judged if dancer.status is Status.OUT]
    return f"That puts {_who(model, out)} out." if out else "That costs a life."


def _finale(model: ViewModel) -> Caption:
    best, summary = winners(model), menus.summary(model.state)
    if model.state.is_abandoned:
        return Caption(summary, "The dancers have left")
    if model.state.options.mode.is_drill:
        return Caption(summary, record(model), palette.YELLOW)
    headline = f"{model.name(best[0])} wins!" if len(best) == 1 else "A tie!"
    return Caption(headline, summary, palette.YELLOW)


def _call(model: ViewModel, seats: Sequence[int], words: str) -> str:
    """By name, where several people share this screen."""
    is_plain = len(model.own_seats) == 1 or len(seats) > 1
    return words.capitalize() if is_plain else f"{model.name(seats[0])}, {words}"


def _who(model: ViewModel, seats: Sequence[int]) -> str:
    return model.name(seats[0]) if len(seats) == 1 else f"{len(seats)} dancers"
