"""The lobby's invite, with the buttons that pass it on."""

import math

from level5.app.screens.lobby.internet_dialog import open_internet
from level5.app.screens.lobby.invite_dialogs import InviteDialog
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party.room import FOUNDER
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.render.palette import Colour
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button

FIREWALL_HINT_SECONDS = 60.0

_BOX = Box(7, 122, 626, 52)
_LEFT = _BOX.left + 10


class InviteStrip:
    def __init__(self, shell: Shell, model: RoomModel) -> None:
        self._shell, self._model, self._invitations = shell, model, model.invitations
        self._invites: list[str] = []
        self._chosen = 0
        self._hints_at = shell.seconds + FIREWALL_HINT_SECONDS
        y = _BOX.top - 29
        self._by_ip = Button(Box(_BOX.right - 226, y, 82), "Invite by IP", self._invite_by_ip)
        self._copy = Button(Box(_BOX.right - 141, y, 48), "Copy", self.copy)
        self._another = Button(Box(_BOX.right - 90, y, 82), "", self._show_another)
        self._internet = Button(Box(0, y, 62), "Internet", lambda: open_internet(shell, model))
        self.buttons = [self._by_ip, self._copy, self._internet, self._another]

    @property
    def invite(self) -> str:
        """Just the code, while this machine knows no address of the host's."""
        invites = self._invites or [self._model.frame.code]
        return invites[self._chosen % len(invites)]

    def copy(self) -> None:
        if self._model.is_online:
            self._shell.copy(self.invite)

    def update(self) -> None:
        model = self._model
        self._invites = self._invitations.texts(model.frame)
        if not model.is_alone:
            self._hints_at = math.inf  # The firewall has let someone in.
        count = len(self._invites)
        self._by_ip.is_shown = model.is_online and model.is_senior
        self._internet.is_shown = self._by_ip.is_shown
        self._copy.is_shown = model.is_online
        self._another.is_shown = count > 1
        self._another.label = f"Address {self._chosen % max(1, count) + 1}/{count}"
        right = _BOX.right - 5
        for button in reversed(self._shown()):
            right -= button.box.width + 3
            button.box = button.box._replace(left=right)

    def draw(self, paint: Painter) -> None:
        paint.panel(*_BOX)
        if not self._model.is_online:
            words = "This room is offline. To play with friends elsewhere, leave and choose Host."
            paint.text(words, _BOX.middle, _BOX.baseline(), palette.MIST, align="centre")
            return
        y = _BOX.top - 21
        paint.text("Invite", _LEFT, y, palette.YELLOW)
        left = _LEFT + 38
        width = self._shown()[0].box.left - left - 6
        if font.measure(self.invite, 2) <= width:
            paint.text(self.invite, left, y - 4, scale=2, shadow=palette.INK)
        else:
            lift = 6 * (font.measure(self.invite) > width)
            draw_paragraph(paint, self.invite, left, y + lift, width, palette.WHITE, max_lines=2)
        note, colour = self._note()
        draw_paragraph(paint, note, _LEFT, _BOX.bottom + 10, _BOX.width - 20, colour)

    def _shown(self) -> list[Button]:
        return [button for button in self.buttons if button.is_shown]

    def _note(self) -> tuple[str, Colour]:
        senior = self._model.room.senior
        host = self._model.name_of(senior)
        if not self._invites and self._invitations.gateway:
            return "Making the invite…", palette.MIST
        if not self._invites:
            return f"This is only the code. Ask {host} for the address.", palette.GOLD
        if self.invite in self._invitations.internet_texts(self._model.frame):
            gateway = self._invitations.gateway
            if gateway and not gateway.relays_listening and "/" not in self.invite:
                return "No relay is in reach, so friends will need a reply code.", palette.GOLD
            return (
                "This invite works from anywhere. Friends choose Join and paste it.",
                palette.GREEN,
            )
        if senior != FOUNDER:
            warning = "This invite may be unreachable from outside their network."
            if self._model.is_senior:
                return f"You are the host now. {warning.replace('their', 'your')}", palette.GOLD
            return f"{host} is the host now. {warning}", palette.GOLD
        if self.invite.startswith(("127.", "[::1]")):
            return "This address reaches the room from this computer only.", palette.MIST
        if self._shell.seconds >= self._hints_at:
            words = (
                "Do friends get no answer? Let LEVEL 5 through your firewall, or choose Internet."
            )
            return words, palette.GOLD
        who = "choose" if self._model.is_senior else "the host chooses"
        words = f"Friends choose Join and paste it. For those on another network, {who} Internet."
        return words, palette.MIST

    def _show_another(self) -> None:
        self._chosen += 1

    def _invite_by_ip(self) -> None:
        self._shell.open(InviteDialog(self._shell, self._invitations, self.invite))
