"""The boss: `design` generates him, `state` is him at one tick, and `fight` plays his turn."""

from level5.platformer.rules.boss.design import (
    UNBLOCKABLE,
    Attack,
    Crest,
    Design,
    Hand,
    Look,
    Movement,
)
from level5.platformer.rules.boss.state import Act, Boss

__all__ = ["UNBLOCKABLE", "Act", "Attack", "Boss", "Crest", "Design", "Hand", "Look", "Movement"]
