"""The boss: `design` generates him, `state` is him at one tick, and `fight` plays his turn."""

from level5.platformer.rules.boss.design import Attack, Design, Look, Movement
from level5.platformer.rules.boss.state import Act, Boss

__all__ = ["Act", "Attack", "Boss", "Design", "Look", "Movement"]
