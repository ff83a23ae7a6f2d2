"""One whole evening, in real windows."""

import pytest

from level5.ui.render import palette
from tests.support.desktop import find_text

pytestmark = pytest.mark.window


def test_an_invitation_a_sofa_pair_a_late_arrival_a_whole_cup_and_every_interruption(
    launch, tmp_path
):
    def arrive(name, *arguments):
        return launch(name, *arguments, module="tests.support.rigged")

    def tap(pad, *buttons):
        with (tmp_path / "Bo" / "pads").open("a") as pads:
            print(pad, *buttons, file=pads)

    (ana, at_ana), (bo, at_bo) = arrive("Ana", "host", "--code", "NIGHT"), arrive("Bo")
    ana.see("White (you)", palette.SILVER)
    bo.see("Friends can invite you at", palette.MIST)
    ana.press("Down", "Return")
    ana.see("Invite by IP", palette.YELLOW, 2)
    ana.type(at_bo)
    ana.press("Return")
    bo.see("Accept", palette.YELLOW)
    tap(1, "a")
    bo.see("Yellow (you)", palette.SILVER)
    tap(2, "x")
    ana.press("Escape")
    ana.see("Bo 2", palette.RED)

    ana.press("Up", "Left", "Escape")
    bo.see("The cup")
    tap(1, "a"), tap(2, "a")
    ana.press("Return")

    bo.see("The cup's programme", palette.YELLOW, 3)
    bo.see("Round 1", palette.YELLOW)
    cy, _ = arrive("Cy", "join", f"{at_ana}/NIGHT")
    bo.see("Waiting for")  # Nobody dances.
    ana.press("p")
    bo.see("Ana paused", palette.YELLOW, 2)
    ana.see("You paused", palette.YELLOW, 2)
    ana.press("p")
    bo.see("The cup, after 2 of 4", palette.YELLOW, 3)
    cy.see("Cy", palette.GREEN)
    ana.process.kill()
    cy.see("Bo is the host now", palette.MIST)
    ana, _ = arrive("Ana")
    ana.see("Back to your room?", palette.YELLOW, 2)
    ana.press("Return")

    cy.see("Cycle 13", palette.MIST)
    for window in (ana, bo, cy):
        window.until(
            lambda picture: find_text(picture, "To the lobby", palette.YELLOW), "the podium"
        )
        for name, colour in (("Ana", palette.WHITE), ("Bo 2", palette.RED), ("Cy", palette.GREEN)):
            window.see(name, colour)
    ana.press("Return"), cy.close_window()
    cy.see("Close the game?", palette.YELLOW, 2)
    cy.press("Return")
    bo.until(
        lambda p: find_text(p, "Last match: the cup", palette.SILVER) or tap(1, "a"), "the lobby"
    )
    bo.see("Ana is the host now", palette.MIST)
    ana.see("Waiting for Cy, who is away")
    assert cy.process.wait() == 0
    assert ana.errors() == bo.errors() == cy.errors() == ""
