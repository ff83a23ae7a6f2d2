"""The lobby's Internet dialog: the invite that works from anywhere, and how each step has gone."""

from level5.app.net import upnp
from level5.app.net.internet.gateway import NO_NETWORK, Gateway
from level5.app.net.internet.servers import Servers
from level5.app.problems import Problem
from level5.app.screens.menus.internet_dialogs import ask_for_internet
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.render.palette import Colour
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Dialog, Question

_TITLE = "Play over the internet"
_MARGIN = 20
_SEND_IT = (
    "Send this invite to friends anywhere. They choose Join and paste it.\n"
    "It lasts as long as the room, whoever hosts. Removing someone changes it."
)
_STRICT = "Strict. A friend on a strict one too gets in once someone else has."
_NO_STUN = "No STUN server answers. This network may block UDP."
_NO_RELAY = "None is in reach. Friends will be given a reply code to send you."

Status = tuple[str, Colour]


def open_internet(shell: Shell, model: RoomModel) -> None:
    def go_on(servers: Servers) -> None:
        shell.open(InternetDialog(shell, model, model.invitations.open_to_internet(servers)))

    if model.invitations.has_network:
        ask_for_internet(shell, go_on)
    else:
        text = "\n".join((NO_NETWORK, *upnp.ways_out(model.invitations.port)))
        shell.open(Question(shell.kit, _TITLE, text, {"Close": None}))


class InternetDialog(Dialog):
    def __init__(self, shell: Shell, model: RoomModel, gateway: Gateway) -> None:
        super().__init__(shell.kit, _TITLE, 520, 270)
        self.back_words = "Close"
        self._shell, self._model, self._gateway = shell, model, gateway
        self._complaint = ""
        self._awaits_answer = False
        left, y = self.box.left + _MARGIN, self.box.bottom + 12
        self._copy = Button(Box(left, y, 116), "Copy the invite", self._copy_invite)
        paste = Button(Box(left + 122, y, 130), "Paste a reply code", self._paste)
        self._again = Button(Box(left + 258, y, 108), "Try again", gateway.examine)
        close = Button(Box(left + 372, y, 108), "Close", self.close, sound="back")
        self.rows = [[self._copy, paste, self._again, close]]

    @property
    def _invite(self) -> str | None:
        texts = self._model.invitations.internet_texts(self._model.frame)
        return texts[0] if texts else None

    def update(self, seconds: float) -> None:
        is_unheard = bool(self._gateway.invite) and not self._gateway.relays_listening
        self._again.is_enabled = self._is_cut_off or is_unheard
        if self._awaits_answer and (code := self._gateway.answer_code):
            self._awaits_answer = False
            self._shell.copy(code, "The answer is copied. Send it back to your friend.")

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        box, gateway = self.box, self._gateway
        left, width = box.left + _MARGIN, box.width - 2 * _MARGIN
        paint.rect(left, box.top - 72, width, 30, palette.INK, 0.5)
        if invite := self._invite:
            scale = 2 if font.measure(invite, 2) <= width else 1
            paint.text(invite, box.middle, box.top - 64, palette.WHITE, scale=scale, align="centre")
        else:
            paint.text("Making the invite…", box.middle, box.top - 61, palette.MIST, align="centre")
        statuses = {"Relays": self._relays(), "Network": self._network(), "Router": self._router()}
        for index, (name, (words, colour)) in enumerate(statuses.items()):
            y = box.top - 92 - 15 * index
            paint.text(name, left, y, palette.MIST)
            draw_paragraph(paint, words, left + 56, y, width - 56, colour, max_lines=1 + index // 2)
        y = box.top - 156
        if self._is_cut_off and not (self._complaint or gateway.answer_code):
            paint.text("Any of these gets you together:", left, y)
            for index, way in enumerate(upnp.ways_out(self._model.invitations.port), 1):
                draw_paragraph(paint, f"{index}. {way}", left + 8, y - 14 * index, width - 8)
        else:
            words, colour = self._advice()
            draw_paragraph(
                paint, words, box.middle, y - 22, width, colour, max_lines=2, align="centre"
            )

    @property
    def _is_cut_off(self) -> bool:
        site, mapping = self._gateway.site, self._gateway.mapping
        return bool(site and not site.public_ip and not (mapping and mapping.public))

    def _advice(self) -> Status:
        if self._complaint:
            return self._complaint, palette.RED
        if self._awaits_answer:
            return "Making the answer…", palette.YELLOW
        if self._gateway.answer_code:
            return "Your answer is copied. Send it back: your friend pastes it.", palette.GREEN
        return _SEND_IT if self._invite else "", palette.SILVER

    def _relays(self) -> Status:
        gateway = self._gateway
        if count := gateway.relays_listening:
            return f"✓ Listening at {count} of {len(gateway.servers.relays)}.", palette.GREEN
        return (f"✗ {_NO_RELAY}", palette.GOLD) if gateway.invite else ("Calling…", palette.YELLOW)

    def _network(self) -> Status:
        if not (site := self._gateway.site):
            return "Finding your public address…", palette.YELLOW
        if not site.public_ip:
            return f"✗ {_NO_STUN}", palette.GOLD
        if site.is_strict:
            return f"✓ {_STRICT}", palette.GOLD
        return "✓ Friends can open a path to you.", palette.GREEN

    def _router(self) -> Status:
        mapping = self._gateway.mapping
        if mapping and mapping.public:
            return "✓ The port is open. It closes again when you leave.", palette.GREEN
        if not (mapping and mapping.problem):
            return "Asking it to open the port…", palette.YELLOW
        if self._is_cut_off:
            return f"✗ {mapping.problem}", palette.GOLD
        return "It opens no port, and the invite needs none.", palette.MIST

    def _copy_invite(self) -> None:
        if invite := self._invite:
            self._shell.copy(invite)

    def _paste(self) -> None:
        self._complaint = ""
        try:
            self._gateway.paste(self.kit.clipboard.get_clipboard_text())
        except Problem as problem:
            self._complaint = str(problem)
            self.kit.audio.play("error")
        else:
            self._awaits_answer = True
