"""The assets that go into the wheel and the executable."""

from pathlib import Path

from level5.ui import assets
from level5.ui.audio import library, renderer


def folders_to_ship(work: Path) -> dict[str, str]:
    """Where each folder goes. The audio is rendered under `work`, whatever the checkout's cache."""
    cache = library.shipped_folder()
    renderer.render_missing(work / cache.name)
    sources = [path for path in assets.root().iterdir() if path.is_dir() and path != cache]
    return {str(path): f"level5/assets/{path.name}" for path in (*sources, work / cache.name)}
