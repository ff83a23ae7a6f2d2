"""Opening the room to the internet: the public invite, or why not and what else to do."""

from level5.app.net import upnp
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Dialog

NO_NETWORK = "This room listens on no network with a router, so there is no port to open."

_MARGIN = 20


class InternetDialog(Dialog):
    def __init__(self, shell: Shell, model: RoomModel) -> None:
        super().__init__(shell.kit, "Play over the internet", 440, 206)
        self._model, self._invitations = model, model.invitations
        self.back_words = "Close"
        middle, y = self.box.middle, self.box.bottom + 12
        first = Box(middle - 114, y, 110)
        self._copy = Button(first, "Copy the invite", lambda: shell.copy(self._invite))
        self._again = Button(first, "Try again", self._invitations.open_port)
        close = Button(Box(middle + 4, y, 110), "Close", self.close, sound="back")
        self.rows = [[self._copy, self._again, close]]
        self._invitations.open_port()
        self.update(0.0)

    @property
    def _invite(self) -> str:
        return self._invitations.texts(self._model.frame)[0]

    def update(self, seconds: float) -> None:
        mapping = self._invitations.mapping
        self._problem = mapping.problem if mapping else NO_NETWORK
        self._copy.is_shown = bool(mapping and mapping.public)
        self._again.is_shown = bool(mapping and self._problem)
        close = self.rows[0][-1]
        is_alone = not (self._copy.is_shown or self._again.is_shown)
        close.box = close.box._replace(left=self.box.middle + (-55 if is_alone else 4))

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        box, width = self.box, self.box.width - 2 * _MARGIN
        if self._problem:
            self._draw_ways_out(paint, self._problem)
        elif not self._copy.is_shown:
            paint.text(
                "Asking your router to open the port…", box.middle, box.top - 100, align="centre"
            )
        else:
            paint.text("The port is open.", box.middle, box.top - 60, palette.GREEN, align="centre")
            scale = 2 if font.measure(self._invite, 2) <= width else 1
            paint.text(self._invite, box.middle, box.top - 96, scale=scale, align="centre")
            words = "Send this invite to friends anywhere. The port closes again when you leave."
            draw_paragraph(
                paint, words, box.middle, box.top - 124, width, max_lines=2, align="centre"
            )

    def _draw_ways_out(self, paint: Painter, problem: str) -> None:
        left, top, width = self.box.left + _MARGIN, self.box.top, self.box.width - 2 * _MARGIN
        draw_paragraph(paint, problem, left, top - 52, width, palette.GOLD, max_lines=2)
        paint.text("Any of these gets you together:", left, top - 86)
        for index, way in enumerate(upnp.ways_out(self._invitations.port)):
            draw_paragraph(
                paint, f"{index + 1}. {way}", left + 8, top - 103 - 15 * index, width - 8
            )
