"""What everyone is told while the room waits for someone."""

from collections.abc import Sequence

from level5.app.session.room_model import RoomModel
from level5.party import waiting
from level5.party.room import Person, Room
from level5.ui.render import font

_NAMES_WIDTH = 320
"""With more, the whole would not fit on one line of the screen."""


def names(room: Room, seats: Sequence[int]) -> str:
    *others, last = (room.taken[seat].name for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last


def describe_absence(person: Person | None) -> str:
    return "left for now" if person and person.has_left_for_now else "reconnecting…"


def describe_wait(model: RoomModel, menu_key: str) -> str:
    """`menu_key` is empty where the menu cannot be opened."""
    words = _for_whom(model.room, model.member) if model.frame.is_connected else ""
    is_offered = words and menu_key and model.overdue
    return f"{words} Go on without them? Press {menu_key}." if is_offered else words


def _for_whom(room: Room, member: int) -> str:
    if room.pause or not (seats := waiting.named(room)):
        return ""
    if sorted(room.seats_of(member)) == seats:
        return "The others are waiting for you."
    are_away = all(room.is_away(room.taken[seat].member) for seat in seats)
    why = f", who {'are' if seats[1:] else 'is'} away" if are_away else ""
    who = names(room, seats)
    who = who if font.measure(who) <= _NAMES_WIDTH else f"{len(seats)} players"
    return f"Waiting for {who}{why}."
