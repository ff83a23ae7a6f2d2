import pytest

from level5.ui.assets import AssetError
from level5.ui.render import palette, sprites

COAT = palette.PLAYER_COATS[2]


def parse(text):
    return sprites.parse([("a.txt", text)])


def test_frames_stand_side_by_side():
    sprite = parse("dot pixel=3\nw. ..\n.. .y")["dot"]
    assert sprite.frames == (("w.", ".."), ("..", ".y"))
    assert (sprite.width, sprite.height) == (6, 6)
    assert [sprite.headroom(frame) for frame in (0, 1)] == [0, 3]


def test_numbered_cells_take_the_coat():
    picture = parse("dot\n12y.")["dot"].picture(0, 0, COAT)
    opaque = [(*colour, 255) for colour in (COAT.main, COAT.shade, palette.YELLOW)]
    assert list(picture.getdata()) == [*opaque, (0, 0, 0, 0)]


def test_an_outline_boils_between_different_drawings():
    body = sprites.library()["body_standing"]
    drawings = {body.picture(0, drawing, COAT).tobytes() for drawing in range(sprites.DRAWINGS)}
    assert len(drawings) == sprites.DRAWINGS


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("dot\nww\nw", "line 1, dot: its rows"),
        ("dot", "line 1, dot: its rows"),
        ("dot\nw ww", "frames differ"),
        ("dot\nz", "no 'z'"),
        ("dot shiny\nw", "no option 'shiny'"),
        ("dot\nw\n\ndot\nw", "line 4, dot: the name is taken"),
    ],
)
def test_a_slip_is_reported_with_its_place(text, reason):
    with pytest.raises(AssetError, match=f"a.txt.*{reason}"):
        parse(text)
