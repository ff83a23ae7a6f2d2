"""Opens the window, or says why this machine cannot have one."""

import gc
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from level5.app.launch import Launch
from level5.app.problems import Problem
from level5.ui.audio import playback

if TYPE_CHECKING:
    from level5.app.window.window import Window

NO_DISPLAY = (
    "There is no display to open a window on. Start the game from a desktop, "
    "or add --headless to host or join without one."
)
NO_OPENGL = (
    "The window needs OpenGL 3.3, which this graphics driver does not offer. "
    "Update the driver, or add --headless to host or join without a window."
)
_LIBRARIES = {
    "fontconfig": ("fontconfig", "libfontconfig1"),
    "freetype": ("FreeType", "libfreetype6"),
    "xrender": ("libXrender", "libxrender1"),
    "x11": ("libX11", "libx11-6"),
    '"gl"': ("libGL", "libgl1"),
}
"""By a word of the error that pyglet raises without it: its name, and its Debian package."""


def run_window(launch: Launch) -> None:
    """Until the player quits, or the program is interrupted. In mid-game the seat is kept."""
    gc.disable()  # All that is loaded now stays, so collecting would only slow the start.
    window = _open_window(launch)
    try:
        _quit_on_signals(window.app.quit)
        window.start()
        collect_rarely()
        _run(window)
    finally:
        window.app.close()
        window.close()


def collect_rarely() -> None:
    """Play makes next to no cycles, and each collection is a hitch of several milliseconds.

    Python's usual threshold is less than the objects of one frame, which the next one frees.
    """
    gc.freeze()  # A full collection of what is loaded would take two frames.
    gc.set_threshold(20_000, 1, 1)
    gc.enable()


def _run(window: "Window") -> None:
    while not (window.app.has_quit or window.fatal_error):
        try:
            window.run()
            break
        except Exception as error:  # From pyglet's own code. The window catches its handlers'.
            window.survive(error)
    if window.fatal_error:
        raise window.fatal_error


def _quit_on_signals(leave: Callable[[], None]) -> None:
    """Between frames: inside a call to OpenGL, ctypes turns an interrupt into another error."""

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.default_int_handler)  # A second one does not wait.
        leave()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handle)


def _open_window(launch: Launch) -> "Window":
    with loading_arcade():
        from level5.app.window.window import Window

        return Window(launch)


@contextmanager
def loading_arcade() -> Iterator[None]:
    """What this machine lacks for that, or for a window inside the block, becomes a `Problem`."""
    try:
        import pyglet

        pyglet.options.debug_gl = False  # Or every call to OpenGL is followed by one for its error.
        playback.open_device()
        yield
    except Exception as error:
        if advice := _advice(error):
            raise Problem(advice) from error
        raise


def _advice(error: Exception) -> str | None:
    # By name, because on a machine that raises these their modules may not import.
    match type(error).__name__:
        case "NoSuchDisplayException":
            return NO_DISPLAY
        case "ContextException" | "NoOpenGLException" | "ConfigException" | "GLXInfoException":
            return NO_OPENGL
        case "ImportError" | "AttributeError":
            for word, (library, package) in _LIBRARIES.items():
                if word in str(error).lower():
                    return (
                        f"The window needs {library}, which is not installed. "
                        f"On Debian or Ubuntu: sudo apt install {package}"
                    )
    return None
