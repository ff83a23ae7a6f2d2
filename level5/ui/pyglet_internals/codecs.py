"""pyglet's search for audio decoders. This module must not import pyglet itself."""

import sys

UNUSED = ("pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer")


def skip_unused() -> None:
    """Only WAV is played, the search for the others is slow, and no option turns it off."""
    for name in UNUSED:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
