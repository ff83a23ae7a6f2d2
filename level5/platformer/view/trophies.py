"""A beaten boss, for the gallery."""

import math
from collections.abc import Mapping
from functools import lru_cache

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Act, notation
from level5.platformer.rules.state import State
from level5.platformer.view.boss import drawing
from level5.platformer.view.boss.parts import Parts, parts_of
from level5.views import Painter, Trophy


def won(state: State) -> Trophy | None:
    """Its options are one fight with him, in the arena of the same seed and cycle."""
    if not (boss := state.boss) or boss.act is not Act.DYING:
        return None
    design, cycle = boss.design, state.level.cycle
    options = {
        "foe": notation.write(design),
        "level": str(tuning.LEVELS_PER_CYCLE),
        "cycle": str(cycle),
        "levels": "1",
        "seed": str(state.seed),
    }
    hat = parts_of(design).crest.removeprefix("boss_crest_")
    return Trophy(design.name, options, hat, f"A {design.movement.value} of cycle {cycle}")


def draw(paint: Painter, options: Mapping[str, str], x: float, y: float, is_chosen: bool) -> None:
    """He sulks, and rages when he is looked at."""
    if not (body := _parts(options.get("foe", ""))):
        return
    beat = paint.seconds * is_chosen
    stance = drawing.Stance(0, 0, gait=beat, wincing=not is_chosen, roaring=beat % 1.6 > 1)
    stance.hold_hands(complex(8, 4 + 6 * math.sin(5 * beat) if is_chosen else -12))
    drawing.draw(paint, body, complex(x, y), stance)


@lru_cache(maxsize=32)
def _parts(foe: str) -> Parts | None:
    return parts_of(notation.read(foe)) if foe else None
