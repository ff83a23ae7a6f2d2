"""Each table's chat, which also tells what happens there."""

from msgspec.structs import replace

from level5.party.room import Line
from level5.party.text import MAX_CHAT_LENGTH, plain
from minigames.othello.rules.state import REMARKS_KEPT, Guest, Hall, Remark, Table

REMARKS_KEPT_AT_A_TABLE = 50


def say(hall: Hall, guest: Guest, text: str) -> Hall:
    if guest.is_cpu or guest.table is None or not (text := plain(text, MAX_CHAT_LENGTH)):
        return hall
    return _append(
        hall, guest.table, Line(hall.remarks_made, "said", text, guest.owner, guest.name)
    )


def announce(hall: Hall, table: Table, text: str) -> Hall:
    return _append(hall, table.number, Line(hall.remarks_made, "note", text[:MAX_CHAT_LENGTH]))


def _append(hall: Hall, table: int, line: Line) -> Hall:
    remarks = [*hall.remarks, Remark(table, line)]
    here = [remark for remark in remarks if remark.table == table]
    if len(here) > REMARKS_KEPT_AT_A_TABLE:
        remarks.remove(here[0])
    return replace(hall, remarks=tuple(remarks[-REMARKS_KEPT:]), remarks_made=line.number + 1)
