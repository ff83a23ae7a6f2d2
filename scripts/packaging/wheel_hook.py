"""Puts the assets into the wheel, with the audio rendered. pyproject.toml names this file."""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._work = TemporaryDirectory()
        sys.path.insert(0, self.root)
        from level5.ui.audio import library, renderer
        from scripts.packaging.assets import folders_to_ship

        if version == "editable":  # That reads the checkout's assets, and renders the rest itself.
            with suppress(OSError):
                renderer.render_first_song(library.shipped_folder())
        else:
            build_data["force_include"] |= folders_to_ship(Path(self._work.name))

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._work.cleanup()
