"""A versioned TOML file that never loses what a player put into it."""

import re
import tomllib
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import tomli_w

from level5.storage.encoding import decode_text
from level5.storage.home import write_atomically

T = TypeVar("T", bound=msgspec.Struct)

LOCK_SECONDS = 2
MAX_FILE_BYTES = 1024 * 1024


class _DamagedError(Exception):
    pass


class _NewerError(Exception):
    pass


class Store(Generic[T]):
    """`kind` is a struct with a default for every field.

    Trouble with the file is never raised. Play goes on with the value in memory, and
    `take_warnings` has words for the player.
    """

    def __init__(self, path: Path, kind: type[T], version: int) -> None:
        self._path, self._kind, self._version = path, kind, version
        self._warnings: dict[str, bool] = {}
        self._is_unsaved = False
        self.value = kind()
        try:
            self.value = self._read()[0]
        except (OSError, _NewerError) as error:
            self._warn(f"{path} cannot be read: {_words(error)}. Using the defaults.")

    def take_warnings(self) -> list[str]:
        """Each is given once."""
        fresh = [warning for warning, is_given in self._warnings.items() if not is_given]
        self._warnings = dict.fromkeys(self._warnings, True)
        return fresh

    def update(self, change: Callable[[T], T]) -> None:
        """Apply `change` to what the file holds now, which another copy may have written."""
        from filelock import FileLock  # Not at the top: it would slow every start.

        before, self.value = self.value, change(self.value)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                stored, table = self._read()
                self.value = change(before if self._is_unsaved or not table else stored)
                # Keys that this version does not know stay in the file.
                table = {"version": self._version} | table | msgspec.to_builtins(self.value)
                write_atomically(self._path, tomli_w.dumps(table))
            self._is_unsaved = False
        except (OSError, UnicodeError, RecursionError, _NewerError) as error:
            self._is_unsaved = True
            self._warn(f"{self._path} cannot be saved: {_words(error)}.")

    def _read(self) -> tuple[T, dict[str, Any]]:
        try:
            with self._path.open("rb") as file:
                return self._parse(file.read(MAX_FILE_BYTES + 1))
        except FileNotFoundError:
            pass
        except _DamagedError as error:
            names = (self._path.with_name(f"{self._path.name}.damaged-{n}") for n in count(1))
            aside = self._path.rename(next(name for name in names if not name.exists()))
            self._warn(f"{self._path.name} is damaged: {error}. It is kept as {aside}.")
        return self._kind(), {}

    def _parse(self, data: bytes) -> tuple[T, dict[str, Any]]:
        if len(data) > MAX_FILE_BYTES:
            raise _DamagedError("it is larger than a megabyte")
        if re.search("[\0\ufeff\ufffd]", text := data.decode(errors="replace")):
            text = decode_text(data)  # Only for what an editor saved: it would slow every start.
        try:
            table = tomllib.loads(text := re.sub("\r\n?", "\n", text))
        except (ValueError, RecursionError) as error:
            raise _DamagedError(_words(error)) from error
        version = table.get("version", self._version)
        if type(version) is not int or version < 1:
            raise _DamagedError(f"{_place(text, 'version')} must be a whole number from 1")
        if version > self._version:
            raise _NewerError(f"it is from a newer LEVEL 5 (format {version})")
        try:
            return msgspec.convert(table, self._kind, strict=False), table
        except msgspec.ValidationError as error:
            reason, _, where = str(error).replace("`", "").partition(" - at $.")
            raise _DamagedError(f"{_place(text, where)}: {reason}") from error

    def _warn(self, warning: str) -> None:
        self._warnings.setdefault(warning, False)


def _place(text: str, path: str) -> str:
    key = re.split(r"[.\[]", path)[0]
    found = re.search(rf"^[ \t]*\[?{re.escape(key)}\b", text, re.MULTILINE)
    tables = list(re.finditer(rf"^[ \t]*\[\[{re.escape(key)}]]", text, re.MULTILINE))
    if (index := re.match(r"\w+\[(\d+)]", path)) and int(index[1]) < len(tables):
        found, key = tables[int(index[1])], path
    line = text.count("\n", 0, found.start()) + 1 if found else None
    return f"line {line}, {key}" if line else key


def _words(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
