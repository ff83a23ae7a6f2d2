"""settings.toml: what the Options screen sets."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from level5.storage.home import home
from level5.storage.store import Store

MAX_FIXED_INPUT_DELAY = 8


class Settings(Struct, frozen=True):
    name: str = ""
    """Empty until the player picks one."""
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    fullscreen: bool = False
    input_delay: Literal["auto"] | Annotated[int, Meta(ge=0, le=MAX_FIXED_INPUT_DELAY)] = "auto"
    """In ticks, online."""
    music: Annotated[int, Meta(ge=0, le=100)] = 100
    """Its share of the volume."""
    calm: bool = False
    """Less shake and flashing."""
    colour_blind: bool = False
    invitations: bool = True
    lessons: bool = True
    """Whether to wait at the card that teaches a game."""
    controls: dict[str, dict[str, str]] = {}
    """By scheme and action: the keys and buttons that have been changed."""
    modes: dict[str, str] = {}
    """By game: the mode that was chosen last."""
    hat: str = ""
    """One of those in gallery.toml. Empty for the colour's own."""
    stun_servers: tuple[str, ...] = ()
    relays: tuple[str, ...] = ()
    """While either is empty, the game's own list applies, which a later release may renew."""
    knows_internet: bool = False
    """Whether the player has been told who sees what there."""
    knows_firewall: bool = False
    """Whether the player has been told why the system will ask about the network."""

    @property
    def fixed_input_delay(self) -> int | None:
        return None if self.input_delay == "auto" else self.input_delay


def open_settings() -> Store[Settings]:
    return Store(home() / "settings.toml", Settings, version=1)
