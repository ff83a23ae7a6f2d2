"""The lobby's dialog for inviting friends by address."""

from functools import partial

from level5.app.net.addresses import MAX_INVITE_LENGTH
from level5.app.session.invitations import Invitation, Invitations
from level5.app.shell import Shell
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.render.palette import Colour
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Dialog, TextField
from netcode import InvitationState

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
