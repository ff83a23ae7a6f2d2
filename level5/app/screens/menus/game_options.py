"""A game's options: the leader's for the next match, and the menu before practice."""

from collections.abc import Callable
from functools import partial
from typing import Any

from level5.app import daily
from level5.app.modes import offered, with_mode
from level5.party import SEATS, Choice, Game, GameMode
from level5.party.options import mode_of, read_options
from level5.party.room import OptionTexts
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Chooser, Dialog, Kit, TextField, Widget

MAX_TYPED_LENGTH = 20
FOE_KEY = "foe"
"""An opponent from the gallery: a name and, after a slash, what only the game can read."""

_PITCH = 26


def describe(game: Game[Any], options: OptionTexts) -> str:
    """Such as "Level: 3 · Seed: 42". It leaves out the mode, and what that does not offer."""
    if day := daily.day_of(game, options):
        return f"Today's run: {day.day} {day:%B}"
    if foe := dict(options).get(FOE_KEY):
        return f"Against {foe.partition('/')[0]}"
    choices = {choice.key: choice for choice in offered(game.choices, mode_of(game, options))}
    unheeded = {c.key for c in game.choices if c.key not in choices or not c.applies(dict(options))}
    return " · ".join(
        f"{c.label}: {c.values.get(value, value)}" if (c := choices.get(key)) else f"{key}: {value}"
        for key, value in with_mode(game, options, None)
        if key not in unheeded
    )


class MatchOptionsDialog(Dialog):
    """Nothing takes effect until `apply` is given the options and the number of CPU players."""

    def __init__(
        self,
        kit: Kit,
        game: Game[Any],
        words: tuple[str, str],
        current: tuple[OptionTexts, int],
        humans: int,
        apply: Callable[[OptionTexts, int], None],
        mode: GameMode | None = None,
    ) -> None:
        title, verb = words
        choices = offered(game.choices, mode or mode_of(game, current[0]))
        super().__init__(kit, title, 380, 118 + _PITCH * (len(choices) + 1))
        self._game, self._apply = game, apply
        self._options, self._cpus = dict(current[0]), current[1]
        self._complaint = ""
        top, left = self.box.top - 62, self.box.left + 120
        boxes = (Box(left, top - _PITCH * row, 200) for row in range(len(choices) + 1))
        self._choices = {self._widget(choice, next(boxes)): choice for choice in choices}
        self._notes: dict[Widget | None, str] = {}
        most = max(self._cpus, min(SEATS, game.max_players) - humans)
        counts = {count: str(count) if count else "None" for count in range(most + 1)}
        cpus = Chooser(next(boxes), "CPU players", counts, lambda: self._cpus, self._set_cpus)
        self._notes[cpus] = "They fill empty seats, and give way to anyone who joins."
        middle, y = self.box.middle, self.box.bottom + 12
        self.back_words = "Cancel"
        self._go = Button(Box(middle - 114, y, 110), verb, self._submit)
        cancel = Button(Box(middle + 4, y, 110), self.back_words, self.close, sound="back")
        self.rows = [*([widget] for widget in (*self._choices, cpus)), [self._go, cancel]]
        self._follow_options()

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        note = self._complaint or self._notes.get(self.focus, "")
        colour = palette.RED if self._complaint else palette.MIST
        at = self.box.middle, self.box.bottom + 58
        draw_paragraph(paint, note, *at, 350, colour, max_lines=2, align="centre")

    def _widget(self, choice: Choice, box: Box) -> Widget:
        current, change = self._options.get(choice.key, ""), partial(self._set, choice.key)
        if not choice.values:
            return TextField(
                box,
                choice.label,
                limit=MAX_TYPED_LENGTH,
                text=current,
                placeholder=choice.placeholder,
                on_change=change,
            )
        # The command line can set a value that the menu does not offer.
        values = {**choice.values, current: choice.values.get(current, current)}
        return Chooser(box, choice.label, values, lambda: self._options.get(choice.key, ""), change)

    def _set(self, key: str, value: str) -> None:
        self._options[key], self._complaint = "".join(value.split()), ""
        self._follow_options()

    def _follow_options(self) -> None:
        for widget, choice in self._choices.items():
            widget.is_enabled = choice.applies(self._options)
            self._notes[widget] = choice.notes.get(self._options.get(choice.key, ""), choice.note)

    def _set_cpus(self, count: int) -> None:
        self._cpus = count

    def _submit(self) -> None:
        options = tuple((key, value) for key, value in self._options.items() if value)
        for widget, choice in self._choices.items():
            try:
                read_options(self._game, [pair for pair in options if pair[0] == choice.key])
            except ValueError:
                typed = self._options[choice.key]
                self._complaint = f"{choice.label} cannot be '{typed}'. {choice.note}"
                self.focus = widget
                self.kit.audio.play("error")
                return
        self.close()
        self._apply(options, self._cpus)


class PracticeDialog(MatchOptionsDialog):
    """The focus starts on Start, so that a newcomer is playing after a second Enter."""

    def __init__(
        self,
        kit: Kit,
        game: Game[Any],
        current: tuple[OptionTexts, int],
        start: Callable[[OptionTexts, int], None],
        mode: GameMode | None = None,
    ) -> None:
        super().__init__(kit, game, (f"Practice: {game.title}", "Start"), current, 1, start, mode)
        self.focus = self._go
