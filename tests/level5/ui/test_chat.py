import pytest

from level5.party.room import Line
from level5.ui.chat.panel import OVERLAY_ROWS, OVERLAY_SECONDS, ChatOverlay, ChatPanel
from level5.ui.widgets import Box
from tests.support.recorder import Recorder

BOX = Box(10, 10, 200, 100)


@pytest.fixture
def panel():
    return ChatPanel(BOX, print)


def notes(count):
    return [Line(number, "note", f"line {number}") for number in range(1, count + 1)]


def drawn(chat):
    paint = Recorder()
    paint.begin(0)
    chat.draw(paint)
    return sorted(paint.texts, key=lambda text: (-text.y, text.left))


def test_a_long_line_wraps_inside_the_panel_and_loses_nothing(panel):
    said = "cafe\u0301 " * 8 + "W" * 40
    panel.show([Line(1, "said", said, 0, "W" * 16, 0)])
    name, *rows = drawn(panel)
    assert "".join(row.text for row in rows).replace(" ", "") == "café" * 8 + "W" * 40
    assert all(name.left < row.left < row.right < BOX.right for row in rows)


def test_reading_back_keeps_its_place_as_lines_arrive_and_stops_at_the_first(panel):
    panel.show(notes(20))
    panel.scroll(3)
    panel.show(notes(22))
    assert drawn(panel)[-1].text == "line 17"
    panel.scroll(1000)
    assert drawn(panel)[0].text == "line 1"


def test_the_overlay_shows_only_a_few_new_lines_and_lets_them_fade():
    overlay = ChatOverlay(0, 300, 200, already_read=notes(2))
    overlay.show(notes(3), 0)
    assert [text.text for text in drawn(overlay)] == ["line 3"]
    overlay.show(notes(30), 0)
    assert len(drawn(overlay)) == OVERLAY_ROWS
    overlay.show(notes(30), OVERLAY_SECONDS)
    assert drawn(overlay) == []


@pytest.mark.parametrize("word", ["שלום", "مرحبا"])
def test_every_row_of_a_right_to_left_line_begins_at_the_right(panel, word):
    panel.show(
        [Line(1, "said", f"{word} " * 12 + word, 0, "Ana", 0), Line(2, "said", word, 1, "Bo")]
    )
    rows = [text for text in drawn(panel) if word in text.text]
    assert len(rows) > 2
    [right] = {row.right for row in rows}
    assert BOX.right - 20 < right < BOX.right
