"""The dialogs on the way into a room over the internet."""

from collections.abc import Callable

from level5.app.net.internet.finder import Finder, Step
from level5.app.net.internet.servers import WHO_SEES_WHAT, Servers
from level5.app.problems import Problem
from level5.app.shell import Shell
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Dialog, Question

_MARGIN = 24
_PITCH = 16


def ask_for_internet(shell: Shell, go_on: Callable[[Servers], object]) -> None:
    """The first time, nothing is contacted until the player has read who will see what."""

    def agree() -> None:
        shell.preferences.change(knows_internet=True)
        try:
            go_on(Servers.chosen(shell.preferences.value))
        except Problem as problem:
            shell.audio.play("error")
            shell.open(Question(shell.kit, "No internet play", str(problem), {"OK": None}))

    if shell.preferences.value.knows_internet:
        agree()
    else:
        answers = {"Continue": agree, "Cancel": None}
        shell.open(Question(shell.kit, "Before you go online", WHO_SEES_WHAT, answers))


class StepsDialog(Dialog):
    """Each step has its line from the start, so that nothing shifts."""

    def __init__(self, shell: Shell, finder: Finder, cancel: Callable[[], None]) -> None:
        super().__init__(shell.kit, "Connecting", 340, 188)
        self.back_words = "Cancel"
        self._finder, self._cancel = finder, cancel
        button = Button(Box(self.box.middle - 55, self.box.bottom + 14, 110), "Cancel", self.back)
        button.takes_focus = False  # One Enter too many must not undo the one before.
        self.rows = [[button]]

    def back(self) -> bool:
        self.close()
        self._cancel()
        return True

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        box, taken = self.box, list(self._finder.steps)
        invite = str(self._finder.invite)
        paint.text(invite, box.middle, box.top - 46, palette.MIST, align="centre")
        for index, step in enumerate(Step):
            left, y = box.left + 52, box.top - 70 - _PITCH * index
            if step is taken[-1]:
                paint.text("." * (1 + int(paint.seconds * 4) % 3), left - 16, y, palette.YELLOW)
                paint.text(step.value, left, y, palette.YELLOW)
            elif step in taken:
                paint.text("✓", left - 16, y, palette.GREEN)
                paint.text(step.value, left, y, palette.SILVER)
            else:
                paint.text(step.value, left, y, palette.MIST, alpha=0.45)


class ReplyCodeDialog(Dialog):
    def __init__(self, shell: Shell, finder: Finder, cancel: Callable[[], None]) -> None:
        super().__init__(shell.kit, "Join with a reply code", 440, 188)
        self.back_words = "Cancel"
        self._shell, self._finder, self._cancel = shell, finder, cancel
        self._complaint = ""
        left, y = self.box.middle - 188, self.box.bottom + 14
        self._copy = Button(Box(left, y, 130), "Copy the reply code", self._copy_code)
        self._paste = Button(Box(left + 138, y, 130), "Paste the answer", self._paste_answer)
        self.rows = [
            [self._copy, self._paste, Button(Box(left + 276, y, 100), "Cancel", self.back)]
        ]

    def back(self) -> bool:
        self.close()
        self._cancel()
        return True

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        box, finder = self.box, self._finder
        left, width = box.left + _MARGIN, box.width - 2 * _MARGIN
        for index, words in enumerate(
            (
                "1. Copy your reply code, and send it to the host.",
                "2. The host chooses Internet, then Paste a reply code.",
                "3. Paste the answer that they send back, within five minutes.",
            )
        ):
            paint.text(words, left, box.top - 54 - _PITCH * index, palette.SILVER)
        if self._complaint:
            news, colour = self._complaint, palette.RED
        elif finder.steps[-1] is not Step.LETTERBOX:
            news, colour = f"{finder.steps[-1].value}…", palette.YELLOW
        elif finder.reply_code:
            news, colour = f"Your reply code is ready: {finder.reply_code[:20]}…", palette.GREEN
        else:
            news, colour = "Making your reply code…", palette.YELLOW
        draw_paragraph(paint, news, left, box.top - 114, width, colour, max_lines=2)

    def _copy_code(self) -> None:
        if code := self._finder.reply_code:
            self._shell.copy(code, "Copied. Send it to the host.")
            self.focus = self._paste

    def _paste_answer(self) -> None:
        self._complaint = ""
        try:
            self._finder.paste(self.kit.clipboard.get_clipboard_text())
        except Problem as problem:
            self._complaint = str(problem)
            self.kit.audio.play("error")
