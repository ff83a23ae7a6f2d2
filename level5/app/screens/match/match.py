"""The match screen: a game's own view, with the room's chat and menu over it."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

from level5.app.games import view_of
from level5.app.screens.match.pause import PausePage, SoloPauseDialog, toggle_pause
from level5.app.screens.match.replay import InstantReplay
from level5.app.screens.match.timing import RunAhead, TickInterpolator
from level5.app.screens.room.chat import ChatDialog
from level5.app.screens.room.screen import RoomScreen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party.commands import EndMatch, Play
from level5.party.room import Match, Room
from level5.party.rules import RoomRules
from level5.ui.chat.page import ChatPage
from level5.ui.chat.panel import ChatOverlay, ChatPanel
from level5.ui.game_view import Character, GameView, Scene, Stage
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Device, Press
from level5.ui.render import palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.widgets import Box, Button, Edit, Layer, TextField
from level5.ui.widgets.hints import Hint, draw_hint_bar, draw_hints, hint
from level5.ui.widgets.notices import ScopedNotices
from netcode import clock, encode

_HINT_SECONDS = 6.0
_MOUSE_SECONDS = 2.5
_LONGEST_FRAME_SECONDS = 0.1


class MatchScreen(RoomScreen):
    song = None

    def __init__(
        self, shell: Shell, model: RoomModel, match: Match, leave: Callable[[], None]
    ) -> None:
        super().__init__(shell, model, leave)
        self._match = match
        self._notices = ScopedNotices(shell.notices)
        self._pause = PausePage(shell.kit, model)
        self._was_active = True
        stage = Stage(
            kit=shell.kit,
            notices=self._notices,
            send=self._send,
            say=model.say,
            open=shell.open,
            thinker=model.thinker,
            bests=shell.bests.value.games.get(match.game, {}),
            is_online=model.is_online,
            agent=model.agent(match),
            is_cpu=model.is_cpu,
            end_match=lambda: model.send(EndMatch()),
        )
        self._view: GameView[Any] = view_of(match.game)(stage)
        self._replay = InstantReplay(shell, model)
        box = self.chat_box
        self._overlay = ChatOverlay(box.left + 4, box.top, box.width, model.room.chat)
        self._no_page = Layer(shell.kit)
        self._last_page = self._no_page
        self._held: dict[int, int] = {}
        self._interpolator = TickInterpolator()
        self._run_ahead = RunAhead(RoomRules(model.games))
        self._hinted_seconds = self._mouse_seconds = 0.0
        chat = Button(Box(1, 1, 42, 17), "Chat", self.open_chat)
        self.rows = [[chat, Button(Box(WIDTH - 67, 1, 42, 17), "Menu", self.open_menu)]]
        for button in self.rows[0]:
            button.takes_focus = False  # Every direction belongs to the game.
        shell.audio.play("go")
        for seat in () if model.starts_at_once else model.sofa.spare:
            key, name = shell.controls.prompt(Action.SIT, KEYBOARD), model.room.taken[seat].name
            self._notices.tell(f"{name}: press X on a pad, or {key}, for controls of your own.")
        self.update(0.0)

    def shows(self, match: Match) -> bool:
        """A room that is merged into another can come back in a match of the same number."""
        return (match.number, match.started_at) == (self._match.number, self._match.started_at)

    @property
    def lingers(self) -> bool:
        """Never under a dialog, which may stop the view's time."""
        return self.is_on_top and (self._view.lingers or self._replay.is_due)

    @property
    def chat_panel(self) -> ChatPanel | None:
        return self._last_page.chat if isinstance(self._last_page, ChatPage) else None

    def on_pad_disconnect(self, pad: Device) -> None:
        if pad in (*self.model.sofa.claims, self.kit.controls.last_used, self.model.main_device):
            self._pause_alone("A gamepad has gone dead. Plug it in again, or use the keyboard.")
        super().on_pad_disconnect(pad)

    def close(self) -> None:
        super().close()
        self._notices.close()
        self._set_buttons({})

    def hold(self, held: Collection[Press]) -> None:
        if not self.model.is_cpu:
            seats = self.model.sofa.actions(held).items()
            self._set_buttons({seat: self._view.hold(seat, actions) for seat, actions in seats})
        if self._view.page:
            self._view.page.is_on_top = self.is_on_top and not self._pause.pause
        self._page.is_on_top = self.is_on_top
        self._page.controls_changed()

    @property
    def takes_repeats(self) -> bool:
        return self._page.takes_repeats

    def field(self) -> TextField | None:
        return self._page.field()

    def press(self, press: Press) -> bool:
        if press.action is Action.SIT and self.model.offer_seat(press.device):
            return True
        if press.action is Action.CONFIRM and self._replay.skip():
            return True
        if press.action is Action.PAUSE:
            self._toggle_pause()
            return True
        return self._page.press(press) or super().press(press)

    def write(self, text: str) -> None:
        self._page.write(text)

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        self._page.edit(edit, selects=selects)

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._page.point(x, y)
        self._mouse_seconds = _MOUSE_SECONDS

    def click(self, x: float, y: float) -> None:
        if any(button.is_usable and button.box.contains(x, y) for button in self.rows[0]):
            super().click(x, y)
        elif not self._replay.skip():
            self._page.click(x, y)

    def drag(self, x: float, y: float) -> None:
        self._page.drag(x, y)

    def drop(self, paths: Sequence[Path]) -> bool:
        return self._page.drop(paths)

    def scroll(self, lines: int) -> None:
        self._page.scroll(lines)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._hinted_seconds += 0 if self._view.shows_footer else seconds
        self.notices_top = min(ChatDialog.notices_top, self._page.notices_top)
        self._mouse_seconds -= seconds
        for button in self.rows[0]:
            button.is_shown = self._mouse_seconds > 0 and self.is_on_top
        self.rows[0][0].is_shown &= not self._shows_own_chat
        self._overlay.show(self.model.chat, seconds)
        self._pause.update(seconds)
        if self._was_active and not self.shell.is_active:
            self._pause_alone("The window is no longer in front.")
        self._was_active = self.shell.is_active
        is_paused = self._pause.pause or (self.is_asking_to_pause and self.model.is_alone)
        if is_paused and self._view.page:  # By this a game knows to cover what must be remembered.
            self._view.page.is_on_top = False
        seconds = 0 if is_paused else min(seconds, _LONGEST_FRAME_SECONDS)
        self._replay.update(seconds)
        if self._replay.is_showing:  # It has its own sounds, and the match's would talk over them.
            self.model.cues = []
        self._view.update(self._scene(), seconds)
        self._follow_page()
        self._prompt_whoever_acts()

    def hints(self) -> list[Hint]:
        """None for the shell's bar, which would cover the two buttons."""
        return []

    def draw(self, paint: Painter) -> None:
        if is_replay := self._replay.is_showing:
            self._replay.draw(paint, has_hints=self.is_on_top)
        else:
            self._view.draw(paint)
        self._pause.draw(paint)
        if not (self._shows_own_chat or isinstance(self.top, ChatDialog)):
            self._overlay.draw(paint)
        if (page := self._page) is not self._no_page:
            hints = self._hints_with(page) if self.is_on_top else []
            draw_hint_bar(paint, hints, self.kit.controls)
        elif self.is_on_top and not (self._view.shows_footer or is_replay):
            self._draw_hints(paint)
        super().draw(paint)

    @property
    def _page(self) -> Layer:
        return self._pause if self._pause.pause else self._view.page or self._no_page

    @property
    def _shows_own_chat(self) -> bool:
        return self._view.shows_chat and not self._pause.pause

    def _toggle_pause(self) -> None:
        if self.model.is_alone and not self._pause.pause:
            self.open_menu()
        else:
            toggle_pause(self.model, self._notices)

    def _pause_alone(self, reason: str) -> None:
        model = self.model
        if model.is_alone and model.room.running and self.top is self and not model.is_cpu:
            self.shell.open(SoloPauseDialog(self.kit, model, reason, self._page))

    def _follow_page(self) -> None:
        """A half-typed line outlasts the game's page too, or its Enter would press a button."""
        last, self._last_page = self._last_page, self._page
        if last is self._page or not (isinstance(last, ChatPage) and last.is_chatting):
            return
        if line := last.chat.take_line():
            last.back()
            self.model.unsent_line = line
            self.open_chat()

    def _hints_with(self, page: Layer) -> list[Hint]:
        has_chat = self.model.is_online and not self._shows_own_chat
        chat = [hint("Chat", Action.CHAT)] if has_chat else []
        return page.hints() if page.is_typing else [*page.hints(), *chat, hint("Menu", Action.MENU)]

    def _draw_hints(self, paint: Painter) -> None:
        """A player gets them for a moment. Someone who only watches has nothing else to go by."""
        watches = not self.model.seats
        if (alpha := 1.0 if watches else min(1.0, _HINT_SECONDS - self._hinted_seconds)) <= 0:
            return
        hints = [hint("Menu", Action.MENU)]
        if watches and not self.model.room.is_full:
            hints = [hint("Menu, to take a seat", Action.MENU)]
        if self.model.is_online:
            can_pause = not watches and self.kit.controls.prompt(Action.PAUSE)
            hints += [hint("Pause", Action.PAUSE)] if can_pause else []
            hints += [hint("Chat", Action.CHAT), hint("Network", Action.NETWORK)]
        draw_hints(paint, hints, self.kit.controls.prompt, 7, alpha, plate_width=WIDTH)
        if watches:
            paint.sprite("eye", 14, 10)
            paint.text("Watching", 26, 7, outline=palette.INK)

    def _prompt_whoever_acts(self) -> None:
        controls = self.kit.controls
        drivers = self.model.sofa.drivers((self.model.main_device, *controls.devices))
        devices = [
            d for d, seat in drivers.items() if seat in self._view.acting and d in controls.devices
        ]
        if self.is_on_top and devices and controls.last_used not in devices:
            controls.last_used = devices[0]

    def _scene(self) -> Scene[Any]:
        frame, room = self.model.frame, self.model.room
        blend = self._interpolator.blend(frame.predicted_tick, frame.time, clock())
        sealed = self._state_in(room, self._match.state)
        before, after = self._run_ahead.span(frame, self._held if self._view.runs_ahead else {})
        predicted = self._state_in(after, sealed)
        characters = {
            number: Character(
                seat.name, seat.colour, number in self.model.seats, room.is_away(seat.member)
            )
            for number, seat in room.taken.items()
        }
        previous = self._state_in(before, predicted)
        cues, self.model.cues = self.model.cues, []
        drivers = self.model.sofa.drivers(self.kit.controls.devices)
        model = self.model
        return Scene(
            sealed,
            previous,
            predicted,
            blend,
            characters,
            cues,
            model.member,
            drivers,
            model.chat,
            model.muted,
            self.shell.preferences.value.calm,
            self.shell.preferences.value.colour_blind,
            leads=model.leads,
        )

    def _state_in(self, room: Room, otherwise: Any) -> Any:
        return room.match.state if room.match and self.shows(room.match) else otherwise

    def _set_buttons(self, buttons: dict[int, int]) -> None:
        for seat in buttons.keys() | self._held.keys():
            if buttons.get(seat, 0) != self._held.get(seat, 0):
                self.model.hold(seat, buttons.get(seat, 0))
        self._held = buttons

    def _send(self, command: object) -> None:
        self.model.send(Play(self._match.number, encode(command)))
