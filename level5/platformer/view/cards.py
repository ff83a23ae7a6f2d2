"""The two cards that cross the stage before play: a cycle's roll, and a boss's name."""

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Attack, Design, Movement
from level5.platformer.rules.level import Level
from level5.platformer.rules.roll import Obstacle
from level5.platformer.view import things
from level5.platformer.view.lettering import draw_title
from level5.views import WIDTH, Coat, Colour, Painter, palette
from netcode import TICKS_PER_SECOND

_SLIDE_SECONDS = 0.2
_DEAL_SECONDS = 0.22
_TEETH_HEIGHT = 8
_COLUMN_WIDTH = 148
_OBSTACLES = {
    Obstacle.SPIKES: ("Spikes", "They scuttle: hop over"),
    Obstacle.BEAMS: ("Light beams", "Harmless until solid red"),
    Obstacle.BOUNDERS: ("Bounding balls", "Run under them"),
    Obstacle.ZIGZAGS: ("Zigzags", "They ricochet"),
    Obstacle.CHASERS: ("Chasers", "They follow you"),
    Obstacle.SHARDS: ("Shard rain", "Get under a platform"),
}
_ICONS = {Obstacle.SPIKES: "spike", Obstacle.ZIGZAGS: "zigzag", Obstacle.CHASERS: "chaser"}
_MOVEMENTS = {
    Movement.WALKER: "Stomps about",
    Movement.HOPPER: "Leaps at you",
    Movement.FLYER: "Flies",
    Movement.TELEPORTER: "Teleports",
}
_ATTACKS = {
    Attack.AIMED: "aimed shots",
    Attack.SPREAD: "spread bursts",
    Attack.RING: "rings",
    Attack.RAIN: "rain",
}


def draw_roll(paint: Painter, level: Level, age: float) -> None:
    roll = level.roll
    with paint.shifted(_slide(age, tuning.CARD_TICKS), 0):
        _draw_band(paint, 150, 142, palette.GOLD)
        draw_title(paint, f"CYCLE {level.cycle}", 254, palette.YELLOW, age)
        paint.text(f"Speed {roll.speed_percent}%", WIDTH / 2, 226, scale=2, align="centre")
        for index, obstacle in enumerate(roll.obstacles):
            if age > _DEAL_SECONDS * (index + 1):
                x = WIDTH / 2 + (index - (len(roll.obstacles) - 1) / 2) * _COLUMN_WIDTH
                name, tip = _OBSTACLES[obstacle]
                paint.panel(
                    x - _COLUMN_WIDTH // 2 + 3, 154, _COLUMN_WIDTH - 6, 64, fill=palette.DUSK
                )
                _draw_icon(paint, obstacle, x, 199, age)
                paint.text(name, x, 174, palette.YELLOW, align="centre")
                paint.text(tip, x, 162, palette.SILVER, align="centre")


def draw_name(paint: Painter, boss: Design, age: float) -> None:
    name, _, title = boss.name.partition(" ")
    habits = f"{_MOVEMENTS[boss.movement]} · {', '.join(_ATTACKS[a] for a in boss.attacks)}"
    with paint.shifted(_slide(age, tuning.BOSS_READY_TICKS), 0):
        _draw_band(paint, 220, 92, palette.HAZARD)
        draw_title(paint, name.upper(), 274, palette.RED, age)
        paint.text(title, WIDTH / 2, 253, scale=2, align="centre")
        paint.text(habits, WIDTH / 2, 238, palette.MIST, align="centre")
        advice = "Send his shots back with a sword or a shield!"
        paint.text(advice, WIDTH / 2, 226, palette.GREEN, align="centre")
        for x in (96, WIDTH - 96):
            paint.sprite("boss_skull", x, 266, scale=4)


def _slide(age: float, ticks: int) -> float:
    """In from the right, and out to the left before its phase ends."""
    coming = max(0, 1 - age / _SLIDE_SECONDS)
    going = max(0, 1 - (ticks / TICKS_PER_SECOND - age) / _SLIDE_SECONDS)
    return WIDTH * (coming**2 - going**2)


def _draw_band(paint: Painter, bottom: int, height: int, edge: Colour) -> None:
    coat = Coat(edge, edge)
    paint.rect(0, bottom, WIDTH, height, palette.INK)
    paint.tile("card_top", 0, bottom + height, WIDTH, _TEETH_HEIGHT, coat=coat)
    paint.tile("card_bottom", 0, bottom - _TEETH_HEIGHT, WIDTH, _TEETH_HEIGHT, coat=coat)


def _draw_icon(paint: Painter, obstacle: Obstacle, x: float, y: float, age: float) -> None:
    match obstacle:
        case Obstacle.BEAMS:
            paint.tile("beam_across", x - 30, y - 12, 60, 24, scroll=(age * 40, 0))
        case Obstacle.BOUNDERS:
            things.draw_ball(paint, x, y, radius=12, way=1, turns=-age / 2, banded=True)
        case Obstacle.SHARDS:
            for offset in (-16, 0, 16):
                paint.sprite("shard_falling", x + offset, y + offset / 8, angle=-90)
        case _:
            paint.sprite(_ICONS[obstacle], x, y, frame=int(age * 6))
