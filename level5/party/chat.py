"""The chat, which also carries the room's announcements."""

from msgspec.structs import replace

from level5.party.room import CHAT_LINES_KEPT, Line, LineKind, Person, Room
from level5.party.text import MAX_CHAT_LENGTH, plain


def say(room: Room, person: Person, text: str) -> Room:
    if not (text := plain(text, MAX_CHAT_LENGTH)):
        return room
    colour = next((room.taken[seat].colour for seat in room.seats_of(person.member)), None)
    return _append(room, Line(_next_number(room), "said", text, person.member, person.name, colour))


def announce(room: Room, kind: LineKind, text: str) -> Room:
    return _append(room, Line(_next_number(room), kind, text[:MAX_CHAT_LENGTH]))


def _next_number(room: Room) -> int:
    return room.chat[-1].number + 1 if room.chat else 1


def _append(room: Room, line: Line) -> Room:
    return replace(room, chat=(*room.chat, line)[-CHAT_LINES_KEPT:])
