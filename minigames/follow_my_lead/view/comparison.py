"""What was expected, beside what each follower entered."""

import math
from collections.abc import Sequence

from level5.views import Box, Painter, palette, truncate
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Modifier, Steps
from minigames.follow_my_lead.rules.state import Dancer
from minigames.follow_my_lead.view import tiles, words
from minigames.follow_my_lead.view.model import Act, ViewModel

_ABREAST_UP_TO = 5
_TWO_COLUMNS_UP_TO = 6
_ROWS_UNDER_A_NOTE = 5
_TABLE_LEFT, _TABLE_WIDTH = 4, 632
_PITCH = 34
_LABEL_WIDTH = 92
_NAME_WIDTH = 98


def is_table(model: ViewModel) -> bool:
    """Whether there is more to compare than fits side by side on the usual board."""
    state = model.state
    is_compared = model.act in (Act.REPLAY, Act.VERDICT) and bool(state.sequence and state.judged)
    return is_compared and (len(state.judged) > 1 or state.length > _ABREAST_UP_TO)


def needs_whole_board(model: ViewModel) -> bool:
    return is_table(model) and _rows(model) > _ROWS_UNDER_A_NOTE


def table_box(model: ViewModel, board: Box) -> Box:
    """The board grows, over the dancers if it must, so that the arrows need not shrink."""
    bottom = min(board.bottom, _cells(model, board)[-1][1] - _PITCH // 2 - 4)
    return Box(_TABLE_LEFT, bottom, _TABLE_WIDTH, board.top - bottom)


def draw_comparison(paint: Painter, model: ViewModel, board: Box) -> None:
    state = model.state
    if not state.sequence:
        idled = f"No move for {tuning.LEAD_MS // 1000} seconds"
        paint.text(idled, board.middle, 218, palette.MIST, scale=2, align="centre")
    elif is_table(model):
        _draw_table(paint, model, board)
    elif state.judged:
        _draw_abreast(paint, model, state.judged[0], board)


def draw_progress(paint: Painter, model: ViewModel, seats: Sequence[int], board: Box) -> None:
    """How far each of several followers has come."""
    for row, seat in enumerate(seats):
        y = 226 + 9 * (len(seats) - 1) - 18 * row
        _draw_label(paint, model, model.name(seat), board, y, _colour(model, seat))
        _draw_row(paint, model, model.steps.get(seat, ()), board.middle, y, tiles.SMALL)


def _draw_abreast(paint: Painter, model: ViewModel, dancer: Dancer, board: Box) -> None:
    state, left, right = model.state, board.middle - 108, board.middle + 108
    paint.rect(board.middle - 1, 178, 2, 76, palette.DUSK)
    paint.text("Expected", left, 247, palette.MIST, align="centre")
    paint.text("Entered", right, 247, palette.MIST, align="centre")
    _draw_row(paint, model, state.expected, left, 222, tiles.MEDIUM)
    _draw_row(paint, model, dancer.steps, right, 222, tiles.MEDIUM, is_marked=True)
    paint.text(words.diagnosis(state, dancer), right, 180, _judgement(dancer), align="centre")
    if _is_twisted(model):
        first = tiles.columns(left + 22, state.length, tiles.SMALL)[0]
        paint.text("Shown", first - 14, 180, palette.MIST, align="right")
        _draw_row(paint, model, state.sequence, left + 22, 184, tiles.SMALL)


def _draw_table(paint: Painter, model: ViewModel, board: Box) -> None:
    state, is_judged = model.state, model.act is Act.VERDICT
    keys = [("Expected", state.expected)] + [("Shown", state.sequence)] * _is_twisted(model)
    cells = _cells(model, board)
    for (label, arrows), (x, y) in zip(keys, cells, strict=False):
        _draw_entry(paint, model, arrows, x, y)
        colour = palette.WHITE if label == "Expected" else palette.MIST
        paint.text(label, x - 4, y - 3, colour, align="right")
    answers = cells[_key_rows(model) * _columns(model) :]
    paint.rect(_TABLE_LEFT + 10, answers[0][1] + _PITCH // 2, _TABLE_WIDTH - 20, 1, palette.SLATE)
    for dancer, (x, y) in zip(state.judged, answers, strict=False):
        name = truncate(model.name(dancer.seat), _LABEL_WIDTH - 6)
        paint.text(name, x - 4, y + 2, _colour(model, dancer.seat), align="right")
        _draw_entry(paint, model, model.steps.get(dancer.seat, ()), x, y, is_marked=is_judged)
        if is_judged:
            paint.text(
                words.diagnosis(state, dancer), x - 4, y - 10, _judgement(dancer), align="right"
            )


def _columns(model: ViewModel) -> int:
    return 2 if model.state.length <= _TWO_COLUMNS_UP_TO else 1


def _key_rows(model: ViewModel) -> int:
    return math.ceil((1 + _is_twisted(model)) / _columns(model))


def _rows(model: ViewModel) -> int:
    return _key_rows(model) + math.ceil(len(model.state.judged) / _columns(model))


def _cells(model: ViewModel, board: Box) -> list[tuple[int, int]]:
    """Where each row of arrows begins, and its height, in reading order."""
    count, top = _columns(model), 259 if needs_whole_board(model) else 243
    width = _LABEL_WIDTH + model.state.length * tiles.PITCH
    pitch = (_TABLE_WIDTH - 12) // count
    first = board.middle - (width + pitch * (count - 1)) // 2 + _LABEL_WIDTH
    rows = range(_rows(model))
    return [(first + pitch * n, top - _PITCH * row) for row in rows for n in range(count)]


def _draw_entry(
    paint: Painter, model: ViewModel, steps: Steps, left: int, y: int, *, is_marked: bool = False
) -> None:
    middle = left + model.state.length * tiles.PITCH / 2
    _draw_row(paint, model, steps, middle, y, tiles.MEDIUM, is_marked=is_marked)


def _draw_label(
    paint: Painter, model: ViewModel, label: str, board: Box, y: int, colour: palette.Colour
) -> None:
    first = tiles.columns(board.middle, model.state.length, tiles.SMALL)[0]
    paint.text(truncate(label, _NAME_WIDTH), first - 14, y - 3, colour, align="right")


def _draw_row(
    paint: Painter,
    model: ViewModel,
    steps: Steps,
    middle: float,
    y: float,
    scale: float,
    *,
    is_marked: bool = False,
) -> None:
    expected, half = model.state.expected, 17 * scale
    for index, x in enumerate(tiles.columns(middle, model.state.length, scale)):
        is_wrong = is_marked and steps[index : index + 1] != expected[index : index + 1]
        if is_wrong:
            paint.rect(x - half, y - half, 2 * half, 2 * half, palette.RUST, 0.55)
        if index < len(steps):
            tiles.draw_tile(paint, steps[index], x, y, scale)
        else:
            tiles.draw_slot(paint, x, y, scale)
        if is_wrong:
            paint.sprite("follow_wrong", x + 12 * scale, y - 12 * scale, scale=2 * scale)


def _is_twisted(model: ViewModel) -> bool:
    return model.state.modifier is not Modifier.SAME


def _colour(model: ViewModel, seat: int) -> palette.Colour:
    character = model.characters.get(seat)
    return palette.PLAYER_COLOURS[character.colour] if character else palette.MIST


def _judgement(dancer: Dancer) -> palette.Colour:
    return palette.RED if dancer.has_missed else palette.GREEN
