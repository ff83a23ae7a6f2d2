"""What a frame sounds like, given the one before it."""

import math
from collections.abc import Iterator, Mapping

from minigames.follow_my_lead.rules.arrows import Arrow, Modifier
from minigames.follow_my_lead.view.board import HURRY_SECONDS
from minigames.follow_my_lead.view.dancers import places
from minigames.follow_my_lead.view.model import Act, ViewModel

SONG = "follow_my_lead"


def steps(model: ViewModel, moves: Mapping[int, Arrow | None]) -> Iterator[tuple[str, float]]:
    """Each move's sound once, with the x of the middle of those who make it."""
    xs: dict[str, list[int]] = {}
    for dancer, x in places(model):
        if dancer.seat in moves:
            move = moves[dancer.seat]
            sound = "follow_hidden" if move is None else f"follow_{move.name.lower()}"
            xs.setdefault(sound, []).append(x)
    for sound in sorted(xs):
        yield sound, sum(xs[sound]) / len(xs[sound])


def sounds(before: ViewModel | None, model: ViewModel) -> Iterator[str]:
    if before is None:
        return
    if _scene(before) != _scene(model):
        yield from _opening(model)
    elif set(model.active) - set(before.active):
        yield "follow_go"
    elif model.active and before.countdown and model.countdown:
        seconds = math.ceil(model.countdown.left)
        if 0 < seconds <= HURRY_SECONDS and seconds < math.ceil(before.countdown.left):
            yield "follow_tick"
    if model.is_early and not before.is_early:
        yield "error"
    if model.state.offer_ticks and not before.state.offer_ticks:
        yield "follow_offer"


def _scene(model: ViewModel) -> tuple[int, int, Act]:
    return model.state.turn, model.state.take, model.act


def _opening(model: ViewModel) -> Iterator[str]:
    state = model.state
    match model.act:
        case Act.LESSON | Act.SHOW if state.modifier is not Modifier.SAME:
            yield f"follow_{state.modifier.value}"
        case Act.SHOW:
            yield "follow_reveal"
        case Act.LEAD | Act.ANSWER if model.active:
            yield "follow_go"
        case Act.VERDICT:
            yield "follow_miss" if state.was_missed else "follow_match"
        case Act.FINALE:
            yield "back" if state.is_abandoned else "follow_win"
