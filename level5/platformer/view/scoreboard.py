"""Between two rounds of Versus: who won, the score, and who got whom."""

from collections.abc import Mapping

from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.versus import rounds
from level5.platformer.rules.versus.state import Versus
from level5.platformer.view import causes
from level5.platformer.view.titles import draw_title
from level5.views import (
    HEIGHT,
    WIDTH,
    Character,
    Painter,
    Pose,
    draw_character,
    palette,
    truncate,
)

DELAY_SECONDS = 0.7
"""The last knockout has the stage for this long."""

_CROWN_SECONDS = 0.5
_WIDTH = 560
_LEFT = (WIDTH - _WIDTH) // 2
_PITCH = 40
_NAME_WIDTH = 196
_CROWNS_LEFT = _LEFT + 256
_CROWN_PITCH = 16
_MOST_CROWNS = 7
_VICTIMS_LEFT = _LEFT + 420


def draw(paint: Painter, state: State, characters: Mapping[int, Character], age: float) -> None:
    """`age` counts from the end of the round."""
    if not (versus := state.versus) or (age := age - DELAY_SECONDS) < 0:
        return
    players = [player for player in state.players if player.seat in characters]
    height = _PITCH * len(players) + 30
    top = (HEIGHT + height) // 2 - 44
    paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, alpha=min(0.55, 3 * age))
    title, line, colour = _verdict(state, versus, characters)
    draw_title(paint, title, top + 34, colour, age)
    paint.text(line, WIDTH / 2, top + 9, scale=2, align="centre", outline=palette.INK)
    paint.panel(_LEFT, top - height, _WIDTH, height)
    paint.text(f"First to {versus.rounds_to_win}", _CROWNS_LEFT - 6, top - 17, palette.MIST)
    paint.text("Got this round", _VICTIMS_LEFT, top - 17, palette.MIST)
    for row, player in enumerate(players, 1):
        with paint.shifted(0, top - 22 - _PITCH * row):
            _draw_row(paint, state, versus, player, characters)
            is_new = player.seat == versus.winner and age < _CROWN_SECONDS
            _draw_crowns(paint, player.stats.rounds_won - is_new, versus.rounds_to_win)


def _verdict(
    state: State, versus: Versus, characters: Mapping[int, Character]
) -> tuple[str, str, palette.Colour]:
    winner = None if versus.winner is None else characters.get(versus.winner)
    if winner:
        name, colour = truncate(winner.name, _NAME_WIDTH), palette.PLAYER_COLOURS[winner.colour]
        if state.won:
            return "CHAMPION!", f"{name} wins the match", colour
        return f"ROUND {state.level.number}", f"{name} wins it", colour
    if versus.is_solo and state.phase is Phase.OVER:
        return "GAME OVER", "Add a CPU or a friend for a real match", palette.RED
    return "DRAW", "Nobody scores", palette.SILVER


def _draw_row(
    paint: Painter,
    state: State,
    versus: Versus,
    player: Player,
    characters: Mapping[int, Character],
) -> None:
    character, has_won = characters[player.seat], player.seat == versus.winner
    fill = palette.DUSK if has_won else palette.INK
    paint.rect(_LEFT + 8, 0, _WIDTH - 16, _PITCH - 2, fill, alpha=1 if has_won else 0.35)
    pose = Pose.CHEERING if has_won else Pose.STANDING
    draw_character(paint, character.colour, _LEFT + 28, 2, pose)
    name = truncate(character.name, _NAME_WIDTH)
    paint.text(name, _LEFT + 48, 22, palette.PLAYER_COLOURS[character.colour])
    paint.text(fate(versus, player.seat, characters), _LEFT + 48, 9, palette.SILVER)
    victims = [k.victim for k in versus.knockouts if k.rival == player.seat]
    for place, victim in enumerate(filter(None, map(characters.get, victims))):
        draw_character(paint, victim.colour, _VICTIMS_LEFT + 12 + 32 * place, 2, Pose.HURT)
    if state.phase is not Phase.OVER and rounds.trails(state, player):
        paint.sprite("item_shield", _CROWNS_LEFT, 8, scale=0.5)
        paint.text("Starts with a shield", _CROWNS_LEFT + 9, 5, palette.BLUE)


def fate(versus: Versus, seat: int, characters: Mapping[int, Character]) -> str:
    knockout = next((k for k in versus.knockouts if k.victim == seat), None)
    if knockout is None:
        return "Still standing" if seat == versus.winner else "Plays from the next round"
    cause = causes.name(knockout.cause)
    rival = None if knockout.rival is None else characters.get(knockout.rival)
    return f"Got by {truncate(rival.name, 64)}, with {cause}" if rival else f"Fell to {cause}"


def _draw_crowns(paint: Painter, won: int, needed: int) -> None:
    if needed > _MOST_CROWNS:
        paint.sprite("crown", _CROWNS_LEFT, 22)
        paint.text(str(won), _CROWNS_LEFT + 12, 16, palette.YELLOW, scale=2)
        return
    for index in range(needed):
        x = _CROWNS_LEFT + index * _CROWN_PITCH
        if index < won:
            paint.sprite("crown", x, 22)
        else:
            paint.sprite("crown", x, 22, tint=palette.SLATE, silhouette=True, alpha=0.6)


def opening_line(versus: Versus) -> str:
    if versus.is_solo:
        seconds = mode_tuning.ROUND_TICKS // tuning.seconds(1)
        return f"No rivals, so last {seconds} seconds. Add CPUs or friends for a real match"
    return f"Shove your rivals into anything red. First to {versus.rounds_to_win}"
