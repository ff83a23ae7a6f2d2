"""What every layer of one frame draws from."""

from dataclasses import dataclass

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Boss
from level5.platformer.rules.player import Ghost, Player
from level5.platformer.rules.state import State
from level5.platformer.view.interpolation import Interpolation
from level5.views import Character, Scene
from netcode import TICKS_PER_SECOND

FLASHES_PER_SECOND = 2.5


@dataclass(frozen=True)
class ViewModel:
    scene: Scene[State]
    interpolation: Interpolation
    clock: float
    """Seconds of animation. It stands still while the game is paused."""

    @property
    def state(self) -> State:
        return self.scene.predicted

    def seconds(self, ticks: int) -> float:
        """Read a rising counter of the predicted state at this frame, between two ticks."""
        return max(0.0, ticks - 1 + self.scene.blend) / TICKS_PER_SECOND

    @property
    def pulse(self) -> bool:
        """On and off. All that flashes shares this clock, so that flashes never add up."""
        return not self.scene.is_calm and self.clock * FLASHES_PER_SECOND % 1 < 0.5

    @property
    def boss(self) -> Boss | None:
        """He stays until his bursting is sealed, because that is when its cue comes."""
        return self.state.boss or self.scene.sealed.boss

    def share(self, ticks: int, of_ticks: int) -> float:
        """How far a rising counter has got, from 0 to 1."""
        return min(1.0, self.seconds(ticks) * TICKS_PER_SECOND / of_ticks)

    def cast(self) -> list[tuple[Player, Character]]:
        """Everyone seated, in order of seat, the dead included."""
        characters = self.scene.characters
        return [(p, characters[p.seat]) for p in self.state.players if p.seat in characters]

    def middle(self, player: Player) -> complex:
        return (
            complex(*self.interpolation.feet(player))
            + 1j * (player.middle_y - player.y) / tuning.PX
        )

    def on_stage(self, player: Player) -> bool:
        """Whether to show a player as alive. A rollback may undo a death until it is sealed."""
        sealed = self.scene.sealed.player(player.seat)
        return sealed is not None and sealed.alive

    def fallen(self, player: Player) -> bool:
        """Whether to show a player lying where a teammate can revive them."""
        sealed = self.scene.sealed.player(player.seat)
        return sealed is not None and sealed.revivable

    def ghost(self, player: Player) -> Ghost | None:
        """The ghost to show for a player, from a sealed death until a sealed comeback."""
        sealed = self.scene.sealed.player(player.seat)
        return (player.ghost or sealed.ghost) if sealed and sealed.ghost else None

    def hit_points(self, player: Player) -> int:
        return max(1, player.hit_points) if self.on_stage(player) else 0
