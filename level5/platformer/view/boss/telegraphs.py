"""The marks that show what a boss is about to do, and where. None of them hurts."""

import cmath
import math

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Act, Attack, Boss
from level5.platformer.rules.boss.movement import landing_height
from level5.platformer.view import hud, shapes
from level5.platformer.view.boss import special_telegraphs
from level5.platformer.view.model import ViewModel
from level5.platformer.view.shapes import WARNING_TINT
from level5.views import Painter, palette

_CEILING = tuning.CEILING_Y // tuning.PX
_FAN_DEGREES = (-30, 0, 30)
_RING_SHOTS = 12
_STORM_HEIGHT = 14


def draw(paint: Painter, model: ViewModel, boss: Boss, centre: complex, prey: complex) -> None:
    radius, attack = boss.radius / tuning.PX, boss.attack
    match boss.act:
        case Act.CROUCHING | Act.LEAPING:
            _draw_landing(paint, model, boss)
        case Act.VANISHING:
            _draw_arrival(paint, model, complex(boss.goal_x, boss.goal_y) / tuning.PX, radius)
        case Act.WINDING_UP | Act.ATTACKING | Act.CHARGING if not isinstance(attack, Attack):
            special_telegraphs.draw(paint, model, boss, attack, centre)
        case Act.WINDING_UP:
            wound = model.share(boss.act_ticks, tuning.BOSS_WIND_UP_TICKS)
            match attack:
                case Attack.AIMED:
                    for player in model.state.living:
                        shapes.draw_sights(paint, centre, model.middle(player), wound)
                case Attack.SPREAD:
                    for degrees in _FAN_DEGREES:
                        way = cmath.rect(1, cmath.phase(prey - centre) + math.radians(degrees))
                        shapes.draw_chevrons(paint, centre + way * (radius + 12), way, model.clock)
                case Attack.RING:
                    reach = radius + 22 + 30 * (1 - wound) ** 2
                    ring = shapes.circle(centre, reach, _RING_SHOTS, turn=wound / 6)
                    paint.stamp("shot_ghost", ring, tint=WARNING_TINT, alpha=0.3 + wound)
                case Attack.RAIN:
                    _draw_storm(paint, model, centre + 1j * (radius + 22), wound)


def _draw_storm(paint: Painter, model: ViewModel, above: complex, wound: float) -> None:
    shapes.draw_chevrons(paint, above, 1j, model.clock)
    depth = 2 * round((hud.BOSS_ROW_HEIGHT + _STORM_HEIGHT) / 2 * min(1, 3 * wound))
    shapes.draw_running_strip(paint, "storm", _CEILING - depth, _STORM_HEIGHT, model.clock * 30)


def _draw_landing(paint: Painter, model: ViewModel, boss: Boss) -> None:
    x, radius = boss.goal_x / tuning.PX, boss.radius / tuning.PX
    y = landing_height(boss, model.state.terrain) / tuning.PX
    paint.tile("floor_stripes", x - radius, y - 8, 2 * radius, 10)
    paint.sprite("warning", x, y + 12 + 2 * model.pulse)


def _draw_arrival(paint: Painter, model: ViewModel, goal: complex, radius: float) -> None:
    ring = shapes.circle(goal, radius + 8, 20, turn=model.clock / 4)
    paint.stamp("bead", ring, tint=palette.WHITE)
    paint.sprite("warning", goal.real, goal.imag + radius + 22 + 2 * model.pulse)
