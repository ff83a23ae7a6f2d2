"""The first start's question."""

from level5.app.preferences import login_name
from level5.app.shell import Shell
from level5.party.text import DEFAULT_NAME, MAX_NAME_LENGTH
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.widgets import Box, Button, Dialog, TextField


class FirstNameDialog(Dialog):
    """Put off, it comes again at the next start."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.kit, "What is your name?", 320, 128)
        self.back_words = "Later"
        self._preferences = shell.preferences
        self._was_refused = False
        self._name = TextField(
            Box.centred(self.box.top - 82, 200),
            limit=MAX_NAME_LENGTH,
            text="" if login_name() == DEFAULT_NAME else login_name(),
            placeholder="Type it here",
            verb="Done",
            on_submit=self._submit,
        )
        done = Button(Box.centred(self.box.bottom + 12, 110), "Done", self._submit)
        self.rows = [[self._name], [done]]
        self.focus = self._name

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        note, colour = "Your friends will see it. You can change it later.", palette.SILVER
        if self._was_refused and not self._name.text.strip():
            note, colour = "Type a name first.", palette.RED
        paint.text(note, self.box.middle, self.box.top - 48, colour, align="centre")

    def _submit(self) -> None:
        self._preferences.rename(self._name.text)
        if self._preferences.has_name:
            self.close()
        else:
            self._was_refused = True
            self.kit.audio.play("error")
