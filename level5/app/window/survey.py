"""What a window would find on this machine, as lines for a bug report.

Arcade and pyglet are imported late, since on a broken machine that is what fails.
"""

from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from typing import Any

from level5.app.problems import Problem
from level5.app.window.startup import loading_arcade
from level5.ui.pyglet_internals import pad_mappings


def screens() -> Iterator[str]:
    with loading_arcade():
        import pyglet

        from level5.app.window.placement import refresh_rate

        display = pyglet.display.get_display()
    for screen in display.get_screens():
        rate = refresh_rate(screen)
        yield (
            f"{screen.width}x{screen.height} at {screen.x},{screen.y}, "
            f"scale {screen.get_scale():.0%}, {f'{rate:g} Hz' if rate else 'rate unknown'}"
        )


def opengl() -> Iterator[str]:
    with closing(_hidden_window()) as window:
        yield window.context.get_info().get_version_string()
        yield f"{window.ctx.info.RENDERER}, by {window.ctx.info.VENDOR}"


def audio() -> Iterator[str]:
    with loading_arcade():
        from pyglet.media import get_audio_driver

        from level5.ui.pyglet_internals.systems import this_system

    driver = type(get_audio_driver()).__name__  # type: ignore[no-untyped-call]
    if driver not in ("SilentDriver", "NoneType"):
        yield f"{this_system().audio_output() or 'the default device'}, through {driver}"


def pads() -> Iterator[str]:
    with loading_arcade():
        from pyglet.input import ControllerManager

        from level5.ui.pyglet_internals.systems import this_system

    unknown: list[str] = []
    this_system().prepare_pads(lambda name, guid: unknown.append(f"{name} ({guid}): no mapping"))
    with ExitStack() as stack:
        with suppress(Problem):  # Windows lists some pads only while there is a window.
            stack.enter_context(closing(_hidden_window()))
        try:
            found = ControllerManager().get_controllers()
        except FileNotFoundError as error:
            raise Problem(f"There is no {error.filename}.") from error
        for pad in found:
            yield f"{pad.device.name}: {pad_mappings.line_for(pad.guid) or 'mapped by its driver'}"
    yield from unknown


def _hidden_window() -> Any:
    with loading_arcade():
        import arcade

        return arcade.Window(antialiasing=False, visible=False)
