"""The words over the dial, the score popup, and the bar along the top."""

import math

from level5.views import HEIGHT, WIDTH, Painter, fit, measure, palette, truncate
from minigames.wavelength.rules.state import ONE_CLUE, Phase, State
from minigames.wavelength.rules.timing import POPUP_TICKS
from minigames.wavelength.view.style import BANNER, BOARD, STAGE, bounce, share
from minigames.wavelength.view.words import STOCK_NAME, Words
from netcode import TICKS_PER_SECOND

FADE_SECONDS = 0.2
HURRY_SECONDS = 5

_TEXT_WIDTH = BANNER.width - 16
_TOP_Y = STAGE.top + 7


def draw_words(paint: Painter, words: Words, age: float, seconds_left: float = math.inf) -> None:
    alpha = share(min(age, seconds_left), FADE_SECONDS)
    with paint.shifted(0, (10 if words.is_boxed else 4) * bounce(age)):
        if words.is_boxed:
            paint.panel(*BANNER, fill=palette.INK, edge=words.colour, alpha=alpha)
        for text, lift, size, colour in _lines(words):
            line = truncate(text, _TEXT_WIDTH, size)
            at = BANNER.middle, BANNER.bottom + lift
            paint.text(
                line, *at, colour, scale=size, align="centre", shadow=palette.INK, alpha=alpha
            )


def _lines(words: Words) -> list[tuple[str, int, int, palette.Colour]]:
    """Each with its height in the banner, its scale and its colour."""
    scale = 2 if measure(words.headline, 2) <= _TEXT_WIDTH else 1
    if scale == 2 or not words.is_clue:
        return [(words.headline, 24, scale, words.colour), (words.detail, 9, 1, palette.SILVER)]
    large = fit(words.headline, _TEXT_WIDTH // 2, 3)
    if len(large) < 3:
        return [(line, 26 - 18 * row, 2, words.colour) for row, line in enumerate(large)]
    small = fit(words.headline, _TEXT_WIDTH, 3)
    top = 13 + 6 * len(small)
    return [(line, top - 12 * row, 1, words.colour) for row, line in enumerate(small)]


def draw_popup(paint: Painter, words: Words, ticks_left: int) -> None:
    age = (POPUP_TICKS - ticks_left) / TICKS_PER_SECOND
    draw_words(paint, words, age, ticks_left / TICKS_PER_SECOND)


def seconds_left(state: State) -> int | None:
    """On a clock that the players are meant to watch."""
    is_shown = state.clock and state.phase in (Phase.CLUE, Phase.AIM, Phase.END)
    return math.ceil(state.clock / TICKS_PER_SECOND) if is_shown else None


def draw_top_bar(paint: Painter, state: State) -> None:
    paint.rect(0, STAGE.top, WIDTH, HEIGHT - STAGE.top, palette.INK, 0.85)
    total, number = state.options.rounds, state.round_number
    paint.text(f"Round {max(1, number)} of {total}", 8, _TOP_Y, palette.GOLD)
    for index in range(total):
        frame = 2 if index < len(state.rounds) else int(index < number)
        x = STAGE.middle + (index - (total - 1) / 2) * 10
        paint.sprite("wavelength_pip", x, _TOP_Y + 4, frame=frame)
    if (left := seconds_left(state)) is not None:
        colour = palette.RED if left <= HURRY_SECONDS else palette.WHITE
        clock = f"{_clock_label(state)} {left // 60}:{left % 60:02}"
        paint.text(clock, BANNER.right, _TOP_Y, colour, align="right")
    mode = _mode_label(state)
    paint.text(mode, BOARD.left + 6, _TOP_Y, palette.PINK)
    pool = state.pool
    deck = pool.deck.name if pool.deck.cards else STOCK_NAME
    if pool.arriving:
        deck = f"Deck: {len(pool.arriving.cards)} of {pool.arriving.size}"
    deck = truncate(deck, BOARD.width - 20 - measure(mode))
    paint.text(deck, BOARD.right - 6, _TOP_Y, palette.MIST, align="right")


def _mode_label(state: State) -> str:
    """A CPU Guide gives one clue in either mode."""
    if not state.is_solo:
        return "One clue" if state.options.mode == ONE_CLUE else "Talk"
    if not state.is_group:
        return "Solo"
    return "Against CPUs" if len(state.seated) > 2 else "Against a CPU"


def _clock_label(state: State) -> str:
    if state.phase is not Phase.END:
        return "Time left"
    return "To the lobby in" if state.options.rematch else "Closes in"
