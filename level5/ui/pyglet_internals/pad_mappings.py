"""pyglet's list of gamepad mappings. Each line is in SDL's format, and the first match counts.

A line begins with a GUID of eight little-endian words: bus, 0, vendor, 0, product, 0, version, 0.
"""

import os
import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias

OnUnknown: TypeAlias = Callable[[str, str], object]
"""It is given the name and the GUID of a pad that has no mapping."""

_WORD = "[0-9a-f]{4}"
_GUID = re.compile(
    f"(?P<bus>{_WORD})0000(?P<product>(?!0000){_WORD}0000{_WORD})0000(?P<version>{_WORD})0000"
)


def keep_only(platform: str) -> None:
    """Arcade puts every system's lines first, though one GUID has other buttons on each.

    That also buries the player's own, which go back to the front.
    """
    own = os.environ.get("SDL_GAMECONTROLLERCONFIG", "").splitlines()
    _lines()[:] = [
        line
        for line in (*map(str.strip, own), *_lines())
        if f"platform:{platform}" in line or "platform:" not in line
    ]


def line_for(guid: str) -> str | None:
    return next((line for line in _lines() if line.startswith(guid)), None)


def match_by_product(
    backend: Any, pad_name: Callable[[Any], str | None], on_unknown: OnUnknown
) -> None:
    """pyglet ignores a pad whose firmware no line names, and has no event for one that it ignores.

    `pad_name` gives None for a device that is no pad.
    """
    create = backend._create_controller

    def create_controller(device: Any, *arguments: Any) -> Any:
        guid = device.get_guid()
        if (name := pad_name(device)) is not None and not line_for(guid):
            if line := _nearest_line(guid):
                _lines().append(guid + line[len(guid) :])
            else:
                on_unknown(name, guid)
        return create(device, *arguments)

    backend._create_controller = create_controller


def _nearest_line(guid: str) -> str | None:
    """Of the same product: on the same bus if there is one, and then of the nearest version."""
    if not (pad := _GUID.match(guid)):
        return None
    known = [m for line in _lines() if (m := _GUID.match(line)) and m["product"] == pad["product"]]
    known.sort(key=lambda m: (m["bus"] != pad["bus"], abs(_version(m) - _version(pad))))
    return known[0].string if known else None


def _version(guid: re.Match[str]) -> int:
    return int.from_bytes(bytes.fromhex(guid["version"]), "little")


def _lines() -> list[str]:
    lines: list[str] = import_module("pyglet.input.controller").mapping_list
    return lines
