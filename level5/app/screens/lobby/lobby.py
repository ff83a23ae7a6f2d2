"""The lobby: five seats, the game, the invite and the chat."""

import math
from collections.abc import Callable

from level5.app.modes import bests_of_mode, with_mode, with_remembered_mode
from level5.app.screens.cup.options import CupOptionsDialog, describe_cup, whole_cup
from level5.app.screens.cup.table import FinalTableDialog
from level5.app.screens.lobby.game_choice import GameButton, GamePicker, wish_for_next
from level5.app.screens.lobby.history import HistoryDialog
from level5.app.screens.lobby.invite_strip import InviteStrip
from level5.app.screens.lobby.results import ResultsDialog
from level5.app.screens.lobby.scoreboard import draw_scoreboard
from level5.app.screens.lobby.seat_card import SeatCard
from level5.app.screens.menus.game_options import MatchOptionsDialog, describe
from level5.app.screens.menus.mode_picker import ModeStrip
from level5.app.screens.room.people import PeopleDialog
from level5.app.screens.room.screen import RoomScreen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party import SEATS, GameMode, history
from level5.party.between_matches import players_missing, too_small
from level5.party.commands import Pick, PickCup, SetCpus, StopWaiting
from level5.party.options import mode_of
from level5.party.room import THE_CUP, Cup, Match, OptionTexts, PastCup
from level5.ui.chat.panel import SCROLLS, ChatPanel
from level5.ui.input.actions import Action
from level5.ui.input.controls import Device, Press
from level5.ui.render import decor, font, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.palette import Colour
from level5.ui.render.paragraph import draw_paragraph, fit
from level5.ui.widgets import Box, Button, Edit, Widget
from level5.ui.widgets.hints import Hint, hint
from netcode import TICKS_PER_SECOND

_FOR_ANYONE = (Action.MENU, Action.CHAT)
_GAME = Box(7, 330, 157, 30)
_MODES = Box(168, 331, 355, 28)
_OPTIONS = Box(527, 334, 106)
_BELOW_SEATS = Box(9, 174, 180)
_STATUS = Box.centred(174, 410)
_CHAT = Box(7, 22, 374, 97)
_SCOREBOARD = Box(385, 46, 248, 73)


def _shortened(options: str, width: int, max_lines: int) -> str:
    """Whole options give way to a count of them, so that none is cut in half."""
    parts = options.split(" · ")
    for shown in range(len(parts), 0, -1):
        rest = [f"{len(parts) - shown} more"] if shown < len(parts) else []
        if len(font.wrap(words := " · ".join((*parts[:shown], *rest)), width)) <= max_lines:
            break
    return words


