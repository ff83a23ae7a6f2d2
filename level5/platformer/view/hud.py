"""The bar along the top. Everything has a fixed place."""

import math

from level5.party import SEATS
from level5.platformer.rules import tuning
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.level import Level
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase
from level5.platformer.view import ghosts, shapes
from level5.platformer.view.advice import back_next, is_last_level
from level5.platformer.view.model import ViewModel
from level5.platformer.view.tags import draw_hit_points
from level5.views import HEIGHT, WIDTH, Character, Painter, palette, truncate
from netcode import TICKS_PER_SECOND

BOSS_ROW_HEIGHT = 12
BOSS_ROW_BOTTOM = tuning.CEILING_Y // tuning.PX - BOSS_ROW_HEIGHT
"""A boss's name and bar cover the top of the stage, so warnings keep below this."""

_BOTTOM = tuning.CEILING_Y // tuning.PX
_UPPER_ROW = _BOTTOM + 15
_LOWER_ROW = _BOTTOM + 5
_TIMER_RIGHT = 84
_SEATS_LEFT = 95
_SEAT_WIDTH = (WIDTH - _SEATS_LEFT) // SEATS
_POWERUP_LEFT = 57
_SCORE_WIDTH = 28


def draw(paint: Painter, model: ViewModel) -> None:
    level, ticks_left = model.state.level, model.state.ticks_left
    seconds = math.ceil(ticks_left / TICKS_PER_SECOND)
    bar = round(WIDTH * ticks_left / level.duration_ticks)
    paint.cached(_draw_level, level, *((0, 0) if level.has_boss else (seconds, bar)))
    for player, character in model.cast():
        _draw_seat(paint, model, player, character)


def _is_over(model: ViewModel) -> bool:
    return model.scene.sealed.phase is Phase.OVER


def _draw_level(paint: Painter, level: Level, seconds: int, bar_width: int) -> None:
    paint.rect(0, _BOTTOM, WIDTH, HEIGHT - _BOTTOM, palette.INK)
    if level.is_arena:
        title, line = "VERSUS", f"Round {level.number}"
    else:
        title, line = f"LEVEL {level.in_cycle}", f"Cycle {level.cycle}"
    paint.text(title, 5, _UPPER_ROW, palette.YELLOW)
    paint.text(line, 5, _LOWER_ROW, palette.MIST)
    paint.rect(0, _BOTTOM, WIDTH, 2, palette.DUSK)
    if level.has_boss:
        paint.sprite("boss_skull", _TIMER_RIGHT, _LOWER_ROW - 1, anchor=(1, 0), scale=2)
        return
    ending = palette.RED if level.is_arena else palette.GREEN
    colour = ending if seconds <= tuning.COUNTDOWN_SECONDS else palette.WHITE
    paint.text(f"{seconds:02}", _TIMER_RIGHT, _LOWER_ROW + 1, colour, scale=2, align="right")
    paint.rect(0, _BOTTOM, bar_width, 2, colour)


def _draw_seat(paint: Painter, model: ViewModel, player: Player, character: Character) -> None:
    left = _SEATS_LEFT + player.seat * _SEAT_WIDTH
    alive = model.on_stage(player)
    versus, sealed = model.state.versus, model.scene.sealed.player(player.seat)
    score = sealed.stats.rounds_won if versus and sealed else None
    paint.cached(_draw_name, left, character, alive or bool(model.ghost(player)), score)
    if character.away:
        paint.text("Away", left + 15, _LOWER_ROW, palette.SILVER)
    elif alive or _is_over(model):
        health = model.hit_points(player), model.state.full_hit_points
        paint.cached(_draw_vitals, left, health, player.gear.powerup)
    elif ghost := model.ghost(player):
        if versus:
            paint.text("Haunts", left + 15, _LOWER_ROW, palette.SILVER)
        else:
            ghosts.draw_wisp_count(paint, ghost.wisps, character.colour, left + 18, _LOWER_ROW + 3)
            alpha = 0.4 if ghost.cooldown_ticks else 1
            paint.sprite("snowflake", left + _POWERUP_LEFT, _LOWER_ROW + 3, alpha=alpha)
        colour = palette.MIST if ghost.cooldown_ticks else palette.BLUE
        meter = left + _POWERUP_LEFT + 20, _LOWER_ROW + 2
        shapes.draw_meter(paint, *meter, ghosts.readiness(model, ghost), colour)
    elif model.fallen(player):
        paint.text("Needs reviving", left + 15, _LOWER_ROW, palette.YELLOW)
    else:
        words = "Out" if is_last_level(model.scene.sealed) else back_next(model.state)
        paint.text(words, left + 15, _LOWER_ROW, palette.SILVER)


def _draw_name(
    paint: Painter, left: int, character: Character, is_playing: bool, score: int | None
) -> None:
    colour = palette.PLAYER_COLOURS[character.colour]
    if character.local:
        paint.rect(left - 3, _BOTTOM + 2, _SEAT_WIDTH - 1, HEIGHT - _BOTTOM, palette.DUSK)
    if score is not None:
        paint.sprite("crown", left + 5, _UPPER_ROW + 3)
        paint.text(str(score), left + 14, _UPPER_ROW, palette.YELLOW)
    indent = 0 if score is None else _SCORE_WIDTH
    name = truncate(character.name, _SEAT_WIDTH - 7 - indent)
    paint.text(name, left + indent, _UPPER_ROW, colour if is_playing else palette.MIST)
    paint.rect(left, _LOWER_ROW - 1, 11, 9, colour)
    paint.text(str(character.colour + 1), left + 3, _LOWER_ROW, palette.INK)


def _draw_vitals(
    paint: Painter, left: int, health: tuple[int, int], powerup: Powerup | None
) -> None:
    draw_hit_points(paint, *health, left + 18, _LOWER_ROW + 3)
    if powerup:
        paint.sprite(f"item_{powerup.value}", left + _POWERUP_LEFT, _LOWER_ROW + 3, scale=0.5)
        paint.text(powerup.value.title(), left + _POWERUP_LEFT + 9, _LOWER_ROW, palette.SILVER)
