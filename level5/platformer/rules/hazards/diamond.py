"""A red diamond: one piece of a formation."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Counter, Ticks, bump, clamp
from level5.platformer.rules.formations import Formation
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.hazards.base import Hazard, Impact
from level5.platformer.rules.level import Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player


class Diamond(Hazard, frozen=True, tag="diamond"):
    """It keeps to its path, through platforms, and nothing turns it: that could close a gap."""

    graze: ClassVar[int] = tuning.DIAMOND_GRAZE

    formation: Formation
    member: Counter
    """Which of the formation's paths is its own."""
    centiticks: Ticks
    """How far into the pattern it is."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return None

    @classmethod
    def all_of(cls, formation: Formation, id: int) -> Iterator[Self]:
        """The whole formation as it is announced, with ids from this one on."""
        for member, path in enumerate(formation.paths):
            delay_ticks = formation.ticks_until(path.start_ticks)
            unplaced = cls(
                id=id,
                x=0,
                y=0,
                radius=tuning.DIAMOND_RADIUS,
                vx=0,
                vy=0,
                warning_ticks=tuning.FORMATION_WARNING_TICKS + delay_ticks,
                bounces=0,
                formation=formation,
                member=member,
                centiticks=delay_ticks * formation.speed_percent,
            )
            if here := unplaced.place_in(0):
                x, y = unplaced.place_in(1) or here
                yield replace(unplaced, x=here[0], y=here[1], vx=x - here[0], vy=y - here[1])
                id = bump(id)

    def place_in(self, ticks: int) -> tuple[int, int] | None:
        """Where that many more ticks of flight take it, or None if its path ends first."""
        formation = self.formation
        paths = formation.paths
        path = paths[self.member % len(paths)]  # a peer's snapshot may hold any member
        place = path.at(self.centiticks + ticks * formation.speed_percent)
        return (tuning.STAGE_WIDTH - place[0], place[1]) if place and formation.mirrored else place

    def warned(self, players: Sequence[Player]) -> Self:
        """One that cannot wake yet flies on harmlessly, so that the formation keeps its shape."""
        if self.warning_ticks > 1:
            return replace(self, warning_ticks=self.warning_ticks - 1)
        if (woken := super().warned(players)).dangerous:
            return woken
        return self.moved(None, players) or self

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        if (place := self.place_in(1)) is None:
            return None
        x, y = place
        return replace(
            self,
            x=x,
            y=y,
            vx=clamp(x - self.x, -tuning.MAX_SPEED, tuning.MAX_SPEED),
            vy=clamp(y - self.y, -tuning.MAX_SPEED, tuning.MAX_SPEED),
            centiticks=self.centiticks + self.formation.speed_percent,
        )

    def struck(self, impact: Impact) -> Self | None:
        """Breaking one opens a gap for the whole team. A shield only shelters its bearer."""
        return self if impact.powerup is Powerup.SHIELD else None
