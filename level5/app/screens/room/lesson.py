"""The card that teaches a game: its lessons, the rules of its mode or cup, and the keys."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from level5.app.games import view_of
from level5.app.modes import lessons_of
from level5.app.screens.cup import words as cup_words
from level5.app.screens.posters import Poster
from level5.app.session.room_model import RoomModel
from level5.party import Game
from level5.party.options import explained_mode, mode_of
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Controls, Device
from level5.ui.render import decor, font, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.paragraph import fit
from level5.ui.widgets import Box, Button, Dialog, Kit
from level5.ui.widgets.hints import Hint, draw_hints, hint

MAX_LESSONS = 3

_PANEL = Box(0, 0, 196, 184)
_GAP = 8
_WORDS_HEIGHT = 58
_KEYS_PITCH = 17
_RULES_WIDTH = 604


class LessonDialog(Dialog):
    """From the menu. Before a match, the same card is a screen."""

    def __init__(self, kit: Kit, model: RoomModel) -> None:
        super().__init__(kit, f"How to play {model.game.title}", 632, 326)
        self._model = model
        self.rows = [[Button(Box.centred(self.box.bottom + 12, 110), "Back", self.close)]]

    def hints(self) -> list[Hint]:
        return [hint("Back", Action.CONFIRM)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        draw_card(paint, self._model, self.kit.controls, self.box.bottom + 40, self.box.top - 40)


def draw_card(paint: Painter, model: RoomModel, controls: Controls, bottom: int, top: int) -> None:
    """The lessons get whatever height the rest leaves them."""
    players, rules = _players(model, controls), _rules(model)
    keys = controls_of(model.game) if len(players) > 1 else []
    keys_height = _KEYS_PITCH * len(players) * bool(keys)
    rules_height = (font.LINE_HEIGHT * len(rules) + 14) * bool(rules)
    height = min(_PANEL.height, top - bottom - keys_height - rules_height - 2)
    y = top - (top - bottom - keys_height - rules_height - height) // 2 - height
    last = controls.last_used if controls.last_used.is_pad else KEYBOARD
    prompt = partial(controls.prompt, device=players[0][1] if keys else last)
    _draw_lessons(paint, model, prompt, _PANEL._replace(bottom=y, height=height))
    if rules:
        y -= rules_height
        paint.panel(*Box.centred(y, _RULES_WIDTH, rules_height - 3), edge=palette.GOLD)
    for row, (line, colour) in enumerate(rules, start=1):
        paint.text(
            line, WIDTH / 2, y + 8 + font.LINE_HEIGHT * (len(rules) - row), colour, align="centre"
        )
    for row, (name, device) in enumerate(players if keys else ()):
        prompt = partial(controls.prompt, device=device)
        draw_hints(paint, [hint(f"{name}:"), *keys], prompt, y - 12 - _KEYS_PITCH * row)


def controls_of(game: Game[Any]) -> list[Hint]:
    if game.controls:
        return [
            hint(words, *(Action[name] for name in names.split()))
            for words, names in game.controls.items()
        ]
    names = re.findall(r"{(\w+)}", " ".join(lesson.words for lesson in game.lessons))
    taught = [Action[name] for name in dict.fromkeys(names) if name in Action.__members__]
    return [hint(action.value.title(), action) for action in taught or view_of(game.id).buttons]


def _players(model: RoomModel, controls: Controls) -> list[tuple[str, Device]]:
    """Those here with a device of their own, the main seat first. All pads are bound alike."""
    sofa, seats = model.sofa, model.room.taken
    main = model.main_device
    if main in sofa.claims or main not in controls.devices:
        main = KEYBOARD
    owners = {} if sofa.main is None else {main: sofa.main}
    players = [(seats[seat].name, device) for device, seat in (owners | sofa.claims).items()]
    pads = [device for _, device in players if device.is_pad]
    if len(pads) < 2:
        return players
    return [*(player for player in players if not player[1].is_pad), ("On a pad", pads[0])]


def _rules(model: RoomModel) -> list[tuple[str, palette.Colour]]:
    """The cup's, or else the mode's."""
    if (cup := model.room.cup) and cup.is_running:
        seated = [seat.name for seat in model.room.taken.values()]
        parts = [
            (f"In the cup: {cup_words.rules_of(model.game, cup)}", palette.WHITE),
            (cup_words.head_start(cup, model.games, seated), palette.GOLD),
        ]
    else:
        label, note = explained_mode(model.game, model.room.options)
        parts = [(note and f"{label}: {note}", palette.WHITE)]
    width = _RULES_WIDTH - 20
    return [(line, colour) for text, colour in parts if text for line in fit(text, width, 2)]


def _draw_lessons(
    paint: Painter, model: RoomModel, prompt: Callable[[Action], str], panel: Box
) -> None:
    game = model.game
    if not (lessons := lessons_of(game, mode_of(game, model.room.options))[:MAX_LESSONS]):
        Poster.of(game).draw(paint, WIDTH / 2, panel.bottom + panel.height // 2, 2, moves=True)
    left = (WIDTH - len(lessons) * (panel.width + _GAP) + _GAP) // 2
    room = panel.height - _WORDS_HEIGHT - 8
    for index, lesson in enumerate(lessons):
        box = panel._replace(left=left + index * (panel.width + _GAP))
        paint.panel(*box)
        paint.rect(box.left + 8, box.top - 8 - room, box.width - 16, room, palette.DUSK, 0.6)
        scale = 1.5 if room >= 96 else 1 if room >= 60 else 0.5
        paint.sprite(lesson.picture, box.middle, box.top - 8 - room // 2, scale=scale)
        _draw_words(paint, lesson.words, prompt, box)


def _draw_words(paint: Painter, words: str, prompt: Callable[[Action], str], box: Box) -> None:
    """Wrapped and centred, with a key cap for each action in braces."""
    lines: list[list[tuple[str, bool, int]]] = [[]]
    for word in words.replace("}", "} ").split():
        action = Action.__members__.get(word.strip("{}")) if word.startswith("{") else None
        text = prompt(action) if action else word
        width = (decor.key_width(text) if action else font.measure(text)) + 4
        if sum(part[2] for part in lines[-1]) + width > box.width - 20 and word not in ",.:":
            lines.append([])
        lines[-1].append((text, bool(action), width))
    for number, line in enumerate(lines):
        x = box.middle - (sum(part[2] for part in line) - 4) // 2
        y = box.bottom + _WORDS_HEIGHT - 15 - 16 * number
        for text, is_key, width in line:
            if is_key:
                decor.draw_key(paint, text, x, y)
            else:
                paint.text(text, x - 2 * (text in ",.:"), y)
            x += width
