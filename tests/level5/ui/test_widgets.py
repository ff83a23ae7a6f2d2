import pytest

from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Controls, Press
from level5.ui.widgets import Box, Button, Chooser, Edit, Kit, Layer, Question, Slider, TextField
from tests.support.recorder import Recorder
from tests.support.stages import FakeAudio, FakeClipboard

BOX = Box(100, 100, 156)


@pytest.fixture
def layer():
    return Layer(Kit(FakeAudio(), Controls(), FakeClipboard()))


@pytest.fixture
def field(layer):
    layer.rows = [[field := TextField(BOX, limit=60)]]
    return field


def press(layer, *actions):
    for action in actions:
        layer.press(Press(KEYBOARD, action))


def drawn(layer):
    paint = Recorder()
    paint.begin(0)
    layer.draw(paint)
    return paint.texts


def test_typing_goes_in_at_the_caret_and_over_the_selection(layer, field):
    layer.write("one three")
    layer.edit(Edit.WORD_LEFT)
    layer.write("two ")
    layer.edit(Edit.END, selects=True)
    layer.write("3!")
    layer.edit(Edit.BACKSPACE)
    layer.edit(Edit.HOME)
    layer.edit(Edit.DELETE)
    assert field.text == "ne two 3"


def test_a_paste_becomes_one_plain_line_within_the_limit(layer, field):
    layer.kit.clipboard.text = "a\r\nb\t\x1b\u202ec" + "d" * 5_000_000
    layer.edit(Edit.PASTE)
    assert field.text == "a b c" + "d" * 55
    layer.write("e")
    assert len(field.text) == 60


def test_select_all_cut_and_paste(layer, field):
    layer.write("ab")
    for edit in (Edit.SELECT_ALL, Edit.CUT, Edit.PASTE, Edit.PASTE):
        layer.edit(edit)
    assert field.text == "abab"


def test_a_long_text_scrolls_with_the_caret_and_stays_in_its_box(layer, field):
    layer.write("start" + "W" * 45 + "end")
    text = drawn(layer)[-1]
    assert text.text.endswith("end")
    assert BOX.left < text.left < text.right < BOX.right
    layer.edit(Edit.HOME)
    assert drawn(layer)[-1].text.startswith("start")


def test_the_mouse_places_the_caret_and_selects(layer, field):
    layer.write("hello")
    layer.click(BOX.left + 1, BOX.bottom + 5)
    layer.drag(BOX.right + 50, 0)
    assert field.editor.selection == "hello"


def test_the_focus_wraps_and_skips_what_cannot_be_used(layer):
    first, hidden, disabled, last = (Button(BOX, "", print) for _ in range(4))
    hidden.is_shown = disabled.is_enabled = False
    layer.rows = [[first, hidden], [disabled], [last]]
    for action, expected in ((Action.DOWN, last), (Action.NEXT, first), (Action.PREVIOUS, last)):
        press(layer, action)
        assert layer.focus is expected
    last.is_shown = False
    assert layer.focus is first


def test_a_slider_follows_keys_and_the_mouse_within_its_range(layer):
    levels = [95]
    layer.rows = [[Slider(BOX, "", lambda: levels[-1], levels.append)]]
    press(layer, Action.RIGHT, Action.RIGHT)
    layer.click(BOX.left + 62, BOX.bottom + 5)
    layer.drag(-500, 0)
    assert levels == [95, 100, 50, 0]


def test_a_chooser_wraps_and_takes_a_click_on_either_arrow(layer):
    values = ["a"]
    layer.rows = [[Chooser(BOX, "", {v: v for v in "abc"}, lambda: values[-1], values.append)]]
    press(layer, Action.LEFT)
    layer.click(BOX.right - 5, BOX.bottom + 5)
    layer.click(BOX.left + 5, BOX.bottom + 5)
    assert values == list("acac")


def test_escape_gives_a_questions_last_answer(layer):
    said = []
    answers = {"Yes": lambda: said.append("yes"), "No": lambda: said.append("no")}
    question = Question(layer.kit, "Sure?", "", answers)
    press(question, Action.BACK)
    assert (said, question.is_open) == (["no"], False)


def test_a_field_counts_its_characters_near_the_limit_and_refuses_more_aloud(layer, field):
    layer.write("W" * 44)
    assert len(drawn(layer)) == 1
    layer.write("W" * 16)
    counter, text = drawn(layer)
    assert (counter.text, text.right < counter.left < counter.right < BOX.right) == ("60/60", True)
    layer.write("W")
    assert layer.kit.audio.played[-1] == "error"


def test_in_hebrew_the_caret_moves_as_the_arrows_point_and_goes_where_the_mouse_does(layer, field):
    def caret_x():
        layer.draw(paint := Recorder())
        return next(x for (x, _), (_, size, *_) in paint.quads if size == (1, 11))

    layer.write("שלום")
    at_end = caret_x()
    layer.edit(Edit.RIGHT)
    assert (field.editor.caret, caret_x() > at_end) == (3, True)
    layer.click(BOX.right - 20, BOX.bottom + 5)
    assert field.editor.caret == 0
