"""The lobby's corner for the last match, the personal best and who is watching."""

from collections.abc import Mapping, Sequence

from level5.app.modes import name_of_best
from level5.app.screens.lobby.history import champions
from level5.app.session.room_model import RoomModel
from level5.party import history
from level5.party.room import Outcome, PastCup, Person
from level5.ui.render import font, palette
from level5.ui.render.painter import FEET, Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box

_NAMES_WIDTH = 180


def draw_scoreboard(paint: Painter, box: Box, model: RoomModel, bests: Mapping[str, int]) -> None:
    paint.panel(*box)
    left, y, width = box.left + 9, box.top - 16, box.width - 18
    match history.evening(model.room)[:1]:
        case [PastCup() as cup]:
            draw_paragraph(paint, "Last match: the cup", left, y, width)
            draw_paragraph(paint, _champions(champions(cup)), left, y - 13, width, palette.WHITE)
        case [Outcome() as outcome]:
            words = f"Last match: {outcome.summary}"
            if not outcome.summary or font.measure(words) > width:
                words = f"Last match: {_title(model, outcome)}"
            draw_paragraph(paint, words, left, y, width)
            draw_paragraph(paint, _winners(outcome), left, y - 13, width, palette.WHITE)
        case _:
            paint.text("The last match's result will show here.", left, y, palette.MIST)
    if bests := {name: figure for name, figure in bests.items() if figure}:
        name = next((name for name in bests if name in model.new_bests), next(iter(bests)))
        is_new = name in model.new_bests
        label = name_of_best(model.game, name)
        words = f"{'New' if is_new else 'Your'} best for {label}: {bests[name]}"
        if font.measure(words) > width:
            words = f"Best {label}: {bests[name]}"
        draw_paragraph(paint, words, left, y - 26, width, palette.GREEN if is_new else palette.MIST)
    if observers := model.room.observers:
        paint.sprite("eye", left + 7, box.bottom + 10, anchor=FEET)
        paint.text(_watchers(observers, width - 20), left + 20, box.bottom + 10, palette.PINK)


def _title(model: RoomModel, outcome: Outcome) -> str:
    game = model.games.get(outcome.game)
    return game.title if game else ""


def _winners(outcome: Outcome) -> str:
    if len(outcome.ranking) < 2:
        names = outcome.ranking[0] if outcome.ranking else ()
        if outcome.is_shared_win and len(names) > 1:
            return f"Together: {', '.join(names)}"
        return "Everyone ties" if len(names) > 1 else f"Played by {', '.join(names)}"
    return _champions(outcome.ranking[0])


def _champions(winners: Sequence[str]) -> str:
    if len(winners) > 1 and font.measure(", ".join(winners)) > _NAMES_WIDTH:
        return f"Winners: {len(winners)} players"
    return f"{'Winner' if len(winners) == 1 else 'Winners'}: {', '.join(winners)}"


def _watchers(observers: list[Person], width: int) -> str:
    """The names give way, and People has them all."""
    words = f"{len(observers)} watching: {', '.join(person.name for person in observers[:20])}"
    return words if font.measure(words) <= width else f"{len(observers)} watching"
