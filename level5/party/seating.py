"""People and their seats: arriving, colours, readiness, being away and leaving."""

from collections.abc import Collection

from msgspec.structs import replace

from level5.party import identity
from level5.party.chat import announce
from level5.party.identity import taken_names
from level5.party.room import COLOURS, FOUNDER, KEY_BYTES, Person, Profile, Room, Seat
from level5.party.text import unique_name

FULL = "The room is full."
NO_OBSERVERS = "The room takes no more observers."
_FAREWELLS = {"quit": "left", "vanished": "did not come back", "removed": "was removed"}


def refusal(room: Room, profile: Profile) -> str | None:
    if profile.wants_seat:
        return FULL if room.is_full else None
    watching = [person for person in room.observers if person.member != FOUNDER]
    is_crowded = room.max_observers is not None and len(watching) >= room.max_observers
    return NO_OBSERVERS if is_crowded else None


def arrive(room: Room, member: int, key: bytes, profile: Profile) -> Room:
    key = key[:KEY_BYTES]
    person = Person(member, unique_name(profile.name, taken_names(room, but_for=key)), key=key)
    room = replace(room, people=(*room.people, person))
    if former := identity.recall(room, person, "", is_partner=False):
        renamed = replace(former, seat=replace(former.seat, name=person.name))
        room = identity.forget(_carry_name(room, former.seat.name, person.name), former)
        room = replace(room, former_players=(*room.former_players, renamed))
    if profile.wants_seat and not room.is_full:
        return sit(room, person, "")
    return announce(room, "note", f"{person.name} is here to watch")


def sit(room: Room, person: Person, name: str) -> Room:
    """Someone who has played here gets their wins back, and their seat and colour if free."""
    if room.is_full:
        return room
    if all(room.seats):
        room = _with_seat(room, room.cpu_seats[-1], None)
    is_partner = any(not room.taken[seat].is_partner for seat in room.seats_of(person.member))
    former = identity.recall(room, person, name if is_partner else "", is_partner=is_partner)
    number, colour, wins = room.seats.index(None), _free_colours(room)[0], 0
    if former:
        room, name, wins = identity.forget(room, former), former.seat.name, former.seat.wins
        number = number if room.seats[former.number] else former.number
        colour = former.seat.colour if former.seat.colour in _free_colours(room) else colour
    name = unique_name(name or person.name, taken_names(room)) if is_partner else person.name
    seat = Seat(person.member, name, colour, wins=wins, is_partner=is_partner)
    return announce(_with_seat(room, number, seat), "joined", f"{name} joined")


def rename(room: Room, number: int, name: str) -> Room:
    seat = room.taken[number]
    if (name := unique_name(name, taken_names(room) - {seat.name})) == seat.name:
        return room
    people = tuple(replace(p, name=name) if p.name == seat.name else p for p in room.people)
    room = _with_seat(replace(room, people=people), number, replace(seat, name=name))
    room = identity.carry_name(room, seat.name, name)
    return announce(room, "note", f"{seat.name} is now {name}")


def wear(room: Room, number: int, hat: str) -> Room:
    return _with_seat(room, number, replace(room.taken[number], hat=hat))


def set_cpus(room: Room, count: int) -> Room:
    before = room
    for number in room.cpu_seats[count:]:
        room = _with_seat(room, number, None)
    while len(room.cpu_seats) < count and not all(room.seats):
        cpu = Seat(None, unique_name("CPU", taken_names(room)), _free_colours(room)[0], True)
        room = _with_seat(room, room.seats.index(None), cpu)
    return room if room is before else _interrupt(room)


def stand(room: Room, number: int, farewell: str = "is watching now") -> Room:
    name, room = room.taken[number].name, identity.remember(room, number)
    return announce(_interrupt(_with_seat(room, number, None)), "left", f"{name} {farewell}")


def leave(room: Room, person: Person, reason: str) -> Room:
    seats = room.seats_of(person.member)
    for number in seats:
        room = stand(room, number, _FAREWELLS[reason])
    if not seats:
        room = announce(room, "note", f"{person.name} {_FAREWELLS[reason]}")
    return replace(room, people=tuple(p for p in room.people if p.member != person.member))


