"""The items, one to a file. A new kind derives from `Item` and is listed here."""

from typing import Final, TypeAlias

from level5.platformer.rules.items.health import Health

AnyItem: TypeAlias = Health
ITEM_KINDS: Final[tuple[type[AnyItem], ...]] = (Health,)

__all__ = ["ITEM_KINDS", "AnyItem", "Health"]
