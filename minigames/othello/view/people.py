"""Players as they are seen: their figures, and the cards beside a board."""

from level5.views import FEET, Box, Coat, Painter, Pose, draw_character, palette, truncate
from minigames.othello.cpu.levels import LEVELS
from minigames.othello.rules.board import Side
from minigames.othello.rules.state import Player, Table, Timing
from minigames.othello.view import words
from minigames.othello.view.board import Board, draw_chip
from minigames.othello.view.model import ViewModel

_UNSEATED = Coat(palette.PINK, palette.PURPLE)
_NOBODY = palette.mix(palette.NIGHT, palette.DUSK, 0.7)


def draw_figure(
    paint: Painter,
    colour: int | None,
    x: float,
    y: float,
    pose: Pose = Pose.STANDING,
    *,
    scale: int = 1,
    flip: bool = False,
    alpha: float = 1.0,
) -> None:
    """Someone without a seat in the room has none of the five characters, and no hat."""
    if colour is not None:
        draw_character(paint, colour, x, y, pose, scale=scale, flip=flip, alpha=alpha)
        return
    name, frame = pose.sprite, int(paint.seconds * pose.frames_per_second)
    paint.sprite(
        name, x, y, frame=frame, anchor=FEET, scale=scale, flip=flip, coat=_UNSEATED, alpha=alpha
    )


def draw_player(
    paint: Painter, model: ViewModel, table: Table, side: Side, at: tuple[int, int], scale: int
) -> None:
    player = shown_players(table)[side]
    if player.level and player.seat is None:
        frame = int(paint.seconds * (3 if table.to_move is side else 0.7))
        paint.sprite("othello_robot", *at, frame=frame, anchor=FEET, scale=scale)
        return
    pose = Pose.STANDING
    if table.outcome and table.outcome.winner is not None:
        pose = Pose.CHEERING if table.outcome.winner is side else Pose.HURT
    is_seated = any(p.owner == player.owner for p in table.players)
    is_here = is_seated and not model.state.is_away(player)
    colour = model.colour_in(player.seat)
    draw_figure(paint, colour, *at, pose, scale=scale, alpha=1.0 if is_here else 0.35)


def shown_players(table: Table) -> tuple[Player, ...]:
    """Those of the game on the board, even if they have left since."""
    return table.outcome.players if table.outcome and not table.is_full else table.players


def name_colour(model: ViewModel, player: Player) -> palette.Colour:
    if (colour := model.colour_in(player.seat)) is not None:
        return palette.PLAYER_COLOURS[colour]
    return palette.SILVER if player.level else palette.PINK


def draw_card(
    paint: Painter, model: ViewModel, table: Table, side: Side, box: Box, board: Board
) -> None:
    """Before a game, the sides are only the first and the second chair."""
    players, is_on_move = shown_players(table), table.to_move is side
    edge = palette.YELLOW if is_on_move else palette.SLATE
    paint.panel(*box, fill=palette.DUSK if is_on_move else palette.NIGHT, edge=edge)
    feet, right = (box.left + 31, box.bottom + 7), box.left + 93
    if side >= len(players):
        paint.text("Empty chair", box.middle, box.top - 14, palette.MIST, align="centre")
        paint.sprite("body_standing", *feet, anchor=FEET, scale=2, tint=_NOBODY, silhouette=True)
        return
    player = players[side]
    name = truncate(player.name, box.width - 10)
    paint.text(name, box.middle, box.top - 14, name_colour(model, player), align="centre")
    draw_player(paint, model, table, side, feet, 2)
    if len(players) < len(Side):
        paint.text("Ready", right, box.bottom + 34, palette.GREEN, align="centre")
        return
    you = "You" if model.only_side(table) is side else ""
    role = LEVELS[player.level].name if player.level else you
    role = "Away" if model.state.is_away(player) else role
    paint.text(role or f"Plays {side.label}", right, box.top - 29, palette.SILVER, align="centre")
    draw_chip(paint, side, right - 20, box.bottom + 43)
    score = str(board.position.score(side))
    paint.text(score, right + 13, box.bottom + 33, scale=3, align="centre", shadow=palette.INK)
    _draw_time(paint, table, side, right, box.bottom + 11)


def _draw_time(paint: Painter, table: Table, side: Side, x: int, y: int) -> None:
    timing, is_on_move = table.pace.timing, table.to_move is side
    if timing is Timing.CLOCK:
        ticks = table.clocks.sides[side]
        colour = words.time_colour(ticks) if is_on_move else palette.MIST
        paint.text(words.clock(ticks), x, y, colour, scale=2, align="centre")
    elif is_on_move and timing is Timing.TIMER:
        colour = words.time_colour(table.clocks.move, words.HURRY_SECONDS)
        paint.text(f"{words.seconds(table.clocks.move)} s left", x, y + 3, colour, align="centre")
    elif is_on_move:
        paint.text("To move", x, y + 3, palette.YELLOW, align="centre")