class LobbyScreen(RoomScreen):
    """The focus rests on the member's own seat, where Enter readies and Left and Right recolour."""

    pauses_under_dialogs = False
    wait_top = _STATUS.top + 2

    def __init__(self, shell: Shell, model: RoomModel, leave: Callable[[], None]) -> None:
        super().__init__(shell, model, leave)
        send = model.send
        self._game = GameButton(_GAME, model, self._pick_game, self._open_picker)
        self._modes = ModeStrip(_MODES, (), self._mode, self._pick_mode)
        self._options = Button(_OPTIONS, "Options and CPUs", self._open_options)
        self._cards = [SeatCard(model, number, shell.open) for number in range(SEATS)]
        self._stop_waiting = Button(
            Box(533, _STATUS.bottom, 100), "Stop waiting", lambda: send(StopWaiting())
        )
        self._invite = InviteStrip(shell, model)
        self._chat = ChatPanel(_CHAT, self._say)
        people = Button(Box(385, 22, 59), "People", lambda: shell.open(PeopleDialog(shell, model)))
        people.is_enabled = model.is_online
        self._results = Button(Box(448, 22, 59), "Results", self._show_last_results)
        self._history = Button(
            Box(511, 22, 59), "History", lambda: shell.open(HistoryDialog(self.kit, model))
        )
        self._menu = Button(Box(574, 22, 59), "Menu", self.open_menu)
        self.rows = [
            [self._options],  # A row of its own, since Left and Right change the game.
            [self._modes],
            [self._game],
            self._cards,
            [self._stop_waiting],
            self._invite.buttons,
            [self._chat.field, people, self._results, self._history, self._menu],
        ]
        self._count: int | None = None
        self._warned: Device | None = None
        self.update(0.0)

    @property
    def chat_panel(self) -> ChatPanel:
        return self._chat

    def home(self) -> Widget | None:
        return next((card for card in self._cards if card.takes_focus), self._menu)

    def open_chat(self) -> None:
        if self.top is not self:  # Enter on the results would ask for a rematch.
            super().open_chat()
            return
        self.focus = self._chat.field
        if self.model.unsent_line:
            self._chat.field.text, self.model.unsent_line = self.model.unsent_line, ""

    def open_results(self) -> None:
        if last := self._last_match():
            self.shell.open(ResultsDialog(self.shell, self.model, last))

    def back(self) -> bool:
        was_elsewhere = self.focus is not self.home()
        self.focus = None
        return was_elsewhere

    def press(self, press: Press) -> bool:
        device, action = press
        seat = self.model.sofa.seat_of(device)
        if device not in self.model.sofa.claims and action is not Action.SIT:
            self.model.main_device = device
        if action is Action.SIT and self._would_orphan_main(device):
            self._warned = self.model.main_device = device
            self.model.notices.tell("This pad has a seat: the first. Press X again for one more.")
        elif action is Action.SIT:
            self.model.toggle_seat(device)
        elif action in SCROLLS:
            self.scroll(SCROLLS[action])
        elif seat is not None and action is Action.CONFIRM and self._enter_cancels():
            self._cards[seat].set_ready(False, self.kit)
        elif seat is not None and device in self.model.sofa.claims and action is Action.DOWN:
            self.kit.audio.play("move")
            wish_for_next(self.model, seat)
        elif seat is not None and device in self.model.sofa.claims and action not in _FOR_ANYONE:
            action = Action.USE if action is Action.UP else action  # Their Use gives the seat up.
            return self._cards[seat].act(action, self.kit)  # The focus is the first player's.
        else:
            return super().press(press)
        return True

    def types_with(self, device: Device) -> bool:
        return device not in self.model.sofa.claims and super().types_with(device)

    def click(self, x: float, y: float) -> None:
        self.focus = None
        super().click(x, y)

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        if edit is Edit.COPY and not self.is_typing:
            self._invite.copy()
        else:
            super().edit(edit, selects=selects)

    def scroll(self, lines: int) -> None:
        self._chat.scroll(lines)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        model, room = self.model, self.model.room
        self._game.is_enabled = model.leads or model.sofa.main is not None
        self._history.is_enabled = bool(room.outcomes)
        self._options.is_shown = self._modes.is_enabled = model.leads
        self._modes.modes = () if room.cup else model.game.modes
        self._modes.is_shown = bool(self._modes.modes)
        self._results.is_enabled = bool(self._last_match() or self._last_cup())
        is_waiting = room.wait_for > max(len(room.taken), model.game.min_players)
        self._stop_waiting.is_shown = model.leads and is_waiting
        for card in self._cards:
            card.update(seconds, self.kit)
        if not self.is_on_top:
            self.focus = None  # After a dialog, Enter readies again rather than reopening it.
        self._invite.update()
        self._chat.show(model.chat)
        opener = f"Press {self.kit.controls.prompt(Action.CHAT)} to chat"
        self._chat.field.placeholder = "Type a message" if self.is_typing else opener
        count = None if room.countdown is None else math.ceil(room.countdown / TICKS_PER_SECOND)
        if count and count != self._count:
            self.kit.audio.play("countdown")
        self._count = count

    def hints(self) -> list[Hint]:
        if (seat := self.model.sofa.claims.get(self.kit.controls.last_used)) is not None:
            own = self._cards[seat].hints(renames_with=Action.UP)
            return [*own, hint("Wish", Action.DOWN), hint("Give up the seat", Action.SIT)]
        focus = self.focus
        own = focus.hints() if focus else []
        if focus is self._menu and focus is self.home():
            own = []  # The menu has its own hint.
        if self.model.seats and self._enter_cancels():
            own = [hint("Cancel", Action.CONFIRM)]
        if focus is not self.home():
            scroll = [hint("Scroll", *SCROLLS)] if self.is_typing else []
            return [
                hint("Choose", Action.UP, Action.DOWN),
                *own,
                *scroll,
                hint("Back", Action.BACK),
            ]
        more = hint("Invite" if self.model.is_online else "More", Action.DOWN)
        way_up = hint("Game and options" if self.model.leads else "Wish for a game", Action.UP)
        options = [way_up] if self._game.is_enabled else []
        return [*own, *options, more, hint("Chat", Action.CHAT), hint("Menu", Action.MENU)]

    def draw(self, paint: Painter) -> None:
        model = self.model
        decor.draw_backdrop(paint)
        self._draw_options(paint)
        self._draw_status(paint)
        self._invite.draw(paint)
        self._chat.draw(paint)
        bests = {} if model.room.cup else self.shell.bests.value.games.get(model.game.id, {})
        draw_scoreboard(paint, _SCOREBOARD, model, bests_of_mode(model.game, self._mode(), bests))
        super().draw(paint)

    def _draw_options(self, paint: Painter) -> None:
        """Beside the game, unless its modes are there."""
        model = self.model
        options = describe(model.game, model.room.options)
        if cup := model.room.cup:
            options = " · ".join(model.games[game].title for game in cup.games)
            terms = describe_cup(cup, has_cpus=bool(model.room.cpu_seats))
            is_short = font.measure(options) <= _MODES.width - 14
            options = f"{options}\n{terms}" if is_short else terms
        if not self._modes.is_shown:
            left = _GAME.right + 10
            width = (_OPTIONS.left if model.leads else WIDTH) - left - 8
            colour = palette.GOLD if options else palette.SILVER
            lines = fit(_shortened(options, width, 2) or model.game.blurb, width, 2)
            for row, line in enumerate(lines):
                paint.text(line, left, _GAME.baseline() + 6 * (len(lines) - 1) - 12 * row, colour)
        elif not (self._explains_mode() or self._wait.standing):  # Either takes their place.
            box = _BELOW_SEATS
            options = _shortened(options, box.width, 2)
            draw_paragraph(
                paint, options, box.left, box.top - 9, box.width, palette.GOLD, max_lines=2
            )

    def _mode(self) -> GameMode | None:
        return mode_of(self.model.game, self.model.room.options)

    def _explains_mode(self) -> bool:
        return self._count is None and self._modes in (self.focus, self.hovered())

    def _open_picker(self) -> None:
        self.shell.open(GamePicker(self.kit, self.model, self._pick_game))

    def _pick_game(self, name: str) -> None:
        model, remembered = self.model, self.shell.preferences.value.modes
        if name != THE_CUP:
            model.send(Pick(name, with_remembered_mode(model.games[name], (), remembered)))
        else:
            model.send(PickCup(whole_cup(model.games)))

    def _pick_mode(self, mode: GameMode) -> None:
        game, options = self.model.game, self.model.room.options
        self.shell.preferences.remember_mode(game.id, mode.value)
        self.model.send(Pick(game.id, with_mode(game, options, mode.value)))

    def _last_match(self) -> Match | None:
        """One that was cut short has no results."""
        match, game = self.model.room.match, self.model.game
        if self.model.room.cup or not (
            match and match.game == game.id and game.is_over(match.state)
        ):
            return None
        return match if game.scorecard(match.state) else None

    def _last_cup(self) -> PastCup | None:
        last = next(iter(history.evening(self.model.room)), None)
        return last if isinstance(last, PastCup) else None

    def _show_last_results(self) -> None:
        if cup := self._last_cup():
            self.shell.open(FinalTableDialog(self.kit, cup, self.model.games))
        else:
            self.open_results()

    def _open_options(self) -> None:
        model, room = self.model, self.model.room

        def apply(options: OptionTexts, cpus: int) -> None:
            if options != model.room.options:
                model.send(Pick(room.game, options))
            model.send(SetCpus(cpus))

        def apply_to_cup(cup: Cup, cpus: int) -> None:
            model.send(PickCup(cup.games, cup.length, cup.strength))
            model.send(SetCpus(cpus))

        if room.cup:
            chosen = room.cup, len(room.cpu_seats)
            self.shell.open(
                CupOptionsDialog(self.kit, model.games, chosen, len(room.players), apply_to_cup)
            )
            return
        words, current = ("Next match", "Done"), (room.options, len(room.cpu_seats))
        self.shell.open(
            MatchOptionsDialog(self.kit, model.game, words, current, len(room.players), apply)
        )

    def _would_orphan_main(self, device: Device) -> bool:
        """Two friends with pads may both press to join, and want two seats, not three."""
        pads = self.kit.controls.pads
        free = pads - self.model.sofa.claims.keys()
        is_needed = device in free and (device == self.model.main_device or len(free) == 1)
        return is_needed and len(pads) > 1 and bool(self.model.seats) and device != self._warned

    def _enter_cancels(self) -> bool:
        """In a countdown it does, wherever the focus is, unless it would send a line of chat."""
        is_writing = self.is_typing and self._chat.field.text
        return self.model.room.countdown is not None and not is_writing

    def _draw_status(self, paint: Painter) -> None:
        words, colour = self._status()
        scale = 1 if self._count is None else 2
        width = WIDTH - 20 if self._explains_mode() else _STATUS.width
        words, at = font.truncate(words, width), (_STATUS.middle, _STATUS.baseline(scale))
        paint.text(words, *at, colour, scale=scale, align="centre", shadow=palette.INK)

    def _status(self) -> tuple[str, Colour]:
        model, room = self.model, self.model.room
        if self._count is not None:
            return f"Starting in {self._count}", palette.GREEN
        if self._explains_mode():
            return self._modes.note, palette.WHITE
        if missing := players_missing(room, model.games):
            return f"Waiting for {missing} more player{'s' * (missing > 1)}", palette.GOLD
        if game := too_small(room, model.games):
            return f"{game.title} takes {game.max_players} players at most", palette.GOLD
        if unready := [seat for seat in model.seats if not self._cards[seat].is_ready]:
            return self._how_to_get_ready(min(unready, key=lambda seat: seat != model.sofa.main))
        seats = [seat for number, seat in room.taken.items() if number not in model.seats]
        late = [seat.name for seat in seats if not seat.is_ready]
        who = late[0] if len(late) == 1 else f"{len(late)} players"
        return f"Waiting for {who} to get ready" if late else "", palette.SILVER

    def _how_to_get_ready(self, seat: int) -> tuple[str, Colour]:
        model = self.model
        if seat == model.sofa.main and self.focus is not self.home():
            return "The match starts when everyone is ready", palette.SILVER
        key, name = self._cards[seat].ready_key, model.room.taken[seat].name
        if not key:
            return f"{name}: press X on a pad, or click your card's foot", palette.YELLOW
        who = f"{name}: press" if len(model.seats) > 1 else "Press"
        return f"{who} {key} when you are ready", palette.YELLOW

    def _say(self, text: str) -> None:
        self.model.say(text)
        if not text:
            self.focus = None
