"""The F3 panel: how each peer is reached, and how deep the rollbacks have been."""

from collections import deque

from level5.app.session.room_model import RoomModel
from level5.ui.render import font, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.widgets import Box

_WIDTH = 290
_TOP = 306
_GRAPH_HEIGHT = 32
_GRAPH_TICKS = 135
_UNITS_A_TICK = 2
_COLUMNS = (("ping", 150), ("loss", 182), ("route", 230), ("rollback", 280))
"""Each heading, and where its right edge is."""


class NetworkPanel:
    def __init__(self, model: RoomModel) -> None:
        self._model = model
        self._depths: deque[int] = deque(maxlen=_GRAPH_TICKS)
        self._sampled = model.frame.stats

    def update(self) -> None:
        frame, before = self._model.frame, self._sampled
        self._sampled = stats = frame.stats
        if (ticks := stats.ticks - before.ticks) > 0:
            # A frame can span several ticks, and the totals hold the rollbacks of those between.
            rollbacks = max(1, stats.rollbacks - before.rollbacks)
            depth = round((stats.rolled_back_ticks - before.rolled_back_ticks) / rollbacks)
            self._depths.extend([0] * min(ticks - 1, _GRAPH_TICKS) + [depth])

    def draw(self, paint: Painter) -> None:
        frame = self._model.frame
        height = (max(1, len(frame.paths)) + 2) * font.LINE_HEIGHT + _GRAPH_HEIGHT + 22
        box = Box(WIDTH - _WIDTH - 4, _TOP - height, _WIDTH, height)
        paint.panel(*box, fill=palette.INK, alpha=0.92)
        y = box.top - 16
        paint.text("Network", box.left + 10, y, palette.YELLOW)
        for heading, right in _COLUMNS:
            paint.text(heading, box.left + right, y, palette.MIST, align="right")
        for path in frame.paths:
            y -= font.LINE_HEIGHT
            paint.text(font.truncate(self._model.name_of(path.member), 98), box.left + 10, y)
            ping = "–" if path.route == "none" else f"{path.rtt * 1000:.0f} ms"
            cells = ping, f"{path.loss:.0%}", path.route, str(path.rollback_depth)
            for cell, (_, right) in zip(cells, _COLUMNS, strict=True):
                paint.text(cell, box.left + right, y, align="right")
        if not frame.paths:
            paint.text("No other players", box.left + 10, y - font.LINE_HEIGHT, palette.SILVER)
        self._draw_graph(paint, Box(box.left + 10, box.bottom + 9, box.width - 20, _GRAPH_HEIGHT))

    def _draw_graph(self, paint: Painter, box: Box) -> None:
        y, deepest = box.top + 5, max(self._depths, default=0)
        paint.text(f"Input delay: {self._model.frame.delay_ticks}", box.left, y, palette.SILVER)
        paint.text(f"Deepest recent rollback: {deepest}", box.left + 120, y, palette.SILVER)
        paint.rect(*box, palette.NIGHT)
        unit = min(4.0, box.height / max(1, deepest))
        for age, depth in enumerate(reversed(self._depths), start=1):
            x = box.right - age * _UNITS_A_TICK
            paint.rect(x, box.bottom, _UNITS_A_TICK, round(depth * unit), palette.BLUE)
