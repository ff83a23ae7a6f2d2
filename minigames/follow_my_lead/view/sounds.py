"""What a moment sounds like, given the one before it."""

import math
from collections.abc import Collection, Iterator

from minigames.follow_my_lead.rules.arrows import Arrow, Modifier
from minigames.follow_my_lead.view.board import HURRY_SECONDS
from minigames.follow_my_lead.view.moment import Act, Moment

SONG = "follow_my_lead"


def sounds(before: Moment | None, moment: Moment, moves: Collection[Arrow | None]) -> Iterator[str]:
    yield from sorted("follow_hidden" if m is None else f"follow_{m.name.lower()}" for m in moves)
    if before is None:
        return
    if _scene(before) != _scene(moment):
        yield from _opening(moment)
    elif set(moment.active) - set(before.active):
        yield "follow_go"
    elif moment.active and before.countdown and moment.countdown:
        seconds = math.ceil(moment.countdown.left)
        if 0 < seconds <= HURRY_SECONDS and seconds < math.ceil(before.countdown.left):
            yield "follow_tick"
    if moment.state.offer_ticks and not before.state.offer_ticks:
        yield "follow_offer"


def _scene(moment: Moment) -> tuple[int, int, Act]:
    return moment.state.turn, moment.state.take, moment.act


def _opening(moment: Moment) -> Iterator[str]:
    state = moment.state
    match moment.act:
        case Act.LESSON | Act.SHOW if state.modifier is not Modifier.SAME:
            yield f"follow_{state.modifier.value}"
        case Act.SHOW:
            yield "follow_reveal"
        case Act.LEAD | Act.ANSWER if moment.active:
            yield "follow_go"
        case Act.VERDICT:
            yield "follow_miss" if state.was_missed else "follow_match"
        case Act.FINALE:
            yield "follow_win"
