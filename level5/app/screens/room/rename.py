"""Renaming a player in the lobby."""

from level5.app.session.room_model import RoomModel
from level5.party.text import MAX_NAME_LENGTH
from level5.ui.widgets import Box, Button, Dialog, Kit, TextField


class RenameDialog(Dialog):
    def __init__(self, kit: Kit, model: RoomModel, seat: int) -> None:
        super().__init__(kit, "Who is this?", 260, 110)
        self._model, self._seat = model, seat
        self._name = TextField(
            Box.centred(self.box.top - 64, 200),
            limit=MAX_NAME_LENGTH,
            text=model.room.taken[seat].name,
            verb="Done",
            on_submit=self._submit,
        )
        self.rows = [
            [self._name],
            [Button(Box.centred(self.box.bottom + 12, 110), "Done", self._submit)],
        ]
        self.focus = self._name

    def _submit(self) -> None:
        self._model.rename(self._seat, self._name.text)
        self.close()
