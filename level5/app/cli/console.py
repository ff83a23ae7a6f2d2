"""Where words go in the Windows executable and the Mac's app, which have no console."""

import ctypes
import errno
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_PARENT_PROCESS = -1
_ERROR_ICON = 0x10
_LAUNCHD = 1
_ALERT = """\
on run given
    display alert "LEVEL 5" message (item 1 of given) as critical
end run"""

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
    elif sys.platform == "darwin" and _is_opened_from_finder():
        with suppress(OSError):  # As an argument, the words cannot be read as script.
            subprocess.run(["/usr/bin/osascript", "-e", _ALERT, "--", words], check=False)


def is_broken_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument. A file's would have a name, a socket's a number."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and error.winerror is None
    return isinstance(error, BrokenPipeError)


def _is_opened_from_finder() -> bool:
    """launchd also starts services and adopts orphans, but those have arguments."""
    return getattr(sys, "frozen", False) and os.getppid() == _LAUNCHD and not sys.argv[1:]
