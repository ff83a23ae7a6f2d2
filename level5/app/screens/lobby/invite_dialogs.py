"""The lobby's two dialogs for getting friends in: opening the port, and inviting by address."""

from functools import partial

from level5.app.net import upnp
from level5.app.net.addresses import MAX_INVITE_LENGTH
from level5.app.session.invitations import Invitation, Invitations
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.render.palette import Colour
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Dialog, TextField
from netcode import InvitationState

NO_NETWORK = "This room listens on no network with a router, so there is no port to open."

_MARGIN = 20
_ADVICE = "Each friend opens LEVEL 5, and reads you the address at the foot of their title screen."
_NO_ANSWER = "No answer: their game is closed, or a router is in the way. Send them this invite:"
_OTHER_VERSION = "That friend runs another version of LEVEL 5. Everyone needs the same one."
_STATES = {
    InvitationState.WAITING: ("… waiting", palette.YELLOW),
    InvitationState.JOINED: ("✓ joined", palette.GREEN),
    InvitationState.DECLINED: ("✗ declined", palette.RED),
    InvitationState.NO_ANSWER: ("✗ no answer", palette.GOLD),
    InvitationState.OTHER_VERSION: ("✗ other version", palette.RED),
}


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


class InviteDialog(Dialog):
    def __init__(self, shell: Shell, invitations: Invitations, invite: str) -> None:
        super().__init__(shell.kit, "Invite by IP", 500, 266)
        self._invitations, self._invite = invitations, invite
        box = self.box
        self._fields = [
            TextField(
                Box(box.left + 68, box.top - 68 - 27 * number, 250),
                f"Friend {number + 1}",
                limit=MAX_INVITE_LENGTH,
                text=invitation.address,
                placeholder="IP or host name",
                verb="Invite",
                on_submit=partial(self._send, number),
            )
            for number, invitation in enumerate(invitations.slots)
        ]
        senders = [
            Button(Box(field.box.right + 6, field.box.bottom, 60), "Invite", partial(self._send, n))
            for n, field in enumerate(self._fields)
        ]
        y = box.bottom + 14
        copy = Button(Box(box.middle - 114, y, 110), "Copy the invite", partial(shell.copy, invite))
        done = Button(Box(box.middle + 4, y, 110), "Done", self.close, sound="back")
        self.rows = [*zip(self._fields, senders, strict=True), (copy, done)]
        self.focus = next((field for field in self._fields if not field.text), None)

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        for field, invitation in zip(self._fields, self._invitations.slots, strict=True):
            words, colour = _status(invitation)
            paint.text(words, field.box.right + 74, field.box.baseline(), colour)
        x, y, width = self.box.middle, self.box.bottom + 96, self.box.width - 32
        slots = self._invitations.slots
        states = {invitation.state for invitation in slots}
        problem = next((invitation.problem for invitation in slots if invitation.problem), "")
        problem = problem or _OTHER_VERSION * (InvitationState.OTHER_VERSION in states)
        if problem:
            draw_paragraph(paint, problem, x, y, width, palette.RED, max_lines=2, align="centre")
            y -= 30
        if InvitationState.NO_ANSWER in states:
            draw_paragraph(paint, _NO_ANSWER, x, y, width, palette.GOLD, align="centre")
            draw_paragraph(paint, self._invite, x, y - 14, width, palette.WHITE, align="centre")
        elif not problem:
            draw_paragraph(paint, _ADVICE, x, y - 10, width, palette.MIST, align="centre")

    def _send(self, number: int) -> None:
        self._invitations.send(number, self._fields[number].text)
        if self._invitations.slots[number].problem:
            self.kit.audio.play("error")
            return
        self.kit.audio.play("confirm")
        empty = (field for field in self._fields[number:] if not field.text)
        self.focus = next(empty, self.rows[-1][-1])


def _status(invitation: Invitation) -> tuple[str, Colour]:
    if invitation.state:
        return _STATES[invitation.state]
    return "✗ not sent" if invitation.problem else "", palette.RED
