"""Each table's chat, which also tells what happens there."""

from msgspec.structs import replace

from level5.party import MAX_CHAT_LENGTH, Line, plain
from minigames.othello.rules.state import REMARKS_KEPT, Guest, Remark, State, Table

REMARKS_KEPT_AT_A_TABLE = 50


def say(state: State, guest: Guest, text: str) -> State:
    if guest.is_cpu or guest.table is None or not (text := plain(text, MAX_CHAT_LENGTH)):
        return state
    return _append(
        state, guest.table, Line(state.remarks_made, "said", text, guest.owner, guest.name)
    )


def announce(state: State, table: Table, text: str) -> State:
    return _append(state, table.number, Line(state.remarks_made, "note", text[:MAX_CHAT_LENGTH]))


def _append(state: State, table: int, line: Line) -> State:
    remarks = [*state.remarks, Remark(table, line)]
    here = [remark for remark in remarks if remark.table == table]
    if len(here) > REMARKS_KEPT_AT_A_TABLE:
        remarks.remove(here[0])
    return replace(state, remarks=tuple(remarks[-REMARKS_KEPT:]), remarks_made=line.number + 1)
