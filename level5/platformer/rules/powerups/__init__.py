"""The powerups that Use works, one to a file. The boots are passive, and in `player_movement`.

Each has `use`, for the tick in which the button sets it off, and `act`, for every tick after the
stage has moved. What an impact does to a hazard is the hazard's own business: see `Hazard.struck`.
"""

from typing import Final, Protocol

from level5.platformer.rules.intent import Verb
from level5.platformer.rules.player import Player
from level5.platformer.rules.powerups import bomb, bow, dash, hands, shield, sword
from level5.platformer.rules.state import State
from netcode import Cue


class Tool(Protocol):
    def use(self, state: State, player: Player, out: list[Cue]) -> State: ...

    def act(self, state: State, out: list[Cue]) -> State: ...


TOOLS: Final[dict[Verb, Tool]] = {
    Verb.SWING: sword,
    Verb.BLOCK: shield,
    Verb.SHOOT: bow,
    Verb.BLAST: bomb,
    Verb.SHOVE: hands,
    Verb.DASH: dash,
}
