"""The kinds of cue that a step returns. Positions in `data` are in 1/256 px, like the state's."""

from typing import Final

# Of a player. `entity` is the seat, and (x, y) is where the feet are.
JUMP: Final = "jump"  # data: x, y
LAND: Final = "land"  # data: x, y, the speed of the fall
DROP: Final = "drop"  # through a platform; data: x, y
LAUNCH: Final = "launch"  # `Player.launcher` says by what; data: x, y
HIT: Final = "hit"  # the fatal one too; data: x, y, hit points left
FRIENDLY_FIRE: Final = "friendly_fire"  # with the HIT; data: x, y, the seat that is credited
HEAL: Final = "heal"  # data: x, y, hit points now
DEATH: Final = "death"  # waits for the seal; data: x, y
RETURN: Final = "return"  # from the dead, or as a newcomer; waits for the seal; data: x, y

# Of a ghost. `entity` is the seat.
FREEZE: Final = "freeze"  # data: x and y of what it froze
WISP: Final = "wisp"  # data: x and y of the wisp, how many it has now
COMEBACK: Final = "comeback"  # it lives again; waits for the seal; data: x, y of the feet

# Of Versus. `entity` is the seat that it happens to, and `seat` is the rival who does it.
SHOVE: Final = "shove"  # by hand or with a powerup; data: x, y, seat
STOMP: Final = "stomp"  # with the rival's LAUNCH; data: x, y, seat
HAUNT: Final = "haunt"  # data: x, y, seat

# Of a hazard or an item. `entity` is its id, and (x, y) is its centre.
WARNING: Final = "warning"  # a hazard is announced; data: x, y
WAKE: Final = "wake"  # it turns dangerous; data: x, y
BOUNCE: Final = "bounce"  # a ball is knocked, or a triangle turns round; data: x, y
ITEM: Final = "item"  # an item appears; data: x, y

# Of a platform. `entity` is its index, and (x, y) is the middle of its top.
CRACK: Final = "crack"  # a crumbling one begins to go; data: x, y
CRUMBLE: Final = "crumble"  # it falls, or is torn out; data: x, y
RESTORE: Final = "restore"  # it is back; data: x, y
TILT: Final = "tilt"  # a seesaw meets its stop; data: x, y
THUD: Final = "thud"  # a crate lands or is knocked: `entity` is its index; data: x, y of its base

# Of the level. `entity` is the level's number, and there is no data.
LEVEL: Final = "level"  # "get ready" begins; waits for the seal
GO: Final = "go"  # the timer starts
COUNTDOWN: Final = "countdown"  # `count` is the seconds left: 3, 2, 1
FLOOR_WARNING: Final = "floor_warning"
FLOOR_RED: Final = "floor_red"
FLOOR_SAFE: Final = "floor_safe"
FORMATION: Final = "formation"  # one is announced; `count` is its place among the level's
CLEARED: Final = "cleared"  # the timer ran out, or a round is won; waits for the seal
DRAW: Final = "draw"  # a round ends with nobody alive; waits for the seal
CLOSING: Final = "closing"  # a round's walls start to close in
GAME_OVER: Final = "game_over"  # everyone is gone; waits for the seal
VICTORY: Final = "victory"  # the last level of a match of set length; waits for the seal
CARD: Final = "card"  # the card with the cycle's roll comes up; waits for the seal
VOTE: Final = "vote"  # Party's cards are dealt; waits for the seal
CHOSEN: Final = (
    "chosen"  # one of them has won; waits for the seal; data: x, y of the floor below it
)

DECIDED: Final = "decided"
"""A boss falls, a run ends or a versus round is decided, in this tick. It comes once for each.

It is placed at what did it: the last blow on the boss, or the middle of the last player to fall, or
else of a survivor. For at least `REPLAY_TICKS` after it, nothing needs a player's hands.
`entity` is the level's number. It waits for the seal; data: x, y.
"""

# Of a player's powerup. `entity` is the seat, and (x, y) is where the feet are.
PICK_UP: Final = "pick_up"  # data: x, y
PUT_DOWN: Final = "put_down"  # data: x, y
THROW: Final = "throw"  # data: x, y
CATCH: Final = "catch"  # data: x, y
AIR_JUMP: Final = "air_jump"  # with the boots, in place of JUMP; data: x, y
SWING: Final = "swing"  # data: x, y, facing
LUNGE: Final = "lunge"  # empty hands try a shove; data: x, y, facing
DASH: Final = "dash"  # data: x, y, facing
RAISE: Final = "raise"  # the shield goes up; data: x, y
WINDED: Final = "winded"  # the shield is spent and comes down; data: x, y
SHOOT: Final = "shoot"  # the bow; data: x, y, facing
BLAST: Final = "blast"  # the bomb; data: x, y
REVIVE: Final = "revive"  # `entity` is who gets up; waits for the seal; data: x, y

# Of what a powerup met. `entity` is the hazard's or the shot's id, and (x, y) is where they met.
KNOCK: Final = "knock"  # a sword, an arrow or a shockwave turned a hazard; data: x, y, seat
BLOCK: Final = "block"  # a shield turned a hazard; data: x, y, seat
REFLECT: Final = "reflect"  # a shot turns green; data: x, y, seat
RELAY: Final = "relay"  # a second player strikes a green shot; data: x, y, seat
SMASH: Final = "smash"  # a swatted ball or a fast fall breaks a hazard; data: x, y, seat
SHOT_SPENT: Final = "shot_spent"  # a crate stops a shot; data: x, y
STRIKE: Final = "strike"  # `entity` is that of a `Strike` whose warning ends; data: x, y

# Of the boss. `entity` is the level's number, and (x, y) is his centre unless it says otherwise.
BOSS_ENTER: Final = "boss_enter"  # his name card comes up; waits for the seal; data: x, y
BOSS_WIND_UP: Final = "boss_wind_up"  # `Boss.attack` says for what; data: x, y
BOSS_FIRE: Final = "boss_fire"  # one volley; data: x, y
BOSS_SPECIAL: Final = "boss_special"  # a beat of a hand's or a crest's move; data: x, y
BOSS_CRASH: Final = "boss_crash"  # a charge ends at the wall; data: x, y
BOSS_KNOCKED: Final = "boss_knocked"  # a big hit knocks him back; data: x, y
UPHEAVAL: Final = "upheaval"  # his last third changes the arena; data: x, y
BOSS_JUMP: Final = "boss_jump"  # data: x, y
BOSS_LAND: Final = "boss_land"  # data: x, y
BOSS_VANISH: Final = "boss_vanish"  # a teleporter starts to fade; data: x, y
BOSS_APPEAR: Final = "boss_appear"  # data: x, y
BOSS_HIT: Final = "boss_hit"  # data: x and y of the impact, damage, seat
BOSS_ANGER: Final = "boss_anger"  # data: x, y, his anger now
BOSS_DOWN: Final = "boss_down"  # his bar is empty and he starts to die; waits for the seal; x, y
BOSS_BURST: Final = "boss_burst"  # the end of his dying; waits for the seal; data: x, y
