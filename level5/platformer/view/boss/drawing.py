"""Draws a boss's parts in a pose. Points are complex numbers, x + yj."""

import cmath
import math
from dataclasses import dataclass
from functools import partial
from typing import Any

from level5.platformer.rules.boss import Movement
from level5.platformer.view.boss.parts import Parts
from level5.views import FEET, Coat, Painter, Sprite, palette, sprite_library

_EYE_COATS = tuple(
    Coat(palette.mix(palette.WHITE, palette.YELLOW, share), palette.SILVER) for share in (0, 0.5, 1)
)
"""By anger."""
_WING_BEAT = (0, 1, 2, 1)
_WING_ROOT = (0.0, 0.4)
_CENTRE = (0.5, 0.5)
_HANGING = (0.5, 1.0)
_LINK_SPACING = 8
_MOST_LINKS = 14
_CREST_SINK = 4
_SWOLLEN = 1.5
_PALLOR = 0.5


@dataclass
class Stance:
    left_hand: complex
    """From the shoulder, as is the other."""
    right_hand: complex
    gaze: complex = 0
    """How far the face is off the middle of the trunk."""
    squash: float = 0
    lift: float = 0
    """How far the trunk is raised on its limbs."""
    gait: float = 0
    """Counts strides, wing beats or flutters."""
    sprung: bool = False
    wincing: bool = False
    roaring: bool = False
    anger: int = 0
    lean: float = 0
    """Degrees that all of him is turned about his middle, anticlockwise."""
    crest_lift: float = 0
    crest_stretch: float = 0
    """The share by which his crest is taller."""
    swollen_hand: int = 0
    """The side of the hand that he is about to use, which is drawn larger, or else 0."""
    missing_hand: int = 0
    """The side of the one that he has thrown."""
    clawing: bool = False
    """Whether the swollen hand points down."""
    dazed: bool = False
    """He is drawn pale, because he does not hurt."""

    def hold_hands(self, right: complex) -> None:
        self.left_hand, self.right_hand = -right.conjugate(), right

    def hold_facing(self, way: int, ahead: complex, behind: complex) -> None:
        """The two hands are given as for one who faces right."""
        if way > 0:
            self.left_hand, self.right_hand = behind, ahead
        else:
            self.left_hand, self.right_hand = -ahead.conjugate(), -behind.conjugate()


def draw(
    paint: Painter,
    body: Parts,
    soles: complex,
    stance: Stance,
    alpha: float = 1,
    blank: bool = False,
) -> None:
    """A `blank` boss is a white silhouette."""
    drawing = _Drawing(paint, body, soles, stance, alpha, blank)
    drawing.draw_limbs()
    drawing.draw_trunk()
    drawing.draw_face()
    drawing.draw_arm(-1, stance.left_hand)
    drawing.draw_arm(1, stance.right_hand)


def draw_head(paint: Painter, body: Parts, soles: complex, stance: Stance) -> None:
    """His portrait: all but the limbs."""
    drawing = _Drawing(paint, body, soles, stance, alpha=1, blank=False)
    drawing.draw_trunk()
    drawing.draw_face()


