"""Take-backs and rematches: one player asks, and the other answers."""

from msgspec.structs import replace

from minigames.othello.rules import play
from minigames.othello.rules.board import Side
from minigames.othello.rules.chat import announce
from minigames.othello.rules.state import Offer, State, Table, Wish


def may_ask(state: State, table: Table, side: Side, wish: Wish) -> bool:
    if state.is_cup or not table.is_full or (table.offer and table.offer.by is side):
        return False
    if wish is Wish.REMATCH:
        return not table.is_running
    is_owed_an_answer = table.offer and not table.offer.is_declined
    has_moved = play.last_move_of(side, table.moves) is not None
    return table.is_running and has_moved and not is_owed_an_answer


def ask(state: State, table: Table, side: Side, wish: Wish) -> State:
    """A CPU always agrees, and so does someone on the same sofa."""
    if not may_ask(state, table, side, wish):
        return state
    asker, asked = table.players[side], table.players[side.other]
    is_mutual = table.offer == Offer(Wish.REMATCH, side.other)
    if asked.level or asked.owner == asker.owner or is_mutual:
        return _grant(state, table, Offer(wish, side))
    return state.with_table(replace(table, offer=Offer(wish, side)))


def answer(state: State, table: Table, owner: int, wish: Wish, *, accepts: bool) -> State:
    offer = table.offer
    if not offer or offer.is_declined or offer.wish is not wish:
        return state
    if offer.by.other not in table.sides_of(owner):
        return state
    if accepts:
        return _grant(state, table, offer)
    state = state.with_table(replace(table, offer=replace(offer, is_declined=True)))
    what = "take-back" if wish is Wish.TAKE_BACK else "rematch"
    return announce(state, table, f"{table.players[offer.by.other].name} declines the {what}")


def _grant(state: State, table: Table, offer: Offer) -> State:
    if offer.wish is Wish.TAKE_BACK:
        return play.take_back(state, table, offer.by)
    return play.start(state, replace(table, players=table.players[::-1]))
