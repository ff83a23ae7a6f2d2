"""A screen or a dialog: rows of widgets, one of which has the focus."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from level5.ui.input.actions import Action
from level5.ui.input.controls import Device, Press
from level5.ui.render.painter import HEIGHT, Painter
from level5.ui.widgets.base import STEPS, Kit, Look, Widget
from level5.ui.widgets.field import Edit, TextField
from level5.ui.widgets.hints import Hint, hint


class Layer:
    """Up and Down move between `rows`, Left and Right along one, and Tab through them all.

    Only the top layer gets input, but every layer is updated and drawn.
    """

    notices_top: int = HEIGHT - 4
    outlasts_screen: ClassVar[bool] = False
    """Whether this dialog stays when a room goes on to its next screen."""
    is_table: ClassVar[bool] = False
    """Whether Up and Down keep to the nearest widget, also between rows of different lengths."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.rows: Sequence[Sequence[Widget]] = ()
        self.is_open = True
        self.is_on_top = True
        self._focus: Widget | None = None
        self._mouse: tuple[float, float] | None = None
        self._dragged: Widget | None = None

    @property
    def focus(self) -> Widget | None:
        return self._focus if self._focus in self._focus_order() else self.home()

    @focus.setter
    def focus(self, widget: Widget | None) -> None:
        self._focus = widget
        if isinstance(widget, TextField):
            widget.editor.select_all()

    @property
    def is_typing(self) -> bool:
        return self.field() is not None

    @property
    def takes_repeats(self) -> bool:
        """Whether a direction that stays down is pressed again and again."""
        return True

    def types_with(self, device: Device) -> bool:
        """Whether this pad's Confirm is meant for the field that has the focus."""
        return self.is_typing

    def field(self) -> TextField | None:
        """The one that typing goes into."""
        return focus if isinstance(focus := self.focus, TextField) else None

    def home(self) -> Widget | None:
        """What has the focus until it is moved, and when its widget goes away."""
        return next(iter(self._focus_order()), None)

    def close(self) -> None:
        self.is_open = False

    def back(self) -> bool:
        """Do what Esc or B does here. Return whether that is anything."""
        return False

    def capture(self, device: Device, control: str) -> bool:
        """Return whether this layer wants the very key or button, and not what it means."""
        return False

    def press(self, press: Press) -> bool:
        """Return whether the action meant something here."""
        action, focus = press.action, self.focus
        self.forget_mouse()
        if focus and focus.act(action, self.kit):
            return True
        if action is Action.BACK:
            if went_back := self.back():
                self.kit.audio.play("back")
            return went_back
        if not focus or not (target := self._neighbour(focus, action)):
            return False
        if target is not focus:
            self.focus = target
            self.kit.audio.play("move")
        return True

    def controls_changed(self) -> None:
        """Something has gone down or come up, or another layer is on top."""

    def write(self, text: str) -> None:
        if isinstance(focus := self.focus, TextField):
            focus.write(text, self.kit)

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        if not isinstance(focus := self.focus, TextField):
            return
        if focus.text or edit not in (Edit.LEFT, Edit.RIGHT):
            focus.edit(edit, self.kit, selects=selects)
        else:
            self.focus = self._neighbour(focus, Action[edit.name])

    def point(self, x: float, y: float) -> None:
        self._mouse = x, y

    def forget_mouse(self) -> None:
        """A key has moved the focus, and what the mouse rests on must not look chosen too."""
        self._mouse = None

    def click(self, x: float, y: float) -> None:
        self.point(x, y)
        if widget := self.hovered():
            if widget.click_focuses:
                self._focus = widget
            widget.click(x, y, self.kit)
        self._dragged = widget

    def drag(self, x: float, y: float) -> None:
        if self._dragged:
            self._dragged.drag(x, self.kit)

    def drop(self, paths: Sequence[Path]) -> bool:
        """Files have been dropped on the window. Return whether this layer takes files."""
        return False

    def scroll(self, lines: int) -> None:
        """The wheel has turned: up, if `lines` is positive."""

    def update(self, seconds: float) -> None:
        """Called before each `draw`, with the time since the last call."""

    def hints(self) -> list[Hint]:
        """For the bar along the bottom. Without any there is no bar."""
        focus = self.focus
        moves = [hint("Choose", Action.UP, Action.DOWN)] if len(self._focus_rows()) > 1 else []
        return [*moves, *(focus.hints() if focus else ())]

    def draw(self, paint: Painter) -> None:
        """Draw the widgets. Override it to put something behind or beside them."""
        looks = {self.hovered(): Look.HOVERED, self.focus: Look.FOCUSED} if self.is_on_top else {}
        for widget in (widget for row in self.rows for widget in row if widget.is_shown):
            widget.draw(
                paint, looks.get(widget, Look.PLAIN) if widget.is_enabled else Look.DISABLED
            )

    def _focus_rows(self) -> list[list[Widget]]:
        rows = ([w for w in row if w.is_usable and w.takes_focus] for row in self.rows)
        return [row for row in rows if row]

    def _focus_order(self) -> list[Widget]:
        return [widget for row in self._focus_rows() for widget in row]

    def hovered(self) -> Widget | None:
        mouse = self._mouse
        usable = (widget for row in self.rows for widget in row if widget.is_usable)
        return next((widget for widget in usable if mouse and widget.box.contains(*mouse)), None)

    def _neighbour(self, focus: Widget, action: Action) -> Widget | None:
        rows, order = self._focus_rows(), self._focus_order()
        number, row = next((number, row) for number, row in enumerate(rows) if focus in row)
        match action:
            case Action.LEFT | Action.RIGHT:
                return row[(row.index(focus) + STEPS[action]) % len(row)]
            case Action.UP | Action.DOWN:
                row = rows[(number + (1 if action is Action.DOWN else -1)) % len(rows)]
                if self.is_table:
                    return min(row, key=lambda other: abs(other.box.middle - focus.box.middle))
                is_grid = len(row) == len(rows[number])
                return row[rows[number].index(focus) if is_grid else 0]
            case Action.NEXT | Action.PREVIOUS:
                return order[
                    (order.index(focus) + (1 if action is Action.NEXT else -1)) % len(order)
                ]
            case Action.CONFIRM if isinstance(focus, TextField):
                return self._neighbour(focus, Action.DOWN)
        return None
