"""The whole program: in real windows seen only through screenshots, and in this process."""

from contextlib import ExitStack

import pytest

from level5.app.launch import Practising
from level5.app.session.room_session import RoomConfig
from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT
from minigames.othello import GAME
from minigames.othello.records.reading import read_file
from minigames.othello.rules.board import SQUARE_NAMED, SQUARES, Side, history
from minigames.othello.view.board import LARGE, Board
from minigames.othello.view.table_page import BOARD_CORNER
from tests.minigames.othello.club import WIPE_OUT, moves_of
from tests.support.desktop import desktop, find_text
from tests.support.players import Table
from tests.support.ports import reserved_ports

BOARD = Board(*BOARD_CORNER, LARGE, None, b"")
FACES = {palette.NIGHT: Side.BLACK, palette.WHITE: Side.WHITE}

pytestmark = pytest.mark.window


def sees_board(window, position):
    def matches(picture):
        centres = map(BOARD.centre, range(SQUARES))
        seen = [FACES.get(picture.getpixel((x - 6, HEIGHT - y + 1))) for x, y in centres]
        return seen == [position.owner(square) for square in range(SQUARES)]

    x, y = BOARD.centre(SQUARE_NAMED["h8"])
    window.xdotool("mousemove", x, HEIGHT - y)  # Where it previews no flips.
    window.until(matches, "the board")


def click_on(window, text, colour=palette.WHITE):
    x, y = window.see(text, colour)
    window.click(x + 4, y + 3)


def test_two_windows_play_a_game_by_mouse_while_a_third_is_refused_and_observes(tmp_path):
    with ExitStack() as stack:

        def launch(name, *arguments):
            port = stack.enter_context(reserved_ports())
            window = desktop(*arguments, "--name", name, home=tmp_path / name, port=port)
            return stack.enter_context(window), f"127.0.0.1:{port}/SESAME"

        ana, invite = launch("Ana", "host", "--game", "othello", "--code", "SESAME")
        ana.see("Not ready", palette.RED)
        ana.press("Return")
        ana.see("Play the game", palette.YELLOW)
        (bo, _), (cy, _) = launch("Bo", "join", invite), launch("Cy", "join", invite)
        ana.see("3 choosing", palette.MIST)
        click_on(ana, "Play the game", palette.YELLOW)
        bo.see("Ana waits for an opponent.", palette.MIST)
        click_on(bo, "Play the game", palette.YELLOW)

        cy.see("This game has its two players.", palette.MIST)
        click_on(cy, "Play the game", palette.YELLOW)
        cy.see("The game is full", palette.YELLOW, 2)
        cy.press("Return")
        ana.see("1 watching: Cy", palette.PINK), cy.see("1 watching: Cy", palette.PINK)
        click_on(cy, "Press T to chat", palette.mix(palette.SLATE, palette.MIST, 0.5))
        cy.type("Good luck"), cy.press("Return")
        ana.see("Good luck"), bo.see("Good luck")

        cy.click(*BOARD.centre(SQUARE_NAMED["c4"]))
        cy.press("t"), cy.type("I tried c4"), cy.press("Return")
        ana.see("I tried c4")  # Commands keep their order, so the click has had its chance.
        is_ana_black = find_text(ana.screenshot(), "Your turn", palette.YELLOW)
        players, moves = (ana, bo) if is_ana_black else (bo, ana), moves_of(WIPE_OUT)
        for position, square in zip(history(moves), moves, strict=False):
            mover = players[position.turn]
            sees_board(mover, position)
            mover.click(*BOARD.centre(square))

        for window in (ana, bo, cy):
            window.see(f"{'Ana' if is_ana_black else 'Bo'} wins 13–0")
            sees_board(window, history(moves)[-1])
            assert "Traceback" not in window.errors()
        for name in ("Ana", "Bo", "Cy"):
            (saved,) = (tmp_path / name / "othello").iterdir()
            assert read_file(saved)[0].moves == moves


def test_practice_goes_straight_to_a_board_where_a_gamepad_plays_the_cpu():
    table = Table()
    try:
        player = table.launch("Ana", start=Practising(RoomConfig.to_practise(GAME)))
        pad = player.plug()
        player.sees("Your turn")
        played = len(player.room.match.state.tables[0].moves)
        table.until(lambda: pad.tap("x", "a") or "othello_hint" in player.audio.played)
        pad.tap("a")
        player.sees(f"Move {played + 2}/{played + 2}")
        pad.tap("y")
        player.type_with(pad, "gg")
        pad.tap("start")
        player.sees("Ana: gg")
    finally:
        table.close()
