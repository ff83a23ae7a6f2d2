"""The big screen behind the dancers: the modifier, the arrows and the countdown."""

import math

from level5.views import Box, Painter, measure, palette, truncate
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.view import comparison, tiles, words
from minigames.follow_my_lead.view.dancers import Dancers
from minigames.follow_my_lead.view.model import Act, Countdown, ViewModel
from minigames.follow_my_lead.view.tiles import draw_example

BOARD = Box.centred(166, 456, 152)
HURRY_SECONDS = 3
POP_SECONDS = 0.5

_ROW_Y = 226
_LARGE_UP_TO = 8
_HOP_SECONDS = 0.22
_CARD = Box(6, 174, 76, 104)
_BAR = Box.centred(178, 300, 8)
_SIGNS = {
    Modifier.SAME: (palette.TEAL, palette.GREEN),
    Modifier.REVERSE: (palette.PURPLE, palette.PINK),
    Modifier.OPPOSITE: (palette.NAVY, palette.BLUE),
}


def draw_board(paint: Painter, model: ViewModel, dancers: Dancers) -> None:
    box = comparison.table_box(model, BOARD) if comparison.is_table(model) else BOARD
    paint.panel(*box, fill=palette.INK, edge=palette.SLATE)
    _draw_bulbs(paint, box, chase=0 if model.is_calm else int(paint.seconds * 2))
    headline, note, colour = words.caption(model)
    if model.act is Act.FINALE:
        _draw_finale(paint, model, headline, note)
        return
    headline = truncate(headline, BOARD.width - 20, 2)
    paint.text(headline, BOARD.middle, 282, colour, scale=2, align="centre")
    if not comparison.needs_whole_board(model):
        paint.text(note, BOARD.middle, 267, palette.SILVER, align="centre")
    if model.act is Act.LESSON:
        _draw_lesson(paint, model)
    elif model.act in (Act.REPLAY, Act.VERDICT):
        comparison.draw_comparison(paint, model, BOARD)
    elif not model.is_halted:
        _draw_steps(paint, model, dancers)
    if model.act is Act.LEAD:
        (_draw_candidates if model.state.hides_modifier else _draw_reminder)(paint, model)
    if model.countdown and model.act is not Act.LESSON:
        _draw_countdown(paint, model.countdown, is_urgent=model.act is not Act.SHOW)
    if model.state.hides_modifier:
        _draw_covered_sign(paint)
    else:
        _draw_sign(paint, model)


def draw_not_yet(paint: Painter, model: ViewModel) -> None:
    text = words.not_yet(model)
    box = Box.centred(BOARD.bottom - 12, measure(text) + 24, 20)
    paint.panel(*box, fill=palette.RUST, edge=palette.RED)
    paint.text(text, box.middle, box.baseline(), align="centre", shadow=palette.INK)


def _draw_covered_sign(paint: Painter) -> None:
    box = Box.centred(304, 110, 28)
    paint.panel(*box, fill=palette.DUSK, edge=palette.MIST)
    paint.text("? ? ?", box.middle, box.baseline(2), scale=2, align="centre", shadow=palette.INK)


def _draw_candidates(paint: Painter, model: ViewModel) -> None:
    paint.panel(*_CARD, fill=palette.INK, edge=palette.MIST)
    paint.text("The twist is", _CARD.middle, _CARD.top - 15, align="centre")
    for row, (modifier, (_, colour)) in enumerate(_SIGNS.items()):
        paint.text(modifier.name, _CARD.middle, _CARD.top - 34 - 14 * row, colour, align="centre")
    for row, line in enumerate(("secret until", "the arrows")):
        paint.text(line, _CARD.middle, _CARD.bottom + 21 - 12 * row, palette.MIST, align="centre")


def _draw_bulbs(paint: Painter, box: Box, chase: int) -> None:
    for index, y in enumerate(range(box.bottom + 9, box.top - 6, 12)):
        colour = palette.YELLOW if (index + chase) % 3 == 0 else palette.BROWN
        for x in (box.left - 3, box.right - 1):
            paint.rect(x, y, 4, 4, colour)