def leave_for_now(room: Room, person: Person) -> Room:
    """Only the netcode says when they are away, a moment later."""
    if person.has_left_for_now:
        return room
    room = _with_person(room, replace(person, has_left_for_now=True))
    is_seated = room.seats_of(person.member)
    return announce(room, "away", f"{person.name} left for now") if is_seated else room


def set_away(room: Room, person: Person, is_away: bool) -> Room:
    has_left = is_away and person.has_left_for_now
    if (person.is_away, person.has_left_for_now) == (is_away, has_left):
        return room
    changed = replace(person, is_away=is_away, has_left_for_now=has_left)
    room = _with_person(room, replace(changed, last_fellow=room.people[-1].member))
    if not room.seats_of(person.member):
        return room
    if not is_away:
        return announce(room, "back", f"{person.name} is back")
    room = _interrupt(room)
    return room if has_left else announce(room, "away", f"{person.name} is reconnecting")


def announce_senior(before: Room, room: Room) -> Room:
    """The chat follows the crown, and says nothing of who seals the log."""
    senior = room.person(room.senior)
    if not (before.people and senior) or senior.is_away or senior.member == before.senior:
        return room
    return announce(room, "note", f"{senior.name} is the host now")


def recolour(room: Room, number: int, step: int) -> Room:
    """With all five colours in use, a player trades with a CPU, or with someone not yet ready."""
    seat = room.taken[number]
    wearers = {other.colour: n for n, other in room.taken.items()}
    ring = [(seat.colour + step * far) % len(COLOURS) for far in range(1, len(COLOURS))]
    free = [colour for colour in ring if colour not in wearers]
    settled = {s.colour for s in room.taken.values() if s.is_ready and s.member is not None}
    tradable = [colour for colour in ring if colour not in settled]
    if not (choices := free or tradable):
        return room
    if not free:
        other = wearers[choices[0]]
        room = _with_seat(room, other, replace(room.taken[other], colour=seat.colour))
    return _with_seat(room, number, replace(seat, colour=choices[0]))


def set_ready(room: Room, number: int, is_ready: bool) -> Room:
    room = _with_seat(room, number, replace(room.taken[number], is_ready=is_ready))
    return room if is_ready else replace(room, countdown=None)


def count_win(room: Room, names: Collection[str]) -> Room:
    """Also for someone who has left since, as the winner of a cup may have."""

    def counted(seat: Seat) -> Seat:
        return replace(seat, wins=seat.wins + 1) if seat.name in names else seat

    present = {seat.name for seat in room.taken.values()}
    former = tuple(
        player if player.seat.name in present else replace(player, seat=counted(player.seat))
        for player in room.former_players
    )
    return replace(room, seats=tuple(s and counted(s) for s in room.seats), former_players=former)


def ready_all(room: Room) -> Room:
    return replace(room, seats=tuple(seat and replace(seat, is_ready=True) for seat in room.seats))


def unready_all(room: Room) -> Room:
    seats = tuple(seat and replace(seat, is_ready=seat.member is None) for seat in room.seats)
    return replace(room, seats=seats, countdown=None)


def _interrupt(room: Room) -> Room:
    """Cancel a countdown. Everyone is unreadied, or it would start again at once."""
    return room if room.countdown is None else unready_all(room)


def _free_colours(room: Room) -> list[int]:
    return sorted(set(range(len(COLOURS))) - {seat.colour for seat in room.taken.values()})


def _carry_name(room: Room, old: str, new: str) -> Room:
    """Unless the old one had earned nothing, and has gone to someone else."""
    is_anothers = not old or any(seat.name == old for seat in room.taken.values())
    return room if is_anothers else identity.carry_name(room, old, new)


def _with_person(room: Room, person: Person) -> Room:
    people = tuple(person if p.member == person.member else p for p in room.people)
    return replace(room, people=people)


def _with_seat(room: Room, number: int, seat: Seat | None) -> Room:
    return replace(room, seats=(*room.seats[:number], seat, *room.seats[number + 1 :]))
