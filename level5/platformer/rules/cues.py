"""The kinds of cue that a step returns. Positions in `data` are in 1/256 px, like the state's."""

from typing import Final

# Of a player. `entity` is the seat, and (x, y) is where the feet are.
JUMP: Final = "jump"  # data: x, y
LAND: Final = "land"  # data: x, y, the speed of the fall
DROP: Final = "drop"  # through a platform; data: x, y
HIT: Final = "hit"  # the fatal one too; data: x, y, hit points left
HEAL: Final = "heal"  # data: x, y, hit points now
DEATH: Final = "death"  # waits for the seal; data: x, y
RETURN: Final = "return"  # from the dead, or as a newcomer; waits for the seal; data: x, y

# Of a hazard or an item. `entity` is its id, and (x, y) is its centre.
WARNING: Final = "warning"  # a hazard is announced; data: x, y
WAKE: Final = "wake"  # it turns dangerous; data: x, y
BOUNCE: Final = "bounce"  # a ball is knocked, or a triangle turns round; data: x, y
ITEM: Final = "item"  # an item appears; data: x, y

# Of the level. `entity` is the level's number, and there is no data.
LEVEL: Final = "level"  # "get ready" begins; waits for the seal
GO: Final = "go"  # the timer starts
COUNTDOWN: Final = "countdown"  # `count` is the seconds left: 3, 2, 1
FLOOR_WARNING: Final = "floor_warning"
FLOOR_RED: Final = "floor_red"
FLOOR_SAFE: Final = "floor_safe"
CLEARED: Final = "cleared"  # the timer ran out; waits for the seal
GAME_OVER: Final = "game_over"  # everyone is gone; waits for the seal
VICTORY: Final = "victory"  # the last level of a match of set length; waits for the seal
