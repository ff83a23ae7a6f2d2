"""One sheet that holds every picture in use, so that a frame is a single draw."""

from collections.abc import Hashable
from typing import TypeAlias

from PIL import Image

Region: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height on the sheet, in texels."""

SIZE = 1024
SOLID: Region = (0, 0, 1, 1)
"""One white texel, for plain rectangles."""
_BLANK: Region = (1, 0, 1, 1)


class Atlas:
    """Packs pictures in rows as they are first drawn.

    Chat can bring in any number of glyphs, so the sheet can fill. Whatever does not fit is then
    left out of that one frame, and the next starts a fresh sheet.
    """

    def __init__(self) -> None:
        self.regions: dict[Hashable, Region] = {}
        self.uploads: list[tuple[Region, bytes]] = []
        """RGBA texels that the graphics card does not have yet."""
        self._left = self._top = self._bottom = 0
        self.full = False
        self.clear()

    def add(self, key: Hashable, picture: Image.Image) -> Region:
        width, height = picture.size
        if self._left + width > SIZE:
            self._left, self._top = 0, self._bottom
        if self._top + height > SIZE or width > SIZE:
            self.full = True
            return _BLANK
        region = self.regions[key] = (self._left, self._top, width, height)
        self.uploads.append((region, picture.tobytes()))
        self._left += width
        self._bottom = max(self._bottom, self._top + height)
        return region

    def clear(self) -> None:
        """Call between frames: it makes every region void."""
        self.regions.clear()
        self.uploads[:] = [(SOLID, b"\xff\xff\xff\xff"), (_BLANK, bytes(4))]
        self._left, self._top, self._bottom = 2, 0, 1
        self.full = False