class _Drawing:
    def __init__(
        self, paint: Painter, body: Parts, soles: complex, stance: Stance, alpha: float, blank: bool
    ) -> None:
        self._body, self._stance = body, stance
        self._sprite = partial(paint.sprite, alpha=alpha, silhouette=blank, coat=body.trim)
        self._frame = paint.drawing
        # Whole units, or the parts would round apart and shimmer against each other.
        self._soles = complex(round(soles.real), round(soles.imag))
        self._base = self._soles + 1j * round(body.hips + stance.lift)
        self._half_width = body.trunk.width * (1 + stance.squash) / 2
        self._height = body.trunk.height * (1 - stance.squash)
        self._middle = self._base + 1j * round(self._height / 2)

    def draw_limbs(self) -> None:
        limb, stance = self._body.limb, self._stance
        for side in (-1, 1):
            foot = self._soles + side * round(self._body.trunk.width * 0.22)
            match self._body.movement:
                case Movement.WALKER:
                    swing = side * cmath.exp(-1j * math.tau * stance.gait) if stance.gait else 0j
                    step = complex(5 * swing.real, 6 * max(0, swing.imag))
                    self._part(limb, foot + step, FEET, flip=side < 0)
                case Movement.HOPPER:
                    self._part(limb, foot, FEET, frame=stance.sprung, flip=side < 0)
                case Movement.FLYER:
                    root = self._middle + side * (self._half_width - 10) + 8j
                    frame = _WING_BEAT[int(stance.gait * len(_WING_BEAT)) % len(_WING_BEAT)]
                    anchor = (_WING_ROOT[0] + (side < 0), _WING_ROOT[1])
                    self._part(limb, root, anchor, frame=frame, flip=side < 0)
                    if side > 0:
                        self._part("boss_tail", self._base + 6 + 2j, _HANGING, frame=frame > 0)
                case Movement.TELEPORTER if side > 0:
                    hem, frame = self._base - 1j * self._body.hips, int(stance.gait * 3)
                    self._part(limb, hem, FEET, frame=frame, squash=stance.squash)

    def draw_trunk(self) -> None:
        body, base = self._body, self._base
        crown = base + 1j * (self._height - _CREST_SINK + self._stance.crest_lift)
        # Scale and squash together make it taller, and no wider.
        grown = self._stance.crest_stretch / 2
        taller = {"scale": 1 + grown, "squash": -grown / (1 + grown)}
        self._part(body.crest, crown, FEET, frame=self._frame, **taller)
        self._part(body.trunk, base, FEET, squash=self._stance.squash)

    def draw_face(self) -> None:
        body, stance = self._body, self._stance
        nose = self._middle + complex(round(stance.gaze.real), round(stance.gaze.imag))
        self._part(body.mouth, nose - 1j, _HANGING, frame=stance.roaring)
        self._part(body.eyes, nose + 1j, FEET, frame=stance.wincing, coat=_EYE_COATS[stance.anger])
        corner = complex(self._half_width - 10, self._height / 2 - 5)
        if stance.anger >= 1:
            self._part("boss_vein", self._middle + corner + 2j * (self._frame == 0))
        if stance.anger >= 2:
            self._part("boss_plaster", self._middle - corner - 2 + 4j)

    def draw_arm(self, side: int, reach: complex) -> None:
        shoulder = self._middle + side * (self._half_width - 5) - 2j
        links = min(max(1, int(abs(reach) / _LINK_SPACING)), _MOST_LINKS)
        for link in range(links):
            self._part("boss_link", shoulder + reach * link / links)
        if side == self._stance.missing_hand:
            return
        is_swollen = side == self._stance.swollen_hand
        pointing = -1j if is_swollen and self._stance.clawing else reach
        # In quarter turns, or eighths for a large one: at other angles its cells would break up.
        step, scale = (45, _SWOLLEN) if is_swollen else (90, 1)
        angle = step * round(math.degrees(cmath.phase(side * pointing)) / step)
        self._part(self._body.hand, shoulder + reach, flip=side < 0, angle=angle, scale=scale)

    def _part(
        self, art: str | Sprite, at: complex, anchor: tuple[float, float] = _CENTRE, **look: Any
    ) -> None:
        if lean := round(self._stance.lean):
            # A sprite turns about its own middle, so that is what has to go round his.
            size = sprite_library()[art] if isinstance(art, str) else art
            scale, squash = look.get("scale", 1), look.get("squash", 0)
            across, up = size.width * (1 + squash), size.height * (1 - squash)
            at += scale * complex((0.5 - anchor[0]) * across, (0.5 - anchor[1]) * up)
            at = self._middle + (at - self._middle) * cmath.rect(1, math.radians(lean))
            anchor, look["angle"] = _CENTRE, look.get("angle", 0) + lean
        self._sprite(art, at.real, at.imag, anchor=anchor, **look)
        if self._stance.dazed:
            look |= {"silhouette": True, "tint": palette.MIST, "alpha": _PALLOR}
            self._sprite(art, at.real, at.imag, anchor=anchor, **look)
