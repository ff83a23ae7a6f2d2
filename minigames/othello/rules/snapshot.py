"""Checking a state that a peer sent."""

from collections.abc import Collection, Hashable

from msgspec import convert

from minigames.othello.rules.board import history
from minigames.othello.rules.state import State, Table


def load(data: object) -> State:
    """The fields' types bound each value alone. What they cannot say is checked here."""
    state = convert(data, State)
    owners = {guest.owner for guest in state.guests}
    numbers = {table.number for table in state.tables}
    _require(_are_distinct([g.owner for g in state.guests]), "two guests have one owner")
    _require(_are_distinct([t.number for t in state.tables]), "two tables have one number")
    _require(all(number < state.tables_opened for number in numbers), "a table was never opened")
    _require({g.table for g in state.guests} <= {*numbers, None}, "a guest is at no known table")
    for outcome in state.outcomes:
        history(outcome.moves)
    for table in state.tables:
        _check(table, owners)
    return state


def _check(table: Table, owners: set[int]) -> None:
    has_ended = table.position.turn is None
    _require(bool(table.name), "a game has no name")
    _require(not (table.is_running and has_ended), "a game goes on past its end")
    _require(not table.outcome or table.outcome.moves == table.moves, "an outcome is misplaced")
    _require(table.is_full or not table.offer, "an offer is made to nobody")
    for player in table.players:
        is_house_cpu = player.owner is None and player.level is not None
        _require(is_house_cpu or player.owner in owners, "a player is not a guest")
    is_manned = any(player.owner is not None for player in table.players)
    _require(is_manned or not table.players, "nobody moves for a CPU")


def _are_distinct(values: Collection[Hashable]) -> bool:
    return len(set(values)) == len(values)


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)
