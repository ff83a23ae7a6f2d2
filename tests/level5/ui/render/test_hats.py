"""Hats that were won."""

import pytest

from level5.party.commands import Wear
from level5.platformer.view.boss.parts import drawings
from level5.ui.render import hats
from level5.ui.render.characters import draw_character
from level5.ui.render.painter import Painter
from level5.ui.render.rasteriser import rasterise
from tests.support.lobby import Lobby

NUMBER = 16, 331, 24, 338
"""The box round the number of a character at (20, 0), with a unit of margin."""


def portrait(colour, hat):
    paint = Painter()
    paint.wear(hats.of_one(colour, hat))
    draw_character(paint, colour, 20, 0, seconds=0.01 - 0.73 * colour)  # All breathe in.
    return rasterise(paint.batches).crop((0, 0, 40, 360))


def test_every_crest_has_its_hat():
    assert {art.name.removeprefix("boss_crest_") for art in drawings("crest")} == {*hats.names()}


@pytest.mark.parametrize("colour", range(5))
def test_under_every_hat_the_number_stands_on_the_same_plain_colour(colour):
    pictures = [portrait(colour, hat) for hat in hats.names()]
    numbers = {picture.crop(NUMBER).tobytes() for picture in pictures}
    assert len(numbers) == 1
    assert len(pictures[0].crop(NUMBER).getcolors()) == 2
    assert len({p.tobytes() for p in (*pictures, portrait(colour, ""))}) == len(pictures) + 1


@pytest.mark.parametrize("hat", ["from_a_later_release", "number"])
def test_a_hat_that_is_not_here_leaves_the_colours_own(hat):
    assert portrait(2, hat).tobytes() == portrait(2, "").tobytes()


def test_a_member_dresses_only_its_own_seat_and_no_rule_notices():
    plain, dressed = Lobby(2), Lobby(2)
    for lobby, hat in ((plain, ""), (dressed, "crown")):
        lobby.start()
        lobby.send(1, Wear(1, hat))
        lobby.send(1, Wear(0, hat))
        lobby.step(ticks=5)
    assert dressed.room.hats == ("", "crown", "", "", "")
    assert dressed.room.match == plain.room.match


def test_no_hat_is_taller_than_the_names_above_the_characters_allow():
    assert {hats.worn((hat,)).height for hat in hats.names()} == {hats.worn(()).height}
