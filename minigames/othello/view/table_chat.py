"""What a table's chat shows: its own lines, and what is said in the room meanwhile."""

from msgspec.structs import replace

from level5.party import Line
from minigames.othello.view.model import ViewModel

LINES_KEPT = 120


class TableChat:
    def __init__(self, model: ViewModel, table: int) -> None:
        self._model, self._table = model, table
        self._lines: list[Line] = []
        self._seen_here: set[Line] = set()
        self._seen_in_room = set(model.scene.chat)
        self._take_table_lines()

    def update(self) -> list[Line]:
        scene = self._model.scene
        if any(line.kind == "said" for line in self._take_table_lines()):
            self._model.audio.play("chat")
        for line in scene.chat:
            if line.kind == "said" and line not in self._seen_in_room:
                self._add(replace(line, name=f"{line.name} (room)"))
        self._seen_in_room = set(scene.chat)
        return [line for line in self._lines if line.member not in scene.muted]

    def _take_table_lines(self) -> list[Line]:
        model = self._model
        here = [remark.line for remark in model.state.remarks if remark.table == self._table]
        news = [line for line in here if line not in self._seen_here]
        self._seen_here = set(here)
        for line in news:
            guest = model.state.guest(line.member)
            self._add(
                replace(
                    line, colour=model.colour_in(min(guest.seats, default=None) if guest else None)
                )
            )
        return [line for line in news if line.member not in model.scene.muted]

    def _add(self, line: Line) -> None:
        number = self._lines[-1].number + 1 if self._lines else 0
        self._lines = [*self._lines, replace(line, number=number)][-LINES_KEPT:]
