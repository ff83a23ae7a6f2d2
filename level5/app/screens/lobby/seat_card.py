"""One of the lobby's five seats."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from level5.app.screens.lobby.game_choice import draw_heart
from level5.app.screens.posters import posters
from level5.app.screens.room.rename import RenameDialog
from level5.app.screens.room.waits import describe_absence
from level5.app.session.room_model import RoomModel
from level5.party.commands import Recolour, SetReady, Sit
from level5.party.room import Seat
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, SECOND_KEYS, Controls
from level5.ui.render import decor, font, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import FEET, Painter
from level5.ui.render.paragraph import fit
from level5.ui.widgets import Box, Kit, Layer, Look, Widget
from level5.ui.widgets.hints import Hint, hint

_WIDTH = 122
_HEIGHT = 134
_BOTTOM = 196
_READY_HEIGHT = 26
_NAME_HEIGHT = 20
_HAT_REACH = 20
_BOUNCE_SECONDS = 0.2
_ANSWER_SECONDS = 1.0
_STEPS: dict[Action, Literal[-1, 1]] = {Action.LEFT: -1, Action.RIGHT: 1}


class SeatCard(Widget):
    """A member can use its own seats' cards and, while it has none, the first free one."""

    def __init__(self, model: RoomModel, number: int, open_dialog: Callable[[Layer], None]) -> None:
        super().__init__(Box(7 + number * (_WIDTH + 4), _BOTTOM, _WIDTH, _HEIGHT))
        self._model, self._number, self._open = model, number, open_dialog
        self._has_pad = False
        self._seat = model.room.seats[number]
        self._bounce = 0.0
        self._asked_to_be_ready = False
        self._keys = ""
        self._answer_due_in = 0.0
        self._way_in = ""
        self.ready_key = ""
        """What this seat's player presses to get ready, if they are here and have a device."""

    @property
    def is_ready(self) -> bool:
        """As last asked for, until the room has answered: a second press must undo the first."""
        if self._answer_due_in > 0:
            return self._asked_to_be_ready
        return bool(self._seat and self._seat.is_ready)

    def update(self, seconds: float, kit: Kit) -> None:
        model, before = self._model, self._seat
        seat = self._seat = model.room.seats[self._number]
        self._bounce = max(0.0, self._bounce - seconds) if seat == before else _BOUNCE_SECONDS
        self._answer_due_in -= seconds
        if seat and before and seat.is_ready != before.is_ready:
            if self._number not in model.seats:
                kit.audio.play("ready" if seat.is_ready else "unready", 0.6)
            elif seat.is_ready == self._asked_to_be_ready:
                self._answer_due_in = 0.0
        is_first_free = not seat and all(model.room.seats[: self._number])
        self.is_enabled = self._number in model.seats or (is_first_free and model.sofa.main is None)
        self.takes_focus = self._number == model.sofa.main or (self.is_enabled and not seat)
        has_free_pad = bool(kit.controls.pads - model.sofa.claims.keys())
        self._way_in = ""
        if is_first_free and has_free_pad:
            self._way_in = "Press X on a pad"
        elif is_first_free and not kit.controls.is_keyboard_shared:
            self._way_in = f"Press {kit.controls.prompt(Action.SIT, KEYBOARD)} to share keys"
        self._has_pad = kit.controls.last_used.is_pad
        self._keys = self._keys_of_half(kit.controls)
        drivers = model.sofa.drivers((model.main_device, *kit.controls.devices))
        own = [device for device, seat in drivers.items() if seat == self._number]
        if not (kit.controls.is_typing and self.ready_key):  # Then every Confirm reads Enter.
            self.ready_key = kit.controls.prompt(Action.CONFIRM, own[0]) if own else ""

    def act(self, action: Action, kit: Kit) -> bool:
        send = self._model.send
        if action is Action.CONFIRM and self._seat:
            self.set_ready(not self.is_ready, kit)
        elif action is Action.CONFIRM:
            if self._answer_due_in <= 0:  # Asking twice would take two seats.
                self._asked_to_be_ready, self._answer_due_in = False, _ANSWER_SECONDS
                send(Sit())
        elif action in _STEPS and self._seat:
            kit.audio.play("move")
            send(Recolour(self._number, _STEPS[action]))
        elif action is Action.DROP and self._seat and self._model.has_hats:
            kit.audio.play("move")
            self._model.next_hat(self._number)
        elif action is Action.USE and self._seat:
            kit.audio.play("confirm")
            self._open(RenameDialog(kit, self._model, self._number))
        else:
            return False
        return True

    def set_ready(self, is_ready: bool, kit: Kit) -> None:
        self._asked_to_be_ready, self._answer_due_in = is_ready, _ANSWER_SECONDS
        kit.audio.play("ready" if is_ready else "unready")
        self._model.send(SetReady(self._number, is_ready))

    def click(self, x: float, y: float, kit: Kit) -> None:
        if not self._seat or y < self.box.bottom + _READY_HEIGHT:
            self.act(Action.CONFIRM, kit)
        elif y > self.box.top - _NAME_HEIGHT:
            self.act(Action.USE, kit)
        elif abs(x - self.box.middle) < _HAT_REACH and self._model.has_hats:
            self.act(Action.DROP, kit)
        else:
            self.act(Action.LEFT if x < self.box.middle else Action.RIGHT, kit)

    def hints(self, renames_with: Action = Action.USE) -> list[Hint]:
        if not self._seat:
            return [hint("Take this seat", Action.CONFIRM)]
        readiness = hint("Unready" if self.is_ready else "Ready", Action.CONFIRM)
        hat = [hint("Hat", Action.DROP)] if self._model.has_hats else []
        is_taken = renames_with is Action.USE and self._has_pad  # There, it takes a seat.
        name = [] if is_taken else [hint("Name", renames_with)]
        return [readiness, hint("Colour", Action.LEFT, Action.RIGHT), *name, *hat]

    def draw(self, paint: Painter, look: Look) -> None:
        if self._seat:
            self._draw_player(paint, look, self._seat)
            return
        box = self.box
        paint.panel(*box, fill=palette.NIGHT, edge=look.edge, alpha=1 if self.is_enabled else 0.7)
        paint.sprite(
            Pose.STANDING.sprite,
            box.middle,
            box.bottom + 41,
            anchor=FEET,
            scale=2,
            tint=palette.DUSK,
            silhouette=True,
        )
        write = partial(paint.text, x=box.middle, colour=palette.MIST, align="centre")
        write("Free seat", y=box.top - 16)
        if self.is_enabled:
            write("Take this seat", y=box.bottom + 11, colour=look.ink)
            return
        if self._model.is_online and all(self._model.room.seats[: self._number]):
            write("Friends join with", y=box.top - 30, colour=palette.WHITE)
            write("the invite below", y=box.top - 42, colour=palette.WHITE)
        if self._way_in:
            colour = palette.MIST if self._model.is_online else palette.WHITE
            write("Two at this computer?", y=box.bottom + 23, colour=colour)
            write(self._way_in, y=box.bottom + 11, colour=colour)

    def _draw_player(self, paint: Painter, look: Look, seat: Seat) -> None:
        box, room = self.box, self._model.room
        is_away, colour = room.is_away(seat.member), palette.PLAYER_COLOURS[seat.colour]
        fill = palette.DUSK if self.is_enabled else palette.NIGHT
        edge = palette.SLATE if look is Look.DISABLED else look.edge
        paint.panel(*box, fill=fill, edge=edge)
        lines = fit(seat.name, box.width - 12, 2)
        for row, line in enumerate(lines):
            y = box.top - 14 - 12 * row
            paint.text(line, box.middle, y, colour, align="centre", shadow=palette.INK)
        if self.is_enabled:  # Dotted, as what can be edited is.
            width = font.measure(lines[0])
            for x in range(int(box.middle - width / 2), int(box.middle + width / 2), 3):
                paint.rect(x, box.top - 18, 1, 1, palette.MIST)
        draw_character(
            paint,
            seat.colour,
            box.middle,
            box.bottom + 41,
            Pose.CHEERING if seat.is_ready else Pose.STANDING,
            scale=2,
            squash=0.2 * self._bounce / _BOUNCE_SECONDS,
            alpha=0.35 if is_away else 1.0,
        )
        self._draw_badges(paint, seat)
        words = self._character(seat) + self._driver()
        paint.text(words, box.middle, box.bottom + 29, palette.SILVER, align="centre")
        if self.is_enabled:
            paint.sprite("arrow_left", box.left + 16, box.bottom + 62, tint=look.ink)
            paint.sprite("arrow_right", box.right - 16, box.bottom + 62, tint=look.ink)
        self._draw_readiness(paint, seat, is_away)
        if seat.wish:
            self._draw_wish(paint, seat)

    def _draw_wish(self, paint: Painter, seat: Seat) -> None:
        """On a plate across the character's feet."""
        box, title = self.box, posters(self._model.games)[seat.wish].title
        title = font.truncate(title, box.width - 30)
        width = font.measure(title) + 19
        left, y = box.middle - width // 2, box.bottom + 40
        paint.rect(left, y - 3, width, 12, palette.INK)
        draw_heart(paint, seat, left + 7, y)
        paint.text(title, left + 15, y, palette.PINK)

    def _character(self, seat: Seat) -> str:
        """By its hat's number where "White" would seem to say which side it plays."""
        model = self._model
        planned = model.room.cup.games if model.room.cup else (model.room.game,)
        if any(model.games[game].has_coloured_sides for game in planned):
            return f"Hat {seat.colour + 1}"
        return palette.PLAYER_COLOUR_NAMES[seat.colour]

    def _driver(self) -> str:
        sofa = self._model.sofa
        if self._number in self._model.room.cpu_seats:
            return " (computer)"
        if self._number in sofa.spare:
            return " (X on a pad)"
        if self._keys:
            return f" ({self._keys})"
        if self._number in sofa.claims.values():
            return " (pad)"
        return " (you)" if self._number == sofa.main else ""

    def _keys_of_half(self, controls: Controls) -> str:
        """On a shared keyboard, what this seat's player moves with."""
        moves = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
        for half in (KEYBOARD, SECOND_KEYS) if controls.is_keyboard_shared else ():
            if self._model.sofa.seat_of(half) == self._number:
                return font.truncate("".join(controls.prompt(move, half) for move in moves), 60)
        return ""

    def _draw_badges(self, paint: Painter, seat: Seat) -> None:
        y = self.box.top - 32
        room = self._model.room
        if self._model.is_online and self._number in room.seats_of(room.senior)[:1]:
            paint.sprite("crown", self.box.left + 20, y, anchor=FEET)
            paint.text("host", self.box.left + 20, y - 11, palette.MIST, align="centre")
        if seat.wins:
            x = self.box.right - 20
            paint.text(str(seat.wins), x, y, palette.YELLOW, align="centre")
            paint.text("win" + "s" * (seat.wins > 1), x, y - 11, palette.MIST, align="centre")

    def _draw_readiness(self, paint: Painter, seat: Seat, is_away: bool) -> None:
        box, y = self.box, self.box.bottom + 11
        paint.rect(box.left + 5, box.bottom + 5, box.width - 10, 20, palette.INK, alpha=0.55)
        if is_away and seat.member is not None:
            words = describe_absence(self._model.room.person(seat.member))
            paint.text(words, box.middle, y, palette.GOLD, align="centre")
        elif self.is_ready:
            paint.sprite("check", box.left + 28, y + 4)
            paint.text("Ready!", box.left + 48, y, palette.GREEN)
        elif self.ready_key and len(self._model.seats) > 1:
            words = "to get ready"
            left = box.middle - (decor.key_width(self.ready_key) + 4 + font.measure(words)) // 2
            left += decor.draw_key(paint, self.ready_key, left, y + 1)
            paint.text(words, left + 4, y + 1, palette.RED)
        else:
            paint.sprite("cross", box.left + 28, y + 4)
            paint.text("Not ready", box.left + 48, y, palette.RED)
