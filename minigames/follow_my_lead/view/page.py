"""Keys, buttons and clicks, on their way to `LocalInput`."""

from collections.abc import Callable, Collection, Mapping

from level5.views import WIDTH, Action, Box, Button, Device, Hint, Kit, Layer, Press, hint
from minigames.follow_my_lead.rules import roster
from minigames.follow_my_lead.rules.arrows import Arrow
from minigames.follow_my_lead.rules.commands import Command, Learnt, Restart
from minigames.follow_my_lead.view import pad
from minigames.follow_my_lead.view.input import LocalInput
from minigames.follow_my_lead.view.model import Act, ViewModel
from minigames.follow_my_lead.view.scenery import TOP_BAR_BOTTOM

DIRECTIONS = {
    Action.UP: Arrow.UP,
    Action.LEFT: Arrow.LEFT,
    Action.DOWN: Arrow.DOWN,
    Action.RIGHT: Arrow.RIGHT,
}
RESTART_ACTIONS = (Action.NEXT, Action.SCROLL_UP)
"""One for a keyboard and one for a pad, both out of the way of a hurried dancer."""


class Page(Layer):
    def __init__(self, kit: Kit, send: Callable[[Command], None]) -> None:
        super().__init__(kit)
        self._send = send
        self._local: LocalInput | None = None
        self._model: ViewModel | None = None
        self._has_voted = False
        self._restart = Button(Box(WIDTH - 74, TOP_BAR_BOTTOM + 2, 70, 18), "Restart", self._vote)
        self._got_it = Button(Box(WIDTH // 2 + 90, 204, 84), "Got it", self._skip_lesson)
        self.rows = [[self._restart, self._got_it]]
        for button in self.rows[0]:
            button.takes_focus = button.is_shown = False

    @property
    def takes_repeats(self) -> bool:
        return False

    def show(self, model: ViewModel, local: LocalInput, seats: Collection[int]) -> None:
        self._model, self._local, state = model, local, model.state
        own = [dancer for dancer in roster.voters(state) if dancer.seat in seats]
        self._has_voted = any(dancer.wants_restart for dancer in own)
        self._restart.is_shown = bool(own) and roster.may_restart(state)
        offer = "Withdraw" if self._has_voted else "Agree"
        self._restart.label = offer if state.offer_ticks else "Restart"
        is_pupil = any(state.modifier not in dancer.learnt for dancer in own)
        self._got_it.is_shown = model.act is Act.LESSON and is_pupil

    def press(self, press: Press) -> bool:
        device, action = press
        if action in DIRECTIONS and self._local:
            down = self.kit.controls.held()
            held = [arrow for key, arrow in DIRECTIONS.items() if Press(device, key) in down]
            self._local.press(device, DIRECTIONS[action], held)
            return False  # Left untaken, it counts as held, which a diagonal needs to know.
        button = self._restart if action in RESTART_ACTIONS else self._got_it
        is_meant = action is Action.CONFIRM or button is self._restart
        return is_meant and button.is_shown and button.act(Action.CONFIRM, self.kit)

    def click(self, x: float, y: float) -> None:
        super().click(x, y)
        if self._local and self._model:
            arrow = pad.key_at(x, y, self._model.state.options.diagonals)
            if arrow is not None:
                self._local.click(arrow)

    def hints(self) -> list[Hint]:
        hints = [hint("Dance", *DIRECTIONS)] if self._restart.is_shown else []
        if self._got_it.is_shown:
            hints = self._got_it.hints()
        if self._restart.is_shown:
            keys = [action for action in RESTART_ACTIONS if self.kit.controls.prompt(action)]
            hints += [hint(self._restart.label, action) for action in keys[:1]]
        return hints

    def keys(self, drivers: Mapping[Device, int], seats: Collection[int]) -> dict[int, str]:
        """Where several have a device of their own, the hints cannot say whose keys are whose."""
        controls = self.kit.controls
        is_sofa = controls.is_keyboard_shared or len(set(drivers.values())) > 1
        # Of a seat's devices the one last used counts, and otherwise the keyboard.
        devices = sorted(drivers, key=lambda d: (d == controls.last_used, not d.is_pad))
        return {
            drivers[device]: "Gamepad"
            if device.is_pad
            else " ".join(controls.prompt(action, device) for action in DIRECTIONS)
            for device in devices
            if is_sofa and drivers[device] in seats
        }

    def _vote(self) -> None:
        self._send(Restart(agrees=not self._has_voted))

    def _skip_lesson(self) -> None:
        if self._model:
            self._send(Learnt((self._model.state.modifier,)))
