"""Finds the sources of sprites, the font and sounds. docs/assets.md gives their formats."""

from collections.abc import Iterator
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


class AssetError(ValueError):
    """A source under assets/ is missing or malformed. The message says where."""


def root(package: Path = _PACKAGE) -> Path:
    """Return the assets of an installed package, or else those of the repository around it."""
    for folder in (package / "assets", package.parent / "assets"):
        if folder.is_dir():
            return folder
    raise AssetError(f"no assets folder in or beside {package}")


def sources(folder: str, suffix: str) -> Iterator[tuple[str, str]]:
    """Yield the name and text of every such file in a folder of assets and below it."""
    for path in sorted((root() / folder).rglob(f"*{suffix}")):
        yield path.name, path.read_text(encoding="utf-8")


def paragraphs(text: str) -> Iterator[tuple[int, list[list[str]]]]:
    """Yield each run of lines, split into words, with its line number. `//` starts a comment."""
    start = 0
    lines: list[list[str]] = []
    for number, line in enumerate([*text.splitlines(), ""], start=1):
        if line.startswith("//"):
            continue
        if words := line.split():
            start = start if lines else number
            lines.append(words)
        elif lines:
            yield start, lines
            lines = []


def grids(rows: list[list[str]]) -> list[tuple[str, ...]]:
    """Separate grids that are drawn side by side. Raise `ValueError` if they are ragged."""
    if len({tuple(map(len, row)) for row in rows}) != 1:
        raise ValueError("its rows are missing or differ in length")
    return list(zip(*rows, strict=True))
