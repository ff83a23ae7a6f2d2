"""How a boss looks. `parts_of` picks his parts, `acting` poses them and `drawing` draws them."""

from level5.platformer.view.boss.view import BossView

__all__ = ["BossView"]
