"""Builds scenes by hand, and records what a view makes of them."""

from msgspec.structs import replace

from level5.party.game import Setup
from level5.platformer import GAME
from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Act, Boss, design
from level5.platformer.rules.state import Phase
from level5.platformer.view import PlatformerView
from level5.ui.game_view import Character, Scene
from level5.ui.input.controls import KEYBOARD
from tests.support.recorder import Recorder
from tests.support.stages import lend

FRAME = 1 / 60


def state(seats=(0,), level=1, **changes):
    """A match well into play."""
    start = GAME.initial(Setup(1, seats, GAME.options_type(level=level)))
    return replace(start, **{"phase": Phase.PLAY, "phase_ticks": 200, **changes})


def with_player(state, **changes):
    """Change the first player. `x` and `y` are in canvas units."""
    changes = {key: tuning.px(v) if key in "xy" else v for key, v in changes.items()}
    return replace(state, players=(replace(state.players[0], **changes), *state.players[1:]))


def fight(seats=(0,), **changes):
    """A boss fight, with the boss standing on the floor."""
    start = state(seats, level=5)
    plan = replace(design.generate(1, 1), **changes.pop("design", {}))
    floor = tuning.FLOOR_Y + tuning.BOSS_RADII[plan.size]
    boss = Boss(plan, tuning.px(500), floor, 90, 90, act=Act.ROAMING)
    return replace(start, boss=replace(boss, **changes), bosses=(plan.name,))


def scene(predicted, previous=None, sealed=None, blend=1.0, cues=(), name="P{}", away=False):
    characters = {
        player.seat: Character(name.format(player.seat), player.seat, player.seat == 0, away)
        for player in predicted.players
    }
    return Scene(sealed or predicted, previous or predicted, predicted, blend, characters, cues)


class Watcher(Recorder):
    """A view, with the painter and the audio that it uses."""

    def __init__(self):
        super().__init__()
        self.sounds, self.places = [], []
        self.song = None
        self.last_used = KEYBOARD
        self.view = PlatformerView(lend(self, self))

    def prompt(self, action, device=None):
        return f"<{action.value}>" if device is None else f"<{action.value} {device.number}>"

    def show(self, scene, seconds=FRAME):
        self.drawn = []
        self.begin(0)
        self.view.update(scene, seconds)
        self.view.draw(self)
        return self

    def follow(self, stage, ticks=1, buttons=0):
        """Show each tick of a hand-built stage, with its cues."""
        for _ in range(ticks):
            before, heard = stage.state, len(stage.cues)
            stage.run(1, buttons)
            self.show(scene(stage.state, before, cues=stage.cues[heard:]))
        return self

    @property
    def words(self):
        return [text.text for text in self.texts]

    @property
    def names(self):
        return {name for name, _ in self.drawn}

    def sprites_named(self, prefix):
        return [options for name, options in self.drawn if name.startswith(prefix)]

    def play(self, name, volume=1.0, pitch=1.0, x=None):
        self.sounds.append((name, volume))
        self.places.append(x)

    def music(self, name):
        self.song = name

    def sprite(self, art, x, y, **options):
        self.drawn.append((getattr(art, "name", art), {"x": x, "y": y, **options}))
        super().sprite(art, x, y, **options)

    def stamp(self, name, centres, **options):
        self.drawn += [(name, {"x": x, "y": y, **options}) for x, y in centres]
        super().stamp(name, centres, **options)

    def tile(self, name, *box, **options):
        self.drawn.append((name, {"box": box, **options}))
        super().tile(name, *box, **options)
