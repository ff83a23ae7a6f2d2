"""The match as this machine sees it: who is here, and what they should be doing."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from level5.views import Character, Scene
from minigames.wavelength.rules.state import Phase, State
from minigames.wavelength.rules.timing import POPUP_TICKS


class Task(Enum):
    WAIT = auto()
    """For the deal, for a clue, or for other people's needles."""
    PEEK = auto()
    """The Guide has a shared screen to itself."""
    WRITE = auto()
    GUIDE = auto()
    AIM = auto()
    REVIEW = auto()


@dataclass(frozen=True)
class ViewModel:
    scene: Scene[State]
    cast: dict[int, Character]
    """Those who have left too, as far as this window has seen them."""
    seats: tuple[int, ...]
    """Those that people play at this machine."""

    @property
    def state(self) -> State:
        return self.scene.sealed

    @cached_property
    def shooters(self) -> list[int]:
        """Those at this machine."""
        return [needle.seat for needle in self.state.deal.needles if needle.seat in self.seats]

    @property
    def has_guide(self) -> bool:
        return self.state.deal.guide in self.seats

    @property
    def is_shared(self) -> bool:
        """Whether a Shooter looks at the Guide's screen."""
        return self.has_guide and bool(self.shooters)

    @property
    def is_scored(self) -> bool:
        """Whether the shutter has opened on the round, so that its points may be told."""
        return self.state.phase is Phase.SHOW and self.state.clock <= POPUP_TICKS

    @property
    def is_watching(self) -> bool:
        """Whether everyone at this machine waits for the next game."""
        playing = {player.seat for player in self.state.seated}
        return self.state.phase < Phase.END and playing.isdisjoint(self.seats)

    def who(self, seat: int) -> Character:
        player = self.state.player(seat)
        name = player.name if player and player.name else f"Player {seat + 1}"
        return self.cast.get(seat) or Character(name, seat, local=False, away=False)

    def clue(self, guide: int, text: str) -> str:
        player = self.state.player(guide)
        return "(muted)" if text and player and player.member in self.scene.muted else text
