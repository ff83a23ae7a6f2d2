"""What the room tells the match: who has come, who is away and who has gone."""

from msgspec.structs import replace

from level5.party import Attendee, Presence, Setup
from minigames.othello.rules import seating
from minigames.othello.rules.state import MAX_GUESTS, Guest, Player, State, Timing, cpu_owner


def first_guests(setup: Setup) -> tuple[Guest, ...]:
    people = [Guest(person.member, person.name, person.seats) for person in setup.attendees]
    cpus = filter(setup.is_cpu, setup.seats)
    return *people, *(Guest(cpu_owner(n), setup.names[n] or seating.CPU_NAME, (n,)) for n in cpus)


def attend(state: State, attendee: Attendee, presence: Presence) -> State:
    guest = state.guest(attendee.member)
    if presence is Presence.GONE:
        return _remove(state, guest) if guest else state
    if not guest:
        if len(state.guests) >= MAX_GUESTS:
            return state
        table = state.tables[0].number if state.is_cup and state.tables else None
        guest = Guest(attendee.member, seating.free_name(state, attendee.member, attendee.name))
        guest = replace(guest, table=table)
        state = replace(state, guests=(*state.guests, guest))
    guest = replace(guest, seats=attendee.seats, is_away=presence is Presence.AWAY)
    return _follow_seats(state.with_guest(guest), guest)


def seats_waited_for(state: State) -> list[int]:
    """Those to move against a person at another machine, where no clock will end the wait."""
    seats = []
    for table in state.tables:
        if table.pace.timing is Timing.NONE and (side := table.to_move) is not None:
            mover, other = table.players[side], table.players[side.other]
            is_waiting = other.owner != mover.owner and not (other.level or state.is_away(other))
            if is_waiting and mover.seat is not None:
                seats.append(mover.seat)
    return seats


def unseat_cpu(state: State, seat: int) -> State:
    """A CPU that gives its seat to a newcomer finishes its game without one."""
    if not (guest := state.guest(cpu_owner(seat))):
        return state
    for table in state.tables:
        if table.is_running and all(player.owner is not None for player in table.players):
            kept = seat if state.is_cup else None
            players = tuple(
                replace(player, owner=None, seat=kept) if player.owner == guest.owner else player
                for player in table.players
            )
            state = state.with_table(replace(table, players=players))
    return _remove(state, guest)


def _remove(state: State, guest: Guest) -> State:
    state = seating.leave(state, guest)
    return replace(
        state, guests=tuple(other for other in state.guests if other.owner != guest.owner)
    )


def _follow_seats(state: State, guest: Guest) -> State:
    """No result may go to a seat that has changed hands. A cup's CPU hands its game over."""
    for table in state.tables:
        players = list(table.players)
        for index, player in enumerate(players):
            if player.owner == guest.owner and player.seat not in guest.seats:
                spare = (seat for seat in guest.seats if all(p.seat != seat for p in players))
                players[index] = replace(player, seat=next(spare, None))
            elif player.owner is None and player.seat in guest.seats and table.is_running:
                players[index] = Player(guest.name, guest.owner, player.seat)
                state = state.with_guest(replace(guest, table=table.number))
        if tuple(players) != table.players:
            state = state.with_table(replace(table, players=tuple(players)))
    return state
