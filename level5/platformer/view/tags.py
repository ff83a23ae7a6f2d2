"""What floats over the characters' heads: health, meters, names, and what Use would do."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from level5.platformer.rules import tuning
from level5.platformer.rules.intent import Intent, Verb, intent
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase
from level5.platformer.view import gear, ghosts, shapes
from level5.platformer.view.model import ViewModel
from level5.views import WIDTH, Character, Painter, draw_key, key_width, measure, palette, truncate

Phrase: TypeAlias = Sequence[tuple[str, palette.Colour]]
"""Words, each with its colour."""

_NAME_TICKS = tuning.seconds(1)
"""How long name tags outlast "get ready", unless they would hide a boss."""
_TAG_WIDTH = 110
_HIGHEST_TAG = tuning.CEILING_Y // tuning.PX - 10
_ABOVE_THE_HAT = 41
_DOT_SPACING = 9
_ROW = 12
_KEY_ROW = 16
_SPACE = 4
_PROMPTED_CASTS = 3
_VERBS = {
    Verb.REVIVE: "Hold to revive",
    Verb.SWING: "Swing",
    Verb.BLOCK: "Hold to block",
    Verb.SHOOT: "Shoot",
    Verb.BLAST: "Blast",
    Verb.SHOVE: "Shove",
    Verb.DASH: "Dash",
}


def words_for(use: Intent, player: Player) -> str:
    if use.loot:
        return f"{'Swap for' if player.gear.powerup else 'Take'} {use.loot.powerup.value}"
    return _VERBS[use.verb]


def draw(
    paint: Painter, model: ViewModel, labels: "Labels", use_key_of: Callable[[int], str]
) -> None:
    state = model.state
    lingering = state.phase_ticks < _NAME_TICKS and not state.level.has_boss
    naming = state.phase in (Phase.READY, Phase.VOTE) or (state.phase is Phase.PLAY and lingering)
    for player, character in sorted(model.cast(), key=lambda pair: not pair[1].local):
        x, feet = model.interpolation.feet(player)
        y = min(feet + _ABOVE_THE_HAT, _HIGHEST_TAG)
        use_key = use_key_of(player.seat) if character.local else ""
        is_new_to_it = use_key and player.stats.freezes + player.stats.haunts < _PROMPTED_CASTS
        if is_new_to_it and (ghost := model.ghost(player)) and ghosts.aim(model, ghost):
            across, up = model.interpolation.ghost(player)
            verb = "Haunt" if state.versus else "Freeze"
            labels.draw_prompt(use_key, verb, across, up + _ABOVE_THE_HAT - 4)
        if model.on_stage(player):
            y = _draw_vitals(paint, model, player, character, x, y, naming)
            use = intent(state, player) if use_key else None
            is_in_flight = use and use.loot and use.loot.thrown_by is not None
            if use and use.verb in (Verb.PICK_UP, Verb.REVIVE) and not is_in_flight:
                labels.draw_prompt(use_key, words_for(use, player), x, y + 4)
            if character.away or naming:
                name = "Away" if character.away else character.name
                labels.draw(name, x, y, palette.PLAYER_COLOURS[character.colour])
        elif model.fallen(player) and player.revive_ticks:
            share = player.revive_ticks / tuning.REVIVE_TICKS
            shapes.draw_meter(paint, x, feet - 7, share, palette.GREEN)
        elif model.fallen(player):
            labels.draw("Help!", x, y - 4, palette.PLAYER_COLOURS[character.colour])


def draw_hit_points(paint: Painter, hit_points: int, full: int, x: float, y: float) -> None:
    """Draw a row of dots, the first centred on (x, y)."""
    for point in range(full):
        paint.sprite("hit_point", x + point * _DOT_SPACING, y, frame=point >= hit_points)


def _draw_vitals(
    paint: Painter,
    model: ViewModel,
    player: Player,
    character: Character,
    x: float,
    y: float,
    naming: bool,
) -> float:
    """Return the height at which there is room again."""
    if meter := gear.meter(player.gear):
        shapes.draw_meter(paint, x, y - 2, *meter)
        y += 7
    if player.shows_hit_points:
        full = model.state.full_hit_points
        draw_hit_points(paint, model.hit_points(player), full, x - _DOT_SPACING * (full - 1) / 2, y)
        return y + 8
    if character.local and naming:
        coat = palette.PLAYER_COATS[character.colour]
        paint.sprite("you_marker", x, y + 1 + model.pulse, coat=coat)
        return y + 9
    return y


class Labels:
    """Puts each label of a frame at the first height where it covers no other."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._taken: list[tuple[float, float, float, int]] = []

    def draw(self, text: str, x: float, y: float, colour: palette.Colour) -> None:
        self.draw_phrase([(truncate(text, _TAG_WIDTH), colour)], x, y)

    def draw_phrase(self, phrase: Phrase, x: float, y: float) -> None:
        width = sum(measure(word) + _SPACE for word, _ in phrase) - _SPACE
        left, y = self._place(x, y, width, _ROW)
        self._paint.rect(left - 2, y - 2, width + 4, _ROW, palette.INK)
        for word, colour in phrase:
            left += self._paint.text(word, left, y, colour) + _SPACE

    def draw_prompt(self, key: str, words: str, x: float, y: float) -> None:
        cap = key_width(key) + 4
        width = cap + measure(words)
        left, y = self._place(x, y, width, _KEY_ROW)
        self._paint.rect(left + 2, y - 3, width + 1, _ROW + 1, palette.INK)
        draw_key(self._paint, key, left, y)
        self._paint.text(words, left + cap, y)

    def _place(self, x: float, y: float, width: int, row: int) -> tuple[float, float]:
        left = min(max(x - width / 2, 3), WIDTH - 3 - width)
        right, y = left + width, min(y, _HIGHEST_TAG)
        step = 4 if y + 5 * (_ROW + _KEY_ROW) < _HIGHEST_TAG else -4
        while any(
            left - 4 < end and start < right + 4 and abs(y - height) < max(row, other_row)
            for start, end, height, other_row in self._taken
        ):
            y += step
        self._taken.append((left, right, y, row))
        return left, y
