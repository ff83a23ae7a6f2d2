"""Choosing a deck, by dropping its file or from the decks folder."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from level5.views import (
    Box,
    Button,
    Chooser,
    Dialog,
    Painter,
    Question,
    Stage,
    draw_paragraph,
    palette,
)
from minigames.wavelength.decks import reader
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.view.input import LocalInput
from minigames.wavelength.view.words import STOCK_NAME, count_cards

SLIPS_NAMED = 4


class DeckPicker:
    def __init__(self, stage: Stage, local: LocalInput) -> None:
        self._stage, self._local = stage, local

    def browse(self) -> None:
        self._stage.open(_DeckDialog(self._stage, self.drop, partial(self._send, "", ())))

    def drop(self, paths: Sequence[Path]) -> bool:
        if not self._local.model.seats:
            self._stage.notices.warn("Only a player can bring a deck.")
        elif len(paths) != 1:
            self._stage.notices.warn("Drop one deck at a time.")
        else:
            self._read(paths[0])
        return True

    def _read(self, path: Path) -> None:
        try:
            cards, slips = reader.read_deck(path)
        except reader.DeckError as error:
            self._ask("That is no deck", f"{path.name}: {error}", {"OK": None})
            return
        send = partial(self._send, path.stem, cards)
        if not slips:
            send()
            return
        more = [f"And {len(slips) - SLIPS_NAMED} more."] if len(slips) > SLIPS_NAMED else []
        answers = {f"Use {count_cards(len(cards))}": send, "Cancel": None}
        self._ask("Some lines are not cards", " ".join([*slips[:SLIPS_NAMED], *more]), answers)

    def _ask(self, title: str, text: str, answers: Mapping[str, Callable[[], None] | None]) -> None:
        self._stage.kit.audio.play("error")
        self._stage.open(Question(self._stage.kit, title, text, answers))

    def _send(self, name: str, cards: Sequence[Card]) -> None:
        self._stage.agent.tell((name, tuple(cards)))


class _DeckDialog(Dialog):
    def __init__(
        self, stage: Stage, load: Callable[[Sequence[Path]], bool], unload: Callable[[], None]
    ) -> None:
        super().__init__(stage.kit, "Decks", 420, 188)
        self._stage, self._load, self._unload = stage, load, unload
        names: dict[Path | None, str] = {path: path.name for path in reader.saved()}
        names[None] = STOCK_NAME
        self._chosen = next(iter(names))
        chooser = Chooser(
            Box.centred(self.box.bottom + 46, 346), "", names, lambda: self._chosen, self._choose
        )
        actions = {"Use this deck": self._use, "Copy folder path": self._copy, "Cancel": self.close}
        buttons = [
            Button(Box(chooser.box.left + 118 * index, self.box.bottom + 14, 110), *action)
            for index, action in enumerate(actions.items())
        ]
        self.rows = [[chooser], buttons]

    def drop(self, paths: Sequence[Path]) -> bool:
        self.close()
        return self._load(paths)

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        x, y, width = self.box.middle, self.box.top - 48, self.box.width - 32
        advice = (
            "A deck is a text or CSV file with one card a line, such as: Cold, Hot. "
            "Everyone gets its cards. Drop one on the window, or keep it in this folder:"
        )
        draw_paragraph(paint, advice, x, y, width, max_lines=2, align="centre")
        place = str(reader.folder())
        draw_paragraph(paint, place, x, y - 32, width, palette.GOLD, max_lines=3, align="centre")

    def _choose(self, path: Path | None) -> None:
        self._chosen = path

    def _use(self) -> None:
        if self._chosen:
            self.drop([self._chosen])
        else:
            self.close()
            self._unload()

    def _copy(self) -> None:
        with suppress(OSError):  # The path is worth having even where it cannot be made.
            reader.folder().mkdir(parents=True, exist_ok=True)
        self.kit.clipboard.set_clipboard_text(str(reader.folder()))
        self._stage.notices.tell("Copied. Paste it into your file manager.")
