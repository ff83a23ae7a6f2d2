"""How a boss looks. `anatomy` picks his parts, `acting` poses them and `puppet` draws them."""

from level5.platformer.view.boss.show import BossShow

__all__ = ["BossShow"]
