"""What was expected, beside what each follower entered."""

from collections.abc import Sequence

from level5.views import Box, Painter, palette, truncate
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Modifier, Steps
from minigames.follow_my_lead.rules.state import Dancer
from minigames.follow_my_lead.view import tiles, words
from minigames.follow_my_lead.view.model import Act, ViewModel

_ABREAST_UP_TO = 5
_ROWS_UNDER_A_NOTE = 4
_NAME_WIDTH = 98


def needs_whole_board(model: ViewModel) -> bool:
    return len(model.state.judged) + 1 + _is_twisted(model) > _ROWS_UNDER_A_NOTE


def draw_comparison(paint: Painter, model: ViewModel, board: Box) -> None:
    state = model.state
    if not state.sequence:
        idled = f"No move for {tuning.LEAD_MS // 1000} seconds"
        paint.text(idled, board.middle, 218, palette.MIST, scale=2, align="centre")
    elif len(state.judged) == 1 and state.length <= _ABREAST_UP_TO:
        _draw_abreast(paint, model, state.judged[0], board)
    else:
        _draw_table(paint, model, board)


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
    keys = [("Shown", state.sequence)] * _is_twisted(model) + [("Expected", state.expected)]
    y, pitch = (268, 18) if needs_whole_board(model) else (248, 21)
    for label, arrows in keys:
        _draw_label(paint, model, label, board, y, palette.MIST)
        _draw_row(paint, model, arrows, board.middle, y, tiles.SMALL)
        y -= pitch
    paint.rect(board.left + 14, y + pitch // 2, board.width - 28, 1, palette.DUSK)
    end = tiles.columns(board.middle, state.length, tiles.SMALL)[-1]
    for dancer in state.judged:
        y, seat = y - (dancer is state.judged[0]), dancer.seat
        _draw_label(paint, model, model.name(seat), board, y, _colour(model, seat))
        steps = model.steps.get(seat, ())
        _draw_row(paint, model, steps, board.middle, y, tiles.SMALL, is_marked=is_judged)
        if is_judged:
            mark = "✗" if dancer.has_missed else "✓"
            paint.text(
                f"{mark} {words.diagnosis(state, dancer)}", end + 14, y - 3, _judgement(dancer)
            )
        y -= pitch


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
