"""The gallery: every boss that this player has beaten, and the hats that they left behind."""

from collections.abc import Callable
from typing import Any

from level5.app.games import installed_games, view_of
from level5.app.shell import Shell
from level5.party import Game
from level5.party.options import read_options
from level5.party.room import OptionTexts
from level5.storage.gallery import KeptTrophy
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import font, hats, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import STEPS, Box, Button, Dialog, Kit, Look, Widget
from level5.ui.widgets.hints import Hint, hint

Fight = Callable[[Game[Any], OptionTexts], None]

EMPTY = "Beat a boss, on level 5, and his portrait hangs here. His crest becomes a hat to wear."

_FRAMES = 4
_FRAME_WIDTH = 140
_ARROW_WIDTH = 18
_HAT_WIDTH = 49


class GalleryDialog(Dialog):
    """`fight` is None for someone who may not start a match now. `colour` models the hats."""

    def __init__(self, shell: Shell, fight: Fight | None, colour: int = 0) -> None:
        super().__init__(shell.kit, "Gallery", 620, 334)
        self._shell, self._fight = shell, fight
        box, games = self.box, installed_games()
        trophies = [kept for kept in shell.gallery.value.trophies if kept.game in games]
        self._wall = _Wall(Box(box.left + 6, box.top - 176, 608, 138), trophies)
        self._hats = _HatRack(Box(box.left + 16, box.bottom + 38, 588, 52), shell, colour)
        self._wall.is_shown = bool(trophies)
        self._again = Button(Box(box.right - 126, box.top - 208, 102), "Fight again", self._start)
        self._again.is_shown, self._again.takes_focus = bool(trophies and fight), False
        back = Button(Box.centred(box.bottom + 10, 110), "Back", self.close, sound="back")
        self.rows = [[self._wall, self._again], [self._hats], [back]]

    def press(self, press: Press) -> bool:
        if press.action is Action.CONFIRM and self.focus is self._wall and self._fight:
            return self._again.act(press.action, self.kit)
        if press.action is Action.DROP and not press.device.is_pad and self._wall.is_shown:
            self._hats.wear(self._wall.chosen.hat, self.kit)
            return True
        return super().press(press)

    def scroll(self, lines: int) -> None:
        self._wall.choose(self._wall.index - lines)

    def hints(self) -> list[Hint]:
        if self.focus is not self._wall:
            return super().hints()
        fight = [hint("Fight again", Action.CONFIRM)] if self._fight else []
        wear = [] if self.kit.controls.last_used.is_pad else [hint("Wear his hat", Action.DROP)]
        ways = hint("Hats", Action.DOWN), hint("Back", Action.BACK)
        return [*self._wall.hints(), *fight, *wear, *ways]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        box = self.box
        if not self._wall.is_shown:
            self._wall.draw_empty(paint)
            draw_paragraph(paint, EMPTY, box.middle, box.top - 200, 560, align="centre")
            return
        kept, left, y = self._wall.chosen, box.left + 26, box.top - 191
        count = f"{self._wall.index + 1} of {len(self._wall.trophies)}"
        paint.text(count, box.right - 26, box.top - 28, palette.MIST, align="right")
        again = f" · {kept.wins} wins so far" if kept.wins > 1 else ""
        words = f"{kept.note} · Beaten on {kept.day.day} {kept.day:%B %Y}{again}"
        draw_paragraph(paint, words, left, y, 460, palette.WHITE)
        draw_paragraph(paint, f"By {', '.join(kept.team)}", left, y - 13, 460, max_lines=2)

    def _start(self) -> None:
        kept = self._wall.chosen
        if trouble := _trouble(kept):
            self._shell.notices.warn(f"gallery.toml, {kept.name}: {trouble}")
        elif self._fight:
            self._shell.close_dialogs()
            self._fight(installed_games()[kept.game], tuple(kept.options.items()))


def _trouble(kept: KeptTrophy) -> str:
    try:
        read_options(installed_games()[kept.game], kept.options.items())
    except ValueError as error:
        return str(error)
    return ""


