"""The names and scores along the stage, and the bar above it."""

from collections.abc import Mapping

from level5.views import HEIGHT, WIDTH, Painter, measure, palette, truncate
from minigames.follow_my_lead.rules import roster, scoring
from minigames.follow_my_lead.rules.state import Dancer, Mode, Scoring, Status
from minigames.follow_my_lead.view.dancers import PITCHES, places
from minigames.follow_my_lead.view.model import Act, ViewModel
from minigames.follow_my_lead.view.scenery import TOP_BAR_BOTTOM
from minigames.follow_my_lead.view.words import record

_NAME_WIDTH = PITCHES[5] - 3
_PIP_PITCH = 10
_PIPS_Y = 46
_BAR_Y = TOP_BAR_BOTTOM + 7


def draw_plates(paint: Painter, model: ViewModel, keys: Mapping[int, str]) -> None:
    """A seat's `keys` take the place of its tag."""
    for dancer, x in places(model):
        character = model.characters[dancer.seat]
        name, colour = character.name, palette.PLAYER_COLOURS[character.colour]
        paint.text(truncate(name, _NAME_WIDTH), x, 59, colour, align="centre")
        if dancer.status is not Status.WAITING:
            _draw_score(paint, model, dancer, x)
        prompt = keys.get(dancer.seat)
        if tag := truncate(prompt or _tag(model, dancer), _NAME_WIDTH - 12):
            width = measure(tag) + 14
            paint.panel(x - width / 2, 19, width, 16, fill=palette.INK, edge=palette.DUSK)
            paint.text(tag, x, 24, palette.YELLOW if prompt else palette.SILVER, align="centre")


def draw_top_bar(paint: Painter, model: ViewModel) -> None:
    state = model.state
    paint.rect(0, TOP_BAR_BOTTOM, WIDTH, HEIGHT - TOP_BAR_BOTTOM, palette.INK)
    of = f" of {state.last_round}" if state.last_round else ""
    paint.text(f"Round {state.round}{of}", 8, _BAR_Y, palette.YELLOW)
    if asking := [dancer.seat for dancer in state.dancers if dancer.wants_restart]:
        votes = f"{len(asking)} of {len(roster.voters(state))} agree"
        words, colour = f"{model.name(asking[0])} wants to restart: {votes}", palette.GOLD
    else:
        words, colour = " · ".join(filter(None, (*_goal(model), record(model)))), palette.SILVER
    paint.text(truncate(words, 420), WIDTH // 2, _BAR_Y, colour, align="centre")


def _goal(model: ViewModel) -> list[str]:
    state, options = model.state, model.state.options
    if options.mode is Mode.LEAD:
        return ["A point for each trip. If they keep up, the dance grows"]
    if options.mode is Mode.FOLLOW:
        return ["A point each time you keep up, and the dance grows"]
    match state.scoring:
        case Scoring.POINTS:
            return [f"First to {options.points}"]
        case Scoring.ROUNDS:
            return ["Score by keeping in step, or by tripping someone"]
    if options.mode is Mode.MARATHON:
        return ["Marathon", f"Rally {state.rally}"]
    return ["The last one standing wins"]


def _draw_score(paint: Painter, model: ViewModel, dancer: Dancer, x: int) -> None:
    state, score = model.state, dancer.score
    if model.act is Act.REPLAY:
        score -= scoring.gain(state, dancer)
    if state.scoring is Scoring.ROUNDS:
        paint.sprite("follow_point", x - 12, _PIPS_Y, scale=2)
        paint.text(str(score), x + 3, _PIPS_Y - 8, scale=2, shadow=palette.INK)
        return
    pip = "follow_life" if state.scoring is Scoring.LIVES else "follow_point"
    scale = 2 if 2 * state.stake * _PIP_PITCH < _NAME_WIDTH else 1
    for index in range(state.stake):
        at = x + (index - (state.stake - 1) / 2) * _PIP_PITCH * scale, _PIPS_Y
        paint.sprite(pip, *at, frame=index >= score, scale=scale)


def _tag(model: ViewModel, dancer: Dancer) -> str:
    state = model.state
    is_you = model.own_seats == [dancer.seat]
    role = ""
    if dancer.is_away:
        role = "away"
    elif dancer.status is Status.WAITING:
        role = "next round" if state.scoring is Scoring.ROUNDS else "next match"
    elif dancer.status is Status.OUT and model.act is not Act.REPLAY:
        role = "out"
    elif dancer.seat == state.leader and model.act is not Act.FINALE:
        return "your dance" if is_you else "sets the dance"
    elif model.act is Act.ANSWER and dancer.seat not in state.awaited:
        role = "done"
    tag = " · ".join(filter(None, ("you" if is_you else "", role)))
    return tag if measure(tag) <= _NAME_WIDTH - 12 else role
