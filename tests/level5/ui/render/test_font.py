import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from level5.ui.render import font

OWN = (
    string.ascii_letters
    + string.digits
    + string.punctuation
    + "".join(map(chr, range(0xC0, 0x100)))
    + "←→↑↓…✓✗"
)
BOX = font.glyph("\ufffd")


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(font, "_SYSTEM_FONTS", ())
    font.glyph.cache_clear()
    yield
    font.glyph.cache_clear()


@pytest.mark.usefixtures("no_system_fonts")
def test_ascii_and_latin_1_letters_each_have_their_own_drawing():
    assert len({BOX, *map(font.glyph, OWN)}) == len(OWN) + 1


def test_glyphs_stay_inside_their_line():
    for character in OWN + "Жأ語😀":
        glyph = font.glyph(character)
        for x, y in glyph.pixels:
            assert 0 <= x < glyph.advance - 1, character
            assert -font.DESCENT <= y < font.ASCENT, character


def test_digits_are_equally_wide():
    assert len(set(map(font.measure, string.digits))) == 1


@pytest.mark.parametrize("pair", ["0O", "1l", "1I", "lI", "5S", "8B"])
def test_look_alikes_differ_by_several_pixels(pair):
    first, second = (font.glyph(character).pixels for character in pair)
    assert len(first ^ second) >= 5


def test_a_separate_accent_joins_its_letter():
    assert font.glyphs("e\u0301") == [font.glyph("é")]


@pytest.mark.usefixtures("no_system_fonts")
def test_what_no_font_has_is_a_box():
    assert font.glyph("語") == BOX


@pytest.mark.parametrize("character", ["\x00", "\n", "\ud800", "\U0010ffff"])
def test_what_is_not_text_is_a_box(character):
    assert font.glyph(character) == BOX


@pytest.mark.usefixtures("no_system_fonts")
def test_the_glyph_cache_is_bounded():
    font.glyphs("".join(chr(0x4E00 + index) for index in range(2 * font.CACHED_GLYPHS)))
    assert font.glyph.cache_info().currsize == font.CACHED_GLYPHS


def test_text_is_truncated_only_when_it_must_be():
    width = font.measure("Maximilian")
    assert font.truncate("Maximilian", width) == "Maximilian"
    assert font.truncate("Maximilian", width - 1) == "Maximili…"
    assert font.truncate("Maximilian", 2) == ""


def test_lines_break_at_spaces_and_newlines_before_inside_a_word():
    width = font.measure("one two")
    assert font.wrap("one two three\n\nfour", width) == ["one two", "three", "", "four"]
    assert font.wrap("00000", font.measure("00")) == ["00", "00", "0"]


@settings(deadline=None, derandomize=True)
@given(st.text(max_size=40), st.integers(80, 200), st.integers(1, 3))
def test_any_text_can_be_made_to_fit(text, width, scale):
    assert font.measure(font.truncate(text, width, scale), scale) <= width
    assert all(font.measure(line, scale) <= width for line in font.wrap(text, width, scale))


@settings(deadline=None, derandomize=True)
@given(st.text("aW. \n", max_size=60), st.integers(0, 80))
def test_wrapping_loses_nothing_but_spaces(text, width):
    assert "".join("".join(font.wrap(text, width)).split()) == "".join(text.split())