class _Wall(Widget):
    """A row of portraits, which scrolls."""

    def __init__(self, box: Box, trophies: list[KeptTrophy]) -> None:
        super().__init__(box)
        self.trophies, self.index = trophies, 0
        self._first = 0
        self._is_whole: dict[int, bool] = {}

    @property
    def chosen(self) -> KeptTrophy:
        return self.trophies[self.index]

    def choose(self, index: int) -> None:
        self.index = max(0, min(len(self.trophies) - 1, index))
        self._first = max(self.index - _FRAMES + 1, min(self._first, self.index))

    def act(self, action: Action, kit: Kit) -> bool:
        steps = STEPS | {Action.SCROLL_UP: -_FRAMES, Action.SCROLL_DOWN: _FRAMES}
        if action in steps:
            kit.audio.play("move")
            self.choose(self.index + steps[action])
        return action in steps

    def click(self, x: float, y: float, kit: Kit) -> None:
        kit.audio.play("move")
        self.choose(self._first + int(x - self._frame(0).left + 4) // (_FRAME_WIDTH + 4))

    def hints(self) -> list[Hint]:
        return [hint("Browse", *STEPS)] if len(self.trophies) > 1 else []

    def draw(self, paint: Painter, look: Look) -> None:
        self.draw_empty(paint)
        for index in range(self._first, min(len(self.trophies), self._first + _FRAMES)):
            self._draw_portrait(paint, index, look)
        box = self.box
        if self._first:
            paint.sprite("arrow_left", box.left + 9, box.bottom + 76)
        if self._first + _FRAMES < len(self.trophies):
            paint.sprite("arrow_right", box.right - 9, box.bottom + 76)

    def draw_empty(self, paint: Painter) -> None:
        for place in range(len(self.trophies), _FRAMES):
            frame = self._frame(place)
            paint.panel(*frame, edge=palette.DUSK)
            paint.text("?", frame.middle, frame.baseline(4), palette.DUSK, scale=4, align="centre")

    def _draw_portrait(self, paint: Painter, index: int, look: Look) -> None:
        kept, frame = self.trophies[index], self._frame(index - self._first)
        is_chosen = index == self.index
        lit = palette.YELLOW if look is Look.FOCUSED else palette.MIST
        fill, edge = (palette.SLATE, lit) if is_chosen else (palette.DUSK, palette.BROWN)
        paint.panel(*frame, fill=fill, edge=edge)
        paint.rect(frame.left + 5, frame.bottom + 5, frame.width - 10, 27, palette.INK, 0.8)
        if index not in self._is_whole:
            self._is_whole[index] = not _trouble(kept)
        if self._is_whole[index]:
            feet = frame.middle, frame.bottom + 34
            view_of(kept.game).draw_trophy(paint, kept.options, *feet, is_chosen)
        name, _, title = kept.name.partition(" ")
        colour = palette.YELLOW if is_chosen else palette.WHITE
        for words, y, ink in ((name, 21, colour), (title, 10, palette.SILVER)):
            words = font.truncate(words, frame.width - 14)
            paint.text(words, frame.middle, frame.bottom + y, ink, align="centre")

    def _frame(self, place: int) -> Box:
        left = self.box.left + _ARROW_WIDTH + place * (_FRAME_WIDTH + 4)
        return self.box._replace(left=left, width=_FRAME_WIDTH)


class _HatRack(Widget):
    """Every hat on a model, with those that are still to be won in shadow."""

    def __init__(self, box: Box, shell: Shell, colour: int) -> None:
        super().__init__(box)
        self._shell, self._colour, self._all = shell, colour, ("", *hats.names())

    def wear(self, hat: str, kit: Kit) -> None:
        kit.audio.play("move" if hat in self._shell.hats else "error")
        if hat in self._shell.hats:
            self._shell.preferences.change(hat=hat)

    def act(self, action: Action, kit: Kit) -> bool:
        if action in STEPS:
            self.wear(self._shell.hat_after(self._shell.hat, STEPS[action]), kit)
        return action in STEPS

    def click(self, x: float, y: float, kit: Kit) -> None:
        self.wear(self._all[min(len(self._all) - 1, int(x - self.box.left) // _HAT_WIDTH)], kit)

    def hints(self) -> list[Hint]:
        return [hint("Wear another hat", *STEPS)] if len(self._shell.hats) > 1 else []

    def draw(self, paint: Painter, look: Look) -> None:
        box, owned, worn = self.box, self._shell.hats, self._shell.hat
        words = f"Hats: {len(owned) - 1} of {len(self._all) - 1} won"
        words += f" · You wear: {worn.title() or 'your own'}"
        colour = palette.YELLOW if look is Look.FOCUSED else palette.MIST
        paint.text(words, box.left + 10, box.top + 6, colour)
        before = paint.hats
        for place, hat in enumerate(self._all):
            cell = box._replace(left=box.left + place * _HAT_WIDTH, width=_HAT_WIDTH - 1)
            fill, edge = (palette.SLATE, colour) if hat == worn else (palette.NIGHT, palette.DUSK)
            paint.panel(*cell, fill=fill, edge=edge)
            if hat in owned:
                paint.wear(hats.of_one(self._colour, hat))
                pose = Pose.CHEERING if hat == worn else Pose.STANDING
                draw_character(paint, self._colour, cell.middle, cell.bottom + 6, pose)
            else:
                at = cell.middle, cell.bottom + 26
                paint.sprite(f"{hats.SPRITE}_{hat}", *at, tint=palette.DUSK, silhouette=True)
        paint.wear(before)
