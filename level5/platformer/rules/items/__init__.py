"""The items, one to a file. A new kind derives from `Item` and is listed here."""

from typing import Final, TypeAlias

from level5.platformer.rules.items.health import Health
from level5.platformer.rules.items.loot import Loot

AnyItem: TypeAlias = Health | Loot
ITEM_KINDS: Final[tuple[type[AnyItem], ...]] = (Health, Loot)

__all__ = ["ITEM_KINDS", "AnyItem", "Health", "Loot"]
