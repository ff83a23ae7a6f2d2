"""Party's cards: the three that hang over a vote, and the row of those that the team holds."""

import math

from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.cards import voting
from level5.platformer.rules.cards.deck import Card
from level5.platformer.rules.state import Phase
from level5.platformer.view.card_faces import FACES
from level5.platformer.view.hud import BOSS_ROW_BOTTOM
from level5.platformer.view.model import ViewModel
from level5.views import HEIGHT, WIDTH, Painter, draw_paragraph, measure, palette
from netcode import TICKS_PER_SECOND

_FLOOR = tuning.FLOOR_Y // tuning.PX
_TOP = tuning.CEILING_Y // tuning.PX
_REACH = mode_tuning.BALLOT_REACH // tuning.PX
_WIDTH = 184
_BOTTOM = 130
_HEIGHT = 154
_DEAL_SECONDS = 0.25
_BADGE_PITCH = 16
_HELD_PITCH = 22
_MOST_NAMED = 6


def draw_vote(paint: Painter, model: ViewModel) -> None:
    """The ballots follow the predicted state, and the winner the sealed one."""
    state, sealed = model.state, model.scene.sealed
    if state.phase is not Phase.VOTE or not (vote := state.vote):
        return
    age, chosen = model.seconds(state.phase_ticks), sealed.vote.chosen if sealed.vote else None
    cast = voting.ballots(state, vote)
    leaders = [chosen] if chosen else voting.leaders(state, vote) if cast else []
    paint.rect(0, _FLOOR, WIDTH, _TOP - _FLOOR, palette.INK, alpha=min(0.4, age))
    for index, card in enumerate(vote.offer):
        if chosen and card is not chosen:
            continue
        x, is_leading = voting.x_of(vote, card) // tuning.PX, card in leaders
        _draw_booth(paint, x, is_leading)
        falling = max(0, min(1, index + 1 - age / _DEAL_SECONDS))
        lift = HEIGHT * falling**2 + is_leading * (3 + 2 * math.sin(model.clock * 4))
        with paint.shifted(0, lift):
            _draw_card(paint, card, x, is_leading)
            _draw_ballots(paint, model, [seat for seat in cast if cast[seat] is card], x)
        if is_leading and vote.agreed_ticks and not chosen:
            width = round(2 * _REACH * vote.agreed_ticks / mode_tuning.AGREEMENT_TICKS)
            paint.rect(x - _REACH, _BOTTOM - 22, 2 * _REACH, 6, palette.INK)
            paint.rect(x - _REACH, _BOTTOM - 21, width, 4, palette.GREEN)
    words = _heading(chosen, state.phase_ticks)
    paint.text(words, WIDTH / 2, 297, palette.YELLOW, scale=2, align="centre", outline=palette.INK)


def _heading(chosen: Card | None, phase_ticks: int) -> str:
    if chosen:
        return f"{FACES[chosen].title}, for the rest of the run!"
    seconds = max(0, math.ceil((mode_tuning.VOTE_TICKS - phase_ticks) / TICKS_PER_SECOND))
    return f"Vote for a card · {seconds:02}"


def _draw_booth(paint: Painter, x: int, is_leading: bool) -> None:
    """The light under a card is just where a player counts for it."""
    colour = palette.YELLOW if is_leading else palette.SILVER
    paint.rect(
        x - _REACH, _FLOOR, 2 * _REACH, _BOTTOM - _FLOOR, colour, 0.22 if is_leading else 0.12
    )
    paint.rect(x - _REACH, _FLOOR, 2 * _REACH, 2, colour)


def _draw_card(paint: Painter, card: Card, x: int, is_leading: bool) -> None:
    face, left, top = FACES[card], x - _WIDTH // 2, _BOTTOM + _HEIGHT
    paint.panel(left, _BOTTOM, _WIDTH, _HEIGHT, edge=palette.YELLOW if is_leading else palette.MIST)
    paint.rect(left + 6, top - 54, _WIDTH - 12, 48, palette.DUSK)
    paint.sprite(f"card_{card.value}", x, top - 30, scale=2)
    paint.text(face.title, x, top - 75, scale=2, align="centre")
    for sign, words, colour, y in (
        ("+", face.boon, palette.GREEN, top - 94),
        ("-", face.curse, palette.RED, top - 124),
    ):
        paint.text(sign, left + 10, y - 3, colour, scale=2)
        draw_paragraph(paint, words, left + 26, y, _WIDTH - 34, colour, max_lines=2)


def _draw_ballots(paint: Painter, model: ViewModel, seats: list[int], x: int) -> None:
    voters = list(filter(None, map(model.scene.characters.get, seats)))
    for place, voter in enumerate(voters):
        coat = palette.PLAYER_COATS[voter.colour]
        at = x + (place - (len(voters) - 1) / 2) * _BADGE_PITCH
        paint.sprite("seat_badge", at, _BOTTOM - 4, frame=voter.colour, coat=coat)


def draw_held(paint: Painter, model: ViewModel) -> None:
    """Under the bar along the top. While a level gets ready, they have their names too."""
    state = model.scene.sealed
    if state.level.cards:
        is_named = state.phase is Phase.READY and len(state.level.cards) <= _MOST_NAMED
        top = BOSS_ROW_BOTTOM if state.level.has_boss else _TOP
        paint.cached(_draw_row, state.level.cards, top, is_named and not state.level.has_boss)


def _draw_row(paint: Painter, cards: tuple[Card, ...], top: int, is_named: bool) -> None:
    left = 0
    for card in cards:
        title = FACES[card].title
        width = _HELD_PITCH + is_named * (measure(title) + 6)
        paint.rect(left, top - _HELD_PITCH, width, _HELD_PITCH, palette.INK, alpha=0.6)
        paint.sprite(f"card_{card.value}", left + _HELD_PITCH // 2, top - _HELD_PITCH // 2)
        if is_named:
            paint.text(title, left + _HELD_PITCH + 2, top - 15, palette.SILVER)
        left += width
