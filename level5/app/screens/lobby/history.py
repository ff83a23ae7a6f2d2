"""The evening so far: every match's places, and each cup's final table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from level5.app.screens.posters import CUP_POSTER, Poster
from level5.app.session.room_model import RoomModel
from level5.party import Game, history
from level5.party.cup import places
from level5.party.room import Outcome, PastCup
from level5.ui.chat.panel import SCROLLS
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Chooser, Dialog, Kit
from level5.ui.widgets.hints import Hint, hint

PAGE = 5

_PITCH = 48
_ORDINALS = ("1st", "2nd", "3rd")


class Entry(NamedTuple):
    poster: Poster
    summary: str
    places: str


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1] if place <= len(_ORDINALS) else f"{place}th"


def champions(cup: PastCup) -> list[str]:
    return [standing.name for standing in places(cup)[0]]


def final_table(cup: PastCup) -> str:
    return _in_order([f"{s.name} ({s.total})" for s in place] for place in places(cup))


def _entry(event: Outcome | PastCup, games: Mapping[str, Game[Any]]) -> Entry:
    if isinstance(event, PastCup):
        names = champions(event)
        words = f"Won by {names[0]}" if len(names) == 1 else f"Shared by {len(names)} players"
        return Entry(CUP_POSTER, words, final_table(event))
    game = games.get(event.game)
    poster = Poster.of(game) if game else Poster("poster_unknown", event.game, "")
    if len(event.ranking) == 1:
        players = event.ranking[0]
        how = "Won together by" if event.is_shared_win else "A draw between"
        how = how if len(players) > 1 else "Played by"
        return Entry(poster, event.summary, f"{how} {', '.join(players)}")
    return Entry(poster, event.summary, _in_order(event.ranking))


def _in_order(ranking: Iterable[Sequence[str]]) -> str:
    parts, place = [], 1
    for names in ranking:
        parts.append(f"{ordinal(place)} {', '.join(names)}")
        place += len(names)
    return " · ".join(parts)


class HistoryDialog(Dialog):
    """Newest first, a page at a time."""

    def __init__(self, kit: Kit, model: RoomModel) -> None:
        super().__init__(kit, "This evening", 600, 326)
        self._entries = [_entry(event, model.games) for event in history.evening(model.room)]
        self._page, pages = 0, range(0, len(self._entries), PAGE)
        labels = {first: f"Page {n} of {len(pages)}" for n, first in enumerate(pages, start=1)}
        y = self.box.bottom + 12
        self._pager = Chooser(
            Box(self.box.left + 14, y, 130), "", labels, lambda: self._page, self._turn
        )
        self._pager.is_shown, self._pager.takes_focus = len(pages) > 1, False
        self.rows = [[self._pager, Button(Box.centred(y, 110), "Back", self.close, sound="back")]]

    def press(self, press: Press) -> bool:
        steps = SCROLLS | {Action.LEFT: 1, Action.UP: 1, Action.RIGHT: -1, Action.DOWN: -1}
        self.scroll(steps.get(press.action, 0))
        return press.action in steps or super().press(press)

    def scroll(self, lines: int) -> None:
        page = self._page + PAGE * ((lines < 0) - (lines > 0))
        if page != self._page and page in self._pager.choices:
            self.kit.audio.play("move")
            self._turn(page)

    def hints(self) -> list[Hint]:
        pages = [hint("Page", Action.LEFT, Action.RIGHT)] if self._pager.is_shown else []
        return [*pages, *super().hints()]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        box = self.box
        left, width = box.left + 70, box.width - 88
        for row, (poster, summary, ranking) in enumerate(self._entries[self._page :][:PAGE]):
            top, is_cup = box.top - 42 - _PITCH * row, poster is CUP_POSTER
            plate = palette.GOLD if is_cup else palette.INK
            paint.rect(box.left + 10, top - _PITCH + 3, box.width - 20, _PITCH - 3, plate, 0.25)
            poster.draw(paint, box.left + 39, top - 22, 0.5)
            draw_paragraph(paint, poster.title, left, top - 13, width, palette.YELLOW)
            indent = font.measure(poster.title) + 10
            draw_paragraph(paint, summary, left + indent, top - 13, width - indent)
            draw_paragraph(paint, ranking, left, top - 27, width, palette.WHITE, max_lines=2)

    def _turn(self, page: int) -> None:
        self._page = page
