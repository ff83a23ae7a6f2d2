"""The scores: a column each for a pair, a row each for a group."""

from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from level5.party import SEATS, Presence
from level5.views import Painter, Pose, draw_character, draw_paragraph, palette, truncate
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.dial import MISS, ZONES
from minigames.wavelength.rules.state import Phase, Player, State, Wish
from minigames.wavelength.view.model import ViewModel
from minigames.wavelength.view.style import BOARD, CHAT, HUB, PLUM, WINGS, ZONE_COLOURS, bounce

_ROW = 34
_PLACES = ("1st", "2nd", "3rd", "4th", "5th")
_WISHES = {Wish.REMATCH: "Wants a rematch", Wish.LOBBY: "Ready to go"}


class Standing(NamedTuple):
    words: str
    colour: palette.Colour = palette.MIST
    pose: Pose = Pose.STANDING


def standing(model: ViewModel, player: Player) -> Standing:
    state, deal = model.state, model.state.deal
    if player.presence is not Presence.HERE:
        words = "Away" if player.presence is Presence.AWAY else "Left"
        return Standing(words, palette.GOLD, Pose.FALLEN)
    if state.phase >= Phase.END:
        if player.is_watching or state.is_abandoned:
            return Standing(_WISHES.get(player.wish, "Up next"), palette.PINK)
        ahead = sum(map(len, takewhile(lambda place: player.seat not in place, state.rankings[-1])))
        rank = _PLACES[ahead] if state.is_group and ahead < SEATS else ""
        pose = Pose.STANDING if ahead else Pose.CHEERING
        return Standing(_WISHES.get(player.wish, rank), palette.PINK, pose)
    if model.is_scored:
        return _result(state, player)
    if player.seat == deal.guide:
        return Standing("Guide", palette.GOLD)
    if not (needle := deal.needle(player.seat)):
        return Standing("Up next")
    return Standing("Locked ✓", palette.WHITE) if needle.is_locked else Standing("Shooter")


def draw_board(paint: Painter, model: ViewModel, scored_seconds: float) -> None:
    """`scored_seconds` is the time since the last points were told."""
    state = model.state
    if state.phase is Phase.SHOW and not model.is_scored:
        state = replace(state, rounds=state.rounds[:-1])
    paint.panel(*BOARD, edge=palette.GOLD)
    is_pair = len(state.contestants) == 2
    for index, player in enumerate(state.contestants):
        has_gained = model.is_scored and scores.earned(state.rounds[-1], player.seat)
        hop = 6 * abs(bounce(scored_seconds)) if has_gained else 0
        points = scores.written(scores.total(state, player))
        (_draw_column if is_pair else _draw_row)(paint, model, player, index, points, hop)
    if is_pair:
        paint.rect(BOARD.left + 6, BOARD.bottom + 6, BOARD.width - 12, 28, PLUM)
    if is_pair and state.is_group:
        paint.text("Head to head", BOARD.middle, BOARD.bottom + 16, palette.PINK, align="centre")
    elif is_pair:
        names = [model.who(player.seat).name for player in state.present if player.is_watching]
        paint.text("Together", BOARD.left + 14, BOARD.bottom + (22 if names else 16), palette.PINK)
        if names:
            waiting = truncate(f"Next game: {', '.join(names)}", BOARD.width - 70)
            paint.text(waiting, BOARD.left + 14, BOARD.bottom + 10, palette.SILVER)
        at = BOARD.right - 14, BOARD.bottom + 13
        paint.text(
            scores.written(scores.together(state)), *at, palette.GOLD, scale=2, align="right"
        )


def draw_roles(paint: Painter, model: ViewModel, shooters: list[int]) -> None:
    """The Guide and a Shooter stand at either side of the dial."""
    seats = model.state.deal.guide, *shooters
    for role, seat, x in zip(("Guide", "Shooter"), seats, WINGS, strict=False):
        if player := model.state.player(seat):
            pose, colour = standing(model, player).pose, model.who(seat).colour
            draw_character(paint, colour, x, HUB[1] + 2, pose, scale=2, flip=x > HUB[0])
            paint.text(role, x, HUB[1] + 78, align="centre", outline=palette.INK)


def draw_legend(paint: Painter) -> None:
    """In the chat's place, where there is nobody to chat with."""
    paint.panel(*CHAT)
    paint.text("The closer, the better", CHAT.middle, CHAT.top - 18, palette.PINK, align="centre")
    for index, zone in enumerate((*ZONES, MISS)):
        y = CHAT.top - 44 - 24 * index
        reach = "any farther" if zone is MISS else f"within {scores.written(zone.reach)}°"
        paint.rect(CHAT.left + 14, y - 4, 15, 15, ZONE_COLOURS[zone])
        paint.text(str(zone.points), CHAT.left + 19, y, palette.INK)
        paint.text(zone.word, CHAT.left + 38, y, ZONE_COLOURS[zone])
        paint.text(reach, CHAT.right - 14, y, palette.MIST, align="right")


def _result(state: State, player: Player) -> Standing:
    past = state.rounds[-1]
    needle = next((needle for needle in past.needles if needle.seat == player.seat), None)
    if player.since >= len(state.rounds) or not (needle or player.seat == past.guide):
        return Standing("Up next")
    if past.target is None:
        return Standing("No score", pose=Pose.HURT)
    if needle:
        zone = scores.zone_hit(past, needle)
        pose = Pose.CHEERING if zone.points else Pose.HURT
        return Standing(f"{zone.word} +{zone.points}", ZONE_COLOURS[zone], pose)
    gain = f" +{scores.written(scores.earned(past, player.seat))}" if state.is_group else ""
    has_hit = any(scores.zone_hit(past, needle).points for needle in past.needles)
    return Standing(f"Guide{gain}", palette.GOLD, Pose.CHEERING if has_hit else Pose.HURT)


def _draw_column(
    paint: Painter, model: ViewModel, player: Player, index: int, points: str, hop: float
) -> None:
    who, (words, colour, pose) = model.who(player.seat), standing(model, player)
    x, own = BOARD.middle + 49 * (2 * index - 1), palette.PLAYER_COLOURS[who.colour]
    draw_paragraph(paint, who.name, x, BOARD.top - 16, 92, own, max_lines=2, align="centre")
    draw_character(paint, who.colour, x, BOARD.bottom + 82 + hop, pose, scale=2, flip=index > 0)
    paint.text(words, x, BOARD.bottom + 68, colour, align="centre")
    paint.text(points, x, BOARD.bottom + 40, scale=3, align="centre", shadow=palette.INK)


def _draw_row(
    paint: Painter, model: ViewModel, player: Player, index: int, points: str, hop: float
) -> None:
    who, (words, colour, pose) = model.who(player.seat), standing(model, player)
    pitch = (BOARD.height - 6) // len(model.state.contestants)
    y = BOARD.top - 3 - pitch * (index + 1) + (pitch - _ROW) // 2
    if player.seat == model.state.deal.guide and model.state.phase < Phase.END:
        paint.rect(BOARD.left + 4, y + 1, BOARD.width - 8, _ROW - 2, PLUM)
    draw_character(paint, who.colour, BOARD.left + 20, y + 1 + hop, pose)
    name = truncate(who.name, BOARD.width - 46)
    paint.text(name, BOARD.left + 38, y + 22, palette.PLAYER_COLOURS[who.colour])
    paint.text(words, BOARD.left + 38, y + 8, colour)
    paint.text(points, BOARD.right - 9, y + 4, scale=2, align="right", shadow=palette.INK)
