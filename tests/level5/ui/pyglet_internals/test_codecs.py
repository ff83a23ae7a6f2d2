from level5.ui.pyglet_internals import codecs
from tests.support.pyglet_source import PYGLET


def test_the_decoders_that_are_skipped_are_ones_that_pyglet_would_search_for():
    search = (PYGLET / "media/codecs/__init__.py").read_text(encoding="utf-8")
    for name in codecs.UNUSED:
        assert f"from . import {name.rpartition('.')[2]}" in search
