"""Keeps typing and playing apart: a key is a character or an action, never both."""

from level5.ui.input.bindings import FIXED_KEYS

OVERRUN_SECONDS = 1.5
"""When a timer takes a field away, the rest of the word must not move or mute anything."""

_ACTIONS_WHILE_TYPING = frozenset(("UP", "DOWN", *FIXED_KEYS)) - {"MOUSE_LEFT", "MOUSE_RIGHT"}


class TypingGuard:
    def __init__(self) -> None:
        self._overrun = 0.0
        self._action_key: str | None = None

    @property
    def lets_text_through(self) -> bool:
        """Not while the last key down was an action: the T that opens the chat is not typed."""
        return self._action_key is None

    def press(self, key: str, *, is_typing: bool) -> bool:
        """Return whether the key is an action."""
        if (is_typing or self._overrun > 0) and key not in _ACTIONS_WHILE_TYPING:
            self._action_key = None
            if is_typing:
                self._overrun = OVERRUN_SECONDS
            return False
        self._action_key, self._overrun = key, 0.0
        return True

    def release(self, key: str) -> None:
        if key == self._action_key:
            self._action_key = None

    def reset(self) -> None:
        self._action_key, self._overrun = None, 0.0

    def update(self, seconds: float) -> None:
        self._overrun -= seconds
