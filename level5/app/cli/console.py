"""Where words go in the Windows executable, which has no console of its own."""

import ctypes
import os
import sys
from pathlib import Path

_PARENT_PROCESS = -1
_ERROR_ICON = 0x10

_is_unread = False


def connect() -> None:
    """Print into the terminal that started the program, if one did."""
    global _is_unread
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        has_terminal = bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
        _is_unread = not (has_terminal or sys.stdout or sys.stderr)
        sink = Path("CONOUT$" if has_terminal else os.devnull).open("w", errors="replace")  # noqa: SIM115
        sys.stdout, sys.stderr = sys.stdout or sink, sys.stderr or sink


def complain(words: str) -> None:
    """Someone who started the program by its icon gets a box."""
    print(f"level5: {words}", file=sys.stderr)
    if sys.platform == "win32" and _is_unread:
        ctypes.windll.user32.MessageBoxW(None, words, "LEVEL 5", _ERROR_ICON)
