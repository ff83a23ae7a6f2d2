"""What a room remembers of its evening, and what its players would like next."""

from msgspec.structs import replace

from level5.party.room import CUPS_KEPT, THE_CUP, Cup, Outcome, PastCup, Room


def keep_cup(room: Room, cup: Cup) -> Room:
    """One in which nobody scored is not worth a line."""
    if not any(standing.total for standing in cup.standings):
        return room
    past = PastCup(room.outcomes[-1].number if room.outcomes else 0, cup.games, cup.standings)
    return replace(room, past_cups=(*room.past_cups, past)[-CUPS_KEPT:])


def evening(room: Room) -> list[Outcome | PastCup]:
    """Newest first, with each cup above its own matches."""

    def age(event: Outcome | PastCup) -> tuple[int, bool]:
        return (event.after, True) if isinstance(event, PastCup) else (event.number, False)

    events: list[Outcome | PastCup] = [*room.outcomes, *room.past_cups]
    return sorted(events, key=age, reverse=True)


def choice(room: Room) -> str:
    """What the leader has picked: a game's id, or `THE_CUP`."""
    return THE_CUP if room.cup else room.game


def wish(room: Room, number: int, game: str) -> Room:
    seats = (replace(s, wish=game) if s and n == number else s for n, s in enumerate(room.seats))
    return replace(room, seats=tuple(seats))


def grant_wishes(room: Room) -> Room:
    """Those for what is about to begin, a cup's games too. The others stand."""
    granted = choice(room), *(room.cup.games if room.cup else ())
    for number, seat in room.taken.items():
        if seat.wish in granted:
            room = wish(room, number, "")
    return room
