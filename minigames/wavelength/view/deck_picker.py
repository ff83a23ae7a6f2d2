"""Choosing a deck, by dropping its file or from the decks folder."""

from collections.abc import Callable, Sequence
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
from minigames.wavelength.decks.rows import DeckError
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.view.input import LocalInput
from minigames.wavelength.view.words import STOCK_NAME, count_cards

CARDS_SHOWN = 5
SLIPS_NAMED = 3
_ROW_HEIGHT = 18
_SLIP_HEIGHT = 12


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
        kit = self._stage.kit
        try:
            deck = reader.read_deck(path)
        except DeckError as error:
            kit.audio.play("error")
            self._stage.open(
                Question(kit, "That is no deck", f"{path.name}: {error}", {"OK": None})
            )
        else:
            use = partial(self._send, path.stem, deck.cards)
            self._stage.open(_Preview(self._stage, path.name, deck, use))

    def _send(self, name: str, cards: Sequence[Card]) -> None:
        self._stage.agent.tell((name, tuple(cards)))


class _Preview(Dialog):
    """The first cards as they were read, so that a misreading is seen before anyone plays it."""

    def __init__(
        self, stage: Stage, name: str, deck: reader.Reading, use: Callable[[], None]
    ) -> None:
        accented = [card for card in deck.cards if not (card.left + card.right).isascii()]
        self._cards = list(dict.fromkeys([*deck.cards[:CARDS_SHOWN], *accented[:1]]))
        self._advice = " If an accent is wrong, save the file as UTF-8." if accented else ""
        self._slips = list(deck.slips[:SLIPS_NAMED])
        if (more := len(deck.slips) - SLIPS_NAMED) > 0:
            self._slips.append(f"And {more} more.")
        self._use = use
        height = 108 + _ROW_HEIGHT * len(self._cards) + _SLIP_HEIGHT * len(self._slips)
        super().__init__(stage.kit, name, 600, height)
        self.back_words = "Cancel"
        x, y = self.box.middle, self.box.bottom + 14
        self.rows = [
            [
                Button(Box(x - 114, y, 110), f"Use {count_cards(len(deck.cards))}", self._accept),
                Button(Box(x + 4, y, 110), "Cancel", self.close),
            ]
        ]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        x, y, half = self.box.middle, self.box.top - 46, self.box.width // 2 - 16
        paint.text(f"Are these your cards?{self._advice}", x, y, palette.MIST, align="centre")
        for card in self._cards:
            y -= _ROW_HEIGHT
            paint.rect(x - half - 4, y - 5, 2 * half + 8, _ROW_HEIGHT - 2, palette.INK)
            paint.text("–", x, y, palette.GOLD, align="centre")
            draw_paragraph(paint, card.left, x - 12, y, half - 12, palette.WHITE, align="right")
            draw_paragraph(paint, card.right, x + 12, y, half - 12, palette.WHITE)
        for index, slip in enumerate(self._slips, 1):
            at = x, y - 8 - index * _SLIP_HEIGHT
            draw_paragraph(paint, slip, *at, 2 * half, palette.GOLD, align="centre")

    def _accept(self) -> None:
        self.close()
        self._use()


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
            "A deck is a text, CSV or JSON file of cards such as: Cold, Hot. "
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
