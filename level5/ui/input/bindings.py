"""Which key or button means which actions, and how a player changes that."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from level5.ui.input.actions import Action

Scheme: TypeAlias = Literal["keys", "second_keys", "pad"]
"""Both sets of keys drive one player, until a second one sits down at the keyboard."""
Changes: TypeAlias = Mapping[str, Mapping[str, str]]
"""As the settings store them: by scheme and action, the controls that are not the default."""

REBINDABLE = (
    *(Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN),
    *(Action.JUMP, Action.USE, Action.DROP, Action.CHAT, Action.MUTE),
)
_DEFAULTS: dict[Scheme, str] = {
    "keys": "A D W S SPACE F E T M",
    "second_keys": "LEFT RIGHT UP DOWN L SLASH PERIOD",
    "pad": "dpad_left dpad_right dpad_up dpad_down a x b y",
}
"""In the order of `REBINDABLE`."""
SCHEMES = tuple(_DEFAULTS)
_FORMER_SECOND_JUMP = "RSHIFT"
"""No default now, since five presses of it open the Sticky Keys dialog on Windows."""

# The menus' own controls never change, so that no binding can lock a player out of them.
FIXED_KEYS: Mapping[str, tuple[Action, ...]] = {
    "ENTER": (Action.CONFIRM,),
    "NUM_ENTER": (Action.CONFIRM,),
    "MOUSE_LEFT": (Action.USE,),
    "MOUSE_RIGHT": (Action.DROP,),
    "ESCAPE": (Action.BACK, Action.MENU),
    "TAB": (Action.NEXT,),
    "SHIFT_TAB": (Action.PREVIOUS,),
    "PAGEUP": (Action.SCROLL_UP,),
    "PAGEDOWN": (Action.SCROLL_DOWN,),
    "F3": (Action.NETWORK,),
    "F11": (Action.FULLSCREEN,),
}
_FIXED_BUTTONS: Mapping[str, tuple[Action, ...]] = {
    "leftstick_left": (Action.LEFT,),
    "leftstick_right": (Action.RIGHT,),
    "leftstick_up": (Action.UP,),
    "leftstick_down": (Action.DOWN,),
    "start": (Action.MENU,),
    "back": (Action.NETWORK,),
}
_MENU_BUTTONS: Mapping[str, tuple[Action, ...]] = {
    "a": (Action.CONFIRM,),
    "b": (Action.BACK,),
    "x": (Action.SIT,),
    "leftshoulder": (Action.SCROLL_UP,),
    "rightshoulder": (Action.SCROLL_DOWN,),
}
"""They may mean something in a game as well."""
_SAVE_KEYS, _SAVE_BUTTONS = ("G", "F12"), ("rightshoulder", "rightstick")
"""They save a replay, unless the player has bound them to something."""
_PAUSE_KEYS = ("P", "PAUSE")
"""Likewise."""
_DIRECTIONS = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)

_LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "back": "Select",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "mouse_left": "Click",
    "mouse_right": "Right click",
    "lshift": "Shift",
    "rshift": "R Shift",
    "lctrl": "Ctrl",
    "rctrl": "R Ctrl",
    "lalt": "Alt",
    "ralt": "R Alt",
    "shift_tab": "Shift+Tab",
    "slash": "/",
    "period": ".",
}


class Bindings:
    """Changes that name nothing, or that would give a control two meanings, are ignored."""

    def __init__(self, changes: Changes | None = None) -> None:
        self._found: dict[tuple[Action, bool], list[str]] = {}
        self.controls = {scheme: _defaults(scheme) for scheme in SCHEMES}
        changes, second = changes or {}, self.controls["second_keys"]
        taken = (*changes.get("keys", {}).values(), *changes.get("second_keys", {}).values())
        if second[Action.JUMP] in taken:  # It may have been bound while it was still free.
            second[Action.JUMP] = _FORMER_SECOND_JUMP
        for scheme, controls in self.controls.items():
            for action in controls:
                control = changes.get(scheme, {}).get(action.value, "")
                if control and self.can_bind(scheme, control):
                    self.bind(scheme, action, control)

    @property
    def changes(self) -> dict[str, dict[str, str]]:
        changed: dict[str, dict[str, str]] = {
            scheme: {a.value: c for a, c in controls.items() if c != _defaults(scheme)[a]}
            for scheme, controls in self.controls.items()
        }
        return {scheme: controls for scheme, controls in changed.items() if controls}

    @staticmethod
    def can_bind(scheme: Scheme, control: str) -> bool:
        return control not in (_FIXED_BUTTONS if scheme == "pad" else FIXED_KEYS)

    def bind(self, scheme: Scheme, action: Action, control: str) -> None:
        """Whatever had that control gets this action's old one, so nothing is left without."""
        self._found.clear()
        old = self.controls[scheme][action]
        for other, controls in self.controls.items():
            if (other == "pad") == (scheme == "pad"):
                controls.update({a: old for a, c in controls.items() if c == control})
        self.controls[scheme][action] = control

    def button_actions(self, button: str) -> tuple[Action, ...]:
        fixed = _FIXED_BUTTONS.get(button) or _MENU_BUTTONS.get(button, ())
        saves = (Action.SAVE,) if button in _SAVE_BUTTONS else ()
        return *fixed, *self.menu_actions(button), *(self._bound("pad", button) or saves)

    def key_actions(self, key: str) -> tuple[Action, ...]:
        first, second = self._bound("keys", key), self._bound("second_keys", key)
        sits = (Action.SIT,) if Action.USE in second else ()
        in_menus = self.menu_actions(key)
        confirms = (Action.CONFIRM,) if Action.JUMP in first + second and not in_menus else ()
        spare = (Action.SAVE,) * (key in _SAVE_KEYS) + (Action.PAUSE,) * (key in _PAUSE_KEYS)
        return *FIXED_KEYS.get(key, ()), *sits, *in_menus, *(first + second or spare), *confirms

    def menu_actions(self, control: str) -> tuple[Action, ...]:
        """Where Jump is on ↑ or the like, menus go on as they were: ↑ moves, and Space confirms."""
        for scheme, controls in self.controls.items():
            if (direction := _USUAL_DIRECTIONS.get(controls[Action.JUMP])) is None:
                continue
            if control == controls[Action.JUMP]:
                return (direction,)
            if scheme != "pad" and control == _defaults(scheme)[Action.JUMP]:
                return (Action.CONFIRM,)
        return ()

    def is_second(self, key: str) -> bool:
        """Whether it is the second player's on a shared keyboard."""
        return key in ("ENTER", "NUM_ENTER") or key in self.controls["second_keys"].values()

    def controls_for(self, action: Action, *, on_pad: bool) -> list[str]:
        """The likeliest to be prompted for come first."""
        if (action, on_pad) not in self._found:
            meaning = self.button_actions if on_pad else self.key_actions
            controls = self._buttons() if on_pad else self._keys()
            self._found[action, on_pad] = [c for c in controls if action in meaning(c)]
        return self._found[action, on_pad]

    def _buttons(self) -> list[str]:
        return [*self.controls["pad"].values(), *_MENU_BUTTONS, *_FIXED_BUTTONS, *_SAVE_BUTTONS]

    def _keys(self) -> list[str]:
        second = list(self.controls["second_keys"].values())
        directions = second[:4]
        first = self.controls["keys"].values()
        return ["ENTER", *directions, *first, *second, *FIXED_KEYS, *_SAVE_KEYS, *_PAUSE_KEYS]

    def _bound(self, scheme: Scheme, control: str) -> tuple[Action, ...]:
        return tuple(action for action, bound in self.controls[scheme].items() if bound == control)


def label(control: str, caps: Mapping[str, str]) -> str:
    """`caps` has what the keyboard's layout prints on its keys."""
    name = control.lower().removeprefix("dpad_").removeprefix("leftstick_")
    if name.startswith("rightstick_"):
        return f"R{_LABELS.get(name.removeprefix('rightstick_'), '')}"
    return caps.get(control) or _LABELS.get(name) or name.replace("_", " ").strip().title()


def _defaults(scheme: Scheme) -> dict[Action, str]:
    return dict(zip(REBINDABLE, _DEFAULTS[scheme].split(), strict=False))


_USUAL_DIRECTIONS = {_defaults(s)[action]: action for s in SCHEMES for action in _DIRECTIONS}
