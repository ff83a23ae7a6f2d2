"""The characters, and what floats over their heads."""

from collections.abc import Mapping

from level5.platformer.rules import tuning
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase
from level5.platformer.view.moment import FLASHES_PER_SECOND, Moment
from level5.ui import font, palette
from level5.ui.characters import FULL_HEIGHT, Pose, draw_character
from level5.ui.game_view import Character
from level5.ui.painter import WIDTH, Painter

_HURT_TICKS = tuning.seconds(0.4)
_NAME_TICKS = tuning.seconds(1)
"""How long name tags outlast "get ready"."""
_TAG_WIDTH = 110
_HIGHEST_TAG = tuning.CEILING_Y // tuning.PX - font.ASCENT
_DOT_SPACING = 9


def draw(paint: Painter, moment: Moment, squashes: Mapping[int, float]) -> None:
    # Local players go last, so that nobody loses their own character in a crowd.
    for player, character in sorted(moment.cast(), key=lambda pair: pair[1].local):
        if moment.on_stage(player):
            draw_character(
                paint,
                character.colour,
                *moment.motion.feet(player),
                _pose(moment, player),
                flip=player.facing < 0,
                squash=squashes.get(player.seat, 0.0),
                alpha=_opacity(moment, player, character),
                seconds=moment.clock,
            )


def draw_tags(paint: Painter, moment: Moment) -> None:
    state = moment.state
    naming = state.phase is Phase.READY or (
        state.phase is Phase.PLAY and state.phase_ticks < _NAME_TICKS
    )
    taken: list[tuple[float, float, float]] = []
    for player, character in sorted(moment.cast(), key=lambda pair: not pair[1].local):
        if not moment.on_stage(player):
            continue
        x, feet = moment.motion.feet(player)
        y = min(feet + FULL_HEIGHT + 5, _HIGHEST_TAG)
        if player.shows_hit_points:
            draw_hit_points(paint, moment.hit_points(player), x - _DOT_SPACING, y)
            y += 8
        elif character.local and naming:
            coat = palette.PLAYER_COATS[character.colour]
            paint.sprite("you_marker", x, y + 1 + moment.pulse, coat=coat)
            y += 9
        if character.away or naming:
            _draw_name(paint, character, x, y, taken)


def draw_hit_points(paint: Painter, hit_points: int, x: float, y: float) -> None:
    """Draw a row of dots, the first centred on (x, y)."""
    for point in range(tuning.HIT_POINTS):
        paint.sprite("hit_point", x + point * _DOT_SPACING, y, frame=point >= hit_points)


def _pose(moment: Moment, player: Player) -> Pose:
    if not player.alive or player.since_hit_ticks < _HURT_TICKS:
        return Pose.HURT
    if not player.grounded:
        return Pose.RISING if player.vy > 0 else Pose.FALLING
    if player.vx:
        return Pose.RUNNING
    sealed = moment.scene.sealed
    return Pose.CHEERING if sealed.phase is Phase.CLEARED or sealed.won else Pose.STANDING


def _opacity(moment: Moment, player: Player, character: Character) -> float:
    # Counted from the hit, not by the shared pulse: the hurt face must show at once.
    blink = moment.seconds(player.since_hit_ticks) * FLASHES_PER_SECOND % 1 >= 0.5
    return 0.4 if character.away or (player.safe and blink) else 1.0


def _draw_name(
    paint: Painter,
    character: Character,
    x: float,
    y: float,
    taken: list[tuple[float, float, float]],
) -> None:
    """Draw a tag at the first free height. `taken` has the left, right and y of those so far."""
    text = "reconnecting…" if character.away else font.truncate(character.name, _TAG_WIDTH)
    width = font.measure(text)
    left = min(max(x - width / 2, 3), WIDTH - 3 - width)
    right = left + width
    y = min(y, _HIGHEST_TAG)
    step = font.LINE_HEIGHT if y + 5 * font.LINE_HEIGHT < _HIGHEST_TAG else -font.LINE_HEIGHT
    while any(
        left - 4 < end and start < right + 4 and abs(y - height) < font.LINE_HEIGHT
        for start, end, height in taken
    ):
        y += step
    taken.append((left, right, y))
    paint.rect(left - 2, y - font.DESCENT, width + 4, font.LINE_HEIGHT, palette.INK)
    paint.text(text, left, y, palette.PLAYER_COLOURS[character.colour])
