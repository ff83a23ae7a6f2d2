import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from level5.party.room import Line
from level5.ui.chat.panel import ChatPanel
from level5.ui.render import font
from level5.ui.render.shaping import RIGHT_TO_LEFT, arrange, direction_mark, forms
from level5.ui.widgets import Box
from tests.support.recorder import Recorder

SHALOM, OLAM, DANA = "שלום", "עולם", "דנה"
SALAAM, MARHABAN = "سلام", "مرحبا"


def seen(text):
    return "".join(placed.form for placed in arrange(text)).replace(RIGHT_TO_LEFT, "")


def test_a_players_hebrew_runs_right_to_left_around_its_numbers_and_brackets():
    text = f"{SHALOM} ({OLAM}) 12!"
    assert seen(direction_mark(text) + text) == f"!12 ({OLAM[::-1]}) {SHALOM[::-1]}"


def test_the_games_own_sentence_keeps_its_order_around_a_hebrew_name():
    assert seen(f"{DANA} wins!") == f"{DANA[::-1]} wins!"
    assert font.glyphs(DANA) == [font.glyph(letter) for letter in DANA[::-1]]


@pytest.mark.parametrize("text", [SALAAM, "سَلَام"])
def test_arabic_letters_take_their_joined_forms_also_across_vowel_marks(text):
    assert [unicodedata.name(form) for form in forms(text) if form.isalpha()] == [
        "ARABIC LETTER SEEN INITIAL FORM",
        "ARABIC LIGATURE LAM WITH ALEF FINAL FORM",
        "ARABIC LETTER MEEM ISOLATED FORM",
    ]


def test_a_name_that_is_cut_short_has_its_ellipsis_at_its_own_end():
    assert seen(font.truncate(SHALOM * 9, 60)).startswith("…")


def test_wrapped_chat_starts_on_its_first_row_and_every_row_keeps_its_direction():
    panel, paint = ChatPanel(Box(0, 0, 160, 200), print), Recorder()
    panel.show([Line(1, "said", f"{MARHABAN} " + "pizza " * 6 + f"{SALAAM}!", 0, "Ana", 0)])
    panel.draw(paint)
    _, *rows = sorted(paint.texts, key=lambda text: (-text.y, text.left))
    assert seen(rows[0].text).endswith(forms(MARHABAN)[::-1])
    assert seen(rows[-1].text).startswith("!")


@given(
    st.text(st.sampled_from("لاأسبـَ\u200c\u200d\u202e\u2067\ufefb\u05ff של1(a\t") | st.characters())
)
def test_any_text_is_arranged_whole_and_wraps_within_its_width(text):
    text = SALAAM + text
    assert sorted(placed.at for placed in arrange(text)) == list(range(len(text)))
    assert all(font.measure(line) <= 40 for line in font.wrap(text, 40))
