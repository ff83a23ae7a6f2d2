"""A CPU in a seat of the room: it finds a game, plays it, and agrees to whatever it is asked."""

from concurrent.futures import Executor
from functools import partial

from level5.party import Cpu, Dice, Move, Resender, Sight
from minigames.othello.cpu.background_job import BackgroundJob
from minigames.othello.cpu.levels import choose, play_to_end
from minigames.othello.rules.board import Side, passer
from minigames.othello.rules.commands import Answer, Ask, Command, Join, Observe, Place, PlayOut
from minigames.othello.rules.state import Guest, State, Table, Wish
from netcode import TICKS_PER_SECOND

PAUSE_TICKS = 30
"""No move comes sooner, so that the last one's coins have turned."""
LONG_PAUSE_TICKS = 110
"""After a pass, for the news to be read. And in a cup, to keep to a person's pace."""
PLAY_OUT_LEVEL = 3
"""Two CPUs play each other at this level at most. Above it a whole game takes seconds."""


class Mover:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)
        self._question: tuple[int, int, bytes] | None = None
        self._answer: BackgroundJob[int] | None = None
        self._ticks_to_wait = 0

    def poll(self, state: State, table: Table, level: int, thinker: Executor) -> Place | None:
        """Call it on each tick on which a CPU is to move at the table."""
        question = table.number, table.turn, table.moves
        if question != self._question or not self._answer:
            self._question = question
            self._answer = BackgroundJob(
                thinker, partial(choose, table.position, level, self._dice.roll())
            )
            is_slow = state.is_cup or passer(table.moves) is not None
            self._ticks_to_wait = LONG_PAUSE_TICKS if is_slow else PAUSE_TICKS
        self._ticks_to_wait -= 1
        if self._ticks_to_wait > 0 or (square := self._answer.poll()) is None:
            return None
        return Place(table.number, table.turn, square)


COURTESY_TICKS = 15 * TICKS_PER_SECOND
"""How long a CPU of the lobby's lets people on the first page choose their games first."""
LONELY_TICKS = 3 * TICKS_PER_SECOND
"""How long it waits for an opponent before it observes instead."""
REST_TICKS = 4 * TICKS_PER_SECOND
"""Between a game and asking for the next."""


class OthelloCpu(Cpu[State]):
    def __init__(self, seat: int, seed: int) -> None:
        self._seat, self._seed, self._mover = seat, seed, Mover(seed)
        self._wish: Command | None = None
        self._ticks_wished = 0
        self._resender = Resender()
        self._play_out: tuple[int, BackgroundJob[bytes]] | None = None
        """With the turn from which it starts."""

    def act(self, sight: Sight[State]) -> Move:
        state = sight.sealed
        if not (guest := next((g for g in state.guests if self._seat in g.seats), None)):
            return Move()
        table = next((t for t in state.tables if self._chair(t, guest) is not None), None)
        level = self._level_to_move(state, table, guest) if table else None
        if table and level and state.is_cup and table.has_only_cpus:
            return Move(commands=self._resender.due(self._whole_game(sight, table, level)))
        place = self._mover.poll(state, table, level, sight.thinker) if table and level else None
        wish = None if state.is_cup else self._when_due(*self._next_wish(state, table, guest))
        return Move(commands=self._resender.due(place, wish))

    def _whole_game(self, sight: Sight[State], table: Table, level: int) -> PlayOut | None:
        """Nobody wants to wait for two CPUs, so all their moves go in one command."""
        if not self._play_out or self._play_out[0] != table.turn:
            seed = self._seed + table.number
            work = partial(play_to_end, table.moves, min(level, PLAY_OUT_LEVEL), seed)
            self._play_out = table.turn, BackgroundJob(sight.thinker, work)
        moves = self._play_out[1].poll()
        return PlayOut(table.number, table.turn, moves) if moves else None

    def _chair(self, table: Table, guest: Guest) -> int | None:
        chairs = [(player.owner, player.seat) for player in table.players]
        own = guest.owner, self._seat
        return chairs.index(own) if own in chairs else None

    def _level_to_move(self, state: State, table: Table, guest: Guest) -> int | None:
        """It also moves for an opponent that is a CPU without a seat."""
        if (side := table.to_move) is None:
            return None
        player = table.players[side]
        is_ours = side == self._chair(table, guest) or player.owner is None
        return player.level or state.options.level if is_ours else None

    def _next_wish(
        self, state: State, table: Table | None, guest: Guest
    ) -> tuple[Command | None, int]:
        """What it would like, and for how many ticks it must have liked that before it asks."""
        if not table:
            if guest.table is not None and not state.open_table:
                return None, 0
            others_choose = any(
                not g.is_cpu and not g.is_away and g.table is None for g in state.guests
            )
            return Join(), COURTESY_TICKS if guest.is_cpu and others_choose else 0
        if not table.is_full:
            if (first := state.open_table) and first is not table:
                return Join(), LONELY_TICKS
            running = next((other for other in state.tables if other.is_running), None)
            return Observe(running.name) if running else None, LONELY_TICKS
        side, offer = Side(self._chair(table, guest) or 0), table.offer
        if offer and offer.by is not side and not offer.is_declined:
            return Answer(table.number, offer.wish, accepts=True), 0
        would_start_unasked = guest.is_cpu and not table.players[side.other].level
        if table.is_running or offer or would_start_unasked:
            return None, 0
        return Ask(table.number, side, Wish.REMATCH), REST_TICKS

    def _when_due(self, wish: Command | None, patience: int) -> Command | None:
        self._wish, self._ticks_wished = wish, self._ticks_wished + 1 if wish == self._wish else 1
        return wish if self._ticks_wished > patience else None
