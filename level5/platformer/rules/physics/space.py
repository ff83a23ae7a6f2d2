"""Building the Space of a layout: the stage, its platforms, and a pool of bodies."""

import math
from collections.abc import Sequence
from typing import Final

import pymunk

from level5.party import SEATS
from level5.platformer.rules import tuning
from level5.platformer.rules.level import Kind, Platform
from level5.platformer.rules.physics import filters
from level5.platformer.rules.physics.records import BossBody

SLOP: Final = tuning.px(1 / 8)
_SKIN: Final = SLOP // 2
"""Static shapes are this much too big: a body at rest is then in contact, yet not pushed out."""
_MARGIN: Final = tuning.px(64)
CELL: Final = tuning.px(64)
_CELLS: Final = 200
_HUGE_MASS: Final = 1e12
_STILL: Final = (Kind.FIXED, Kind.REFUGE, Kind.CRUMBLING, Kind.SPRING)

BOX: Final = 0
POOL: Final = (BOX,) * SEATS + tuple(
    sorted(tuning.BALL_RADII * tuning.BALLS_PER_RADIUS + tuning.BOSS_RADII)
)
"""The radius of the body in each slot. A layout's crates and moving platforms come after these."""


class Scene:
    def __init__(self, layout: tuple[Platform, ...], crates: int) -> None:
        self.space = space = pymunk.Space()
        space.use_spatial_hash(CELL, _CELLS)
        space.collision_slop = SLOP
        space.collision_bias = 0.5

        left, right = -2 * _MARGIN, tuning.STAGE_WIDTH + 2 * _MARGIN
        bottom, top, ground = tuning.FLOOR_Y, tuning.CEILING_Y, space.static_body
        self._add_block(ground, (left, bottom - _MARGIN, right, bottom), filters.EDGES)
        self._add_block(ground, (left, top, right, top + _MARGIN), filters.EDGES)
        self._add_block(ground, (-_MARGIN, bottom - _MARGIN, 0, top + _MARGIN), filters.WALL)
        self._add_block(
            ground, (tuning.STAGE_WIDTH, bottom - _MARGIN, right, top + _MARGIN), filters.WALL
        )

        self._shapes = [self._add_body(radius) for radius in POOL]
        self._shapes += [self._add_crate() for _ in range(crates)]
        self._masks = [-1] * len(self._shapes)
        self._categories = [shape.filter.categories for shape in self._shapes]
        bodies = [shape.body for shape in self._shapes]
        self.movers: dict[int, int] = {}
        """By a moving platform's index, its slot."""
        for index, platform in enumerate(layout):
            if (
                body := self._add_platform(platform, filters.FIRST_PLATFORM << index)
            ) is not ground:
                self.movers[index] = len(bodies)
                bodies.append(body)
        self._tumbling: set[int] = set()
        self.bodies = (*bodies, ground)
        """By slot."""

    def let_tumble(self, slot: int, boss: BossBody) -> None:
        if boss.tumbles != (slot in self._tumbling):
            self._tumbling ^= {slot}
            shape, moment = self._shapes[slot], tuning.BOSS_MASS * boss.radius**2 * 2 / 3
            shape.body.moment, shape.friction = (moment, 1) if boss.tumbles else (math.inf, 0)

    def set_masks(self, masks: list[int]) -> None:
        if masks == self._masks:
            return
        for slot, (old, new) in enumerate(zip(self._masks, masks, strict=True)):
            if new != old:
                self._shapes[slot].filter = pymunk.ShapeFilter(0, self._categories[slot], new)
        self._masks = masks

    def _add_block(self, body: pymunk.Body, box: Sequence[int], category: int) -> pymunk.Shape:
        left, bottom, right, top = box
        bounds = pymunk.BB(left - _SKIN, bottom - _SKIN, right + _SKIN, top + _SKIN)
        shape = pymunk.Poly.create_box_bb(body, bounds)
        shape.friction = 1
        shape.elasticity = tuning.GROUND_BOUNCE_PERCENT / 100
        shape.filter = pymunk.ShapeFilter(0, category, filters.LOOSE)
        self.space.add(shape)
        return shape

    def _add_platform(self, p: Platform, category: int) -> pymunk.Body:
        """A moving one's position is the middle of its top."""
        depth, half = tuning.PLATFORM_THICKNESS, (p.right - p.left) // 2
        if p.kind in _STILL:
            body, box = self.space.static_body, (p.left, p.y - depth, p.right, p.y)
        else:
            turns = p.kind is Kind.SEESAW
            body = pymunk.Body(_HUGE_MASS, tuning.SEESAW_MASS * half**2 / 3 if turns else math.inf)
            box = (-half, -depth, half, 0)
            self.space.add(body)
        shape = self._add_block(body, box, category)
        if p.kind is Kind.SPRING:
            shape.elasticity = tuning.SPRING_BOUNCE_PERCENT / 100
        return body

    def _add_body(self, radius: int) -> pymunk.Shape:
        shape: pymunk.Shape
        if radius == BOX:
            body, category = pymunk.Body(1, math.inf), filters.PLAYER
            size = (2 * tuning.PLAYER_HALF_WIDTH, tuning.PLAYER_HEIGHT)
            shape = pymunk.Poly.create_box(body, size)
        elif radius in tuning.BOSS_RADII:
            body, category = pymunk.Body(tuning.BOSS_MASS, math.inf), filters.BOSS
            shape = pymunk.Poly.create_box(body, (2 * radius, 2 * radius))
            shape.elasticity = 1
        else:
            body, category = pymunk.Body(1, radius * radius / 2), filters.BALL
            shape = pymunk.Circle(body, radius)
            shape.friction = tuning.BALL_FRICTION_PERCENT / 100
            shape.elasticity = tuning.BALL_BOUNCE_PERCENT / 100
        shape.filter = pymunk.ShapeFilter(0, category)
        self.space.add(body, shape)
        return shape

    def _add_crate(self) -> pymunk.Shape:
        body = pymunk.Body(tuning.CRATE_MASS, math.inf)
        shape = pymunk.Poly.create_box(body, (tuning.CRATE_SIZE + _SKIN,) * 2)
        shape.friction = tuning.CRATE_FRICTION_PERCENT / 100
        shape.elasticity = tuning.CRATE_BOUNCE_PERCENT / 100
        shape.filter = pymunk.ShapeFilter(0, filters.CRATE)
        self.space.add(body, shape)
        return shape