def _draw_sign(paint: Painter, model: ViewModel) -> None:
    """It pops up with the arrows, and stays for as long as it matters."""
    modifier = model.state.modifier
    is_news = model.act in (Act.LESSON, Act.SHOW) and modifier is not Modifier.SAME
    scale, (fill, edge) = 3 if is_news else 2, _SIGNS[modifier]
    width, height = measure(modifier.name, scale) + 56, 14 + 7 * scale
    box = Box.centred(318 - height // 2, width, height)
    fading = max(0.0, 1 - model.seconds / POP_SECONDS) if is_news and not model.is_calm else 0.0
    with paint.shifted(0, -26 * fading**2 * abs(math.cos(model.seconds * 11))):
        paint.panel(*box, fill=fill, edge=edge)
        paint.sprite("follow_modifier", box.left + 20, 318, frame=list(Modifier).index(modifier))
        at = box.left + 38, box.baseline(scale)
        paint.text(modifier.name, *at, scale=scale, shadow=palette.INK)


def _draw_steps(paint: Painter, model: ViewModel, dancers: Dancers) -> None:
    state = model.state
    scale = tiles.LARGE if state.length <= _LARGE_UP_TO else tiles.MEDIUM
    seats = [state.leader]
    if model.act is Act.ANSWER:
        seats = [dancer.seat for dancer in state.followers]
        own = [seat for seat in seats if seat in model.own_seats]
        seats = own or seats
    if len(seats) > 1:
        comparison.draw_progress(paint, model, seats, BOARD)
        return
    for seat in seats:
        steps = model.steps.get(seat, ())
        shown = state.sequence if model.act is Act.SHOW else steps
        hop = 6 * math.sin(math.pi * min(1.0, dancers.age(seat) / _HOP_SECONDS))
        for index, x in enumerate(tiles.columns(BOARD.middle, state.length, scale)):
            is_newest = index == len(steps) - 1
            if index < len(shown):
                tiles.draw_tile(paint, shown[index], x, _ROW_Y + hop * is_newest, scale)
            else:
                is_next = index == len(steps) and seat in model.active
                tiles.draw_slot(paint, x, _ROW_Y, scale, is_next=is_next)
            if is_newest and model.act is Act.SHOW:
                paint.rect(x - 12 * scale, _ROW_Y - 14 * scale - 8, 24 * scale, 3, palette.WHITE)


def _draw_lesson(paint: Painter, model: ViewModel) -> None:
    rows = 240, 192
    draw_example(paint, model.state.modifier, BOARD.middle, rows, tiles.MEDIUM, model.seconds)
    for y, label in zip(rows, ("For this lead", "the answer is"), strict=True):
        paint.text(label, BOARD.middle - 66, y - 3, palette.MIST, align="right")
    if model.countdown:
        wait = f"Starts in {max(1, math.ceil(model.countdown.left))}"
        paint.text(wait, BOARD.right - 70, BOARD.bottom + 10, palette.MIST)


def _draw_reminder(paint: Painter, model: ViewModel) -> None:
    """Only before the arrows: beside them, it would muddle what has to be remembered."""
    paint.panel(*_CARD, fill=palette.INK, edge=_SIGNS[model.state.modifier][1])
    paint.text("Example", _CARD.middle, _CARD.top - 15, align="centre")
    paint.text("lead", _CARD.middle, _CARD.top - 29, palette.MIST, align="centre")
    paint.text("answer", _CARD.middle, _CARD.bottom + 9, palette.MIST, align="centre")
    rows = _CARD.top - 42, _CARD.bottom + 29
    draw_example(paint, model.state.modifier, _CARD.middle, rows, tiles.SMALL, model.seconds)


def _draw_countdown(paint: Painter, countdown: Countdown, *, is_urgent: bool) -> None:
    left, total = countdown
    colour = palette.MIST
    if is_urgent:
        colour = (
            palette.GREEN if left > HURRY_SECONDS else palette.GOLD if left > 1 else palette.RED
        )
    paint.rect(*_BAR, palette.DUSK)
    paint.rect(_BAR.left, _BAR.bottom, round(_BAR.width * left / total), _BAR.height, colour)
    is_brief = is_urgent and total < tuning.LEAD_MS / 1000
    number = f"{math.ceil(left * 10) / 10:.1f}" if is_brief else str(math.ceil(left))
    paint.text(number, _BAR.right + 10, _BAR.bottom - 3, colour, scale=2)


def _draw_finale(paint: Painter, model: ViewModel, headline: str, note: str) -> None:
    scale = 3 if measure(headline, 3) < BOARD.width - 20 else 2
    bob = 2 * math.sin(model.seconds * 4)
    if not model.state.is_abandoned:
        paint.sprite("crown", BOARD.middle, 284 + bob, scale=4)
    paint.text(headline, BOARD.middle, 232, palette.YELLOW, scale=scale, align="centre")
    paint.text(note, BOARD.middle, 204, scale=2, align="centre")
