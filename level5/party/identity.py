"""What a player has earned belongs to their key, for as long as the room lasts.

Rankings and standings list names. So a name that has earned anything stays its owner's while they
are gone, and a change of name is carried through every list.
"""

from msgspec.structs import replace

from level5.party.room import FORMER_PLAYERS_KEPT, FormerPlayer, Person, Room, Standing


def remember(room: Room, number: int) -> Room:
    """Before a seat is given up. When there are too many, those with nothing to lose go first."""
    seat = room.taken[number]
    if seat.member is None or not (person := room.person(seat.member)):
        return room
    former = [
        # A name that had earned nothing may have gone to this player since.
        replace(old, seat=replace(old.seat, name="")) if old.seat.name == seat.name else old
        for old in room.former_players
    ]
    former.append(FormerPlayer(person.key, number, seat))
    if len(former) > FORMER_PLAYERS_KEPT:
        former.remove(min(former[:-1], key=lambda player: _has_earned(room, player)))
    return replace(room, former_players=tuple(former))


def recall(room: Room, person: Person, name: str, *, is_partner: bool) -> FormerPlayer | None:
    """A sofa's partners share its key. Without a name, they return in the order that they left."""
    for player in room.former_players:
        is_meant = player.seat.is_partner == is_partner and name in ("", player.seat.name)
        if player.key == person.key and is_meant:
            return player
    return None


def forget(room: Room, player: FormerPlayer) -> Room:
    return replace(room, former_players=tuple(p for p in room.former_players if p is not player))


def taken_names(room: Room, *, but_for: bytes | None = None) -> set[str]:
    """`but_for` is the key of someone who may have their own name again."""
    reserved = {
        player.seat.name
        for player in room.former_players
        if _has_earned(room, player) and (player.key != but_for or player.seat.is_partner)
    }
    return reserved | {p.name for p in room.people} | {s.name for s in room.taken.values()}


def carry_name(room: Room, old: str, new: str) -> Room:
    """Through the cup, the results and the last match."""

    def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if name == old else name for name in names)

    def retitled(standings: tuple[Standing, ...]) -> tuple[Standing, ...]:
        return tuple(replace(s, name=new) if s.name == old else s for s in standings)

    if cup := room.cup:
        standings = retitled(cup.standings)
        room = replace(room, cup=replace(cup, standings=standings, winners=renamed(cup.winners)))
    if match := room.match:
        room = replace(room, match=replace(match, names=renamed(match.names)))
    outcomes = tuple(replace(o, ranking=tuple(map(renamed, o.ranking))) for o in room.outcomes)
    cups = tuple(replace(past, standings=retitled(past.standings)) for past in room.past_cups)
    return replace(room, outcomes=outcomes, past_cups=cups)


def _has_earned(room: Room, player: FormerPlayer) -> bool:
    listed = [standing.name for standing in room.cup.standings] if room.cup else []
    listed += room.running.names if room.running else ()
    listed += [standing.name for past in room.past_cups for standing in past.standings]
    listed += [name for outcome in room.outcomes for place in outcome.ranking for name in place]
    return player.seat.wins > 0 or player.seat.name in filter(None, listed)
