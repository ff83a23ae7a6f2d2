"""The buttons of a table's page. Which of them show depends on who is there, and on the game."""

from collections.abc import Callable
from functools import partial

from level5.views import Box, Button, Chooser, Question, Widget
from minigames.othello.cpu.levels import LEVELS
from minigames.othello.rules import commands, play
from minigames.othello.rules.state import Pace, Table, Timing, Wish
from minigames.othello.view import words
from minigames.othello.view.dialogs import go_to_lobby
from minigames.othello.view.model import ViewModel
from minigames.othello.view.playing import PlayingBoard
from minigames.othello.view.review import ReviewOpener

PACES = (
    Pace(),
    *(Pace(Timing.TIMER, minutes, limit) for minutes, limit in ((3, 10), (5, 15), (10, 30))),
    *(Pace(Timing.CLOCK, m, increment=extra) for m, extra in ((1, 2), (3, 2), (5, 3), (15, 10))),
)

_PITCH = 24


class TableButtons:
    """`column` is the box of the lowest row. `answers` is where an offer's two buttons go."""

    def __init__(
        self,
        model: ViewModel,
        opener: ReviewOpener,
        playing: PlayingBoard,
        column: Box,
        answers: Box,
    ) -> None:
        self._model, self._opener, self._playing, self._column = model, opener, playing, column
        self._level = model.state.options.level
        self._buttons: dict[str, Button] = {}
        levels = {level: f"CPU: {strength.name}" for level, strength in LEVELS.items()}
        self._levels = Chooser(column, "", levels, self._read_level, self._write_level)
        self._paces = Chooser(column, "", {}, lambda: self._table.pace, self._write_pace)
        self.answers = [
            Button(box, label, partial(self._answer, accepts=label == "Yes"))
            for box, label in zip(_split(answers, 2), ("Yes", "No"), strict=True)
        ]

    def rows(self) -> list[list[Widget]]:
        """Top first. They stand on the lowest, so that Leave never moves."""
        rows = [row for row in self._wanted() if row]
        for height, row in enumerate(reversed(rows)):
            line = self._column._replace(bottom=self._column.bottom + height * _PITCH)
            for widget, box in zip(row, _split(line, len(row)), strict=True):
                widget.box = box
        for button in self.answers:
            button.is_shown = bool(words.offer_to_us(self._model, self._table))
        return [[*self.answers], *rows]

    @property
    def _table(self) -> Table:
        return self._playing.table

    def _wanted(self) -> list[list[Widget]]:
        model, table, button = self._model, self._table, self._button
        plays, is_solo = model.plays_at(table), bool(model.cpu_opponent(table))
        copy = button("Copy", lambda: model.copy(self._table.moves), bool(table.moves))
        records = [copy, button("Paste", self._opener.paste, self._opener.is_allowed)]
        review = [button("Review", self._review, bool(table.moves))] if table.outcome else []
        leave = button("Leave", self._leave)
        exits = [button(words.lobby(model), partial(go_to_lobby, model)), leave]
        if model.state.is_cup and plays and table.is_running:
            return [[copy, button("Resign", self._resign)]]
        if model.state.is_cup:
            watch = button("Watch the next board", self._watch_next, len(model.state.tables) > 1)
            return [[watch], [*review, copy]]
        if not plays:
            join = [] if table.is_full else [button("Play this game", self._join)]
            return [join, review, records, exits]
        levels: list[Widget] = [self._levels] if is_solo else []
        if table.is_running:
            ways_out = [button("Resign", self._resign), leave]
            return [self._helps(is_solo), levels, records, ways_out]
        paces = {words.pace(pace): pace for pace in (*PACES, table.pace)}
        self._paces.choices = {pace: label for label, pace in paces.items()}
        if table.is_full:
            ask, may = partial(self._ask, Wish.REMATCH), self._may_ask(Wish.REMATCH)
            rematch = button("Rematch", ask, may)
            return [[rematch], review, levels, [self._paces], records, exits]
        cpu = button("Play the CPU", lambda: self._invite(self._level))
        friend = button("Share this board", lambda: self._invite(None))
        last_game = [*review, copy] if review else []
        return [last_game, [self._paces], [cpu], [self._levels], [friend], exits]

    def _helps(self, is_solo: bool) -> list[Widget]:
        take_back, may = partial(self._ask, Wish.TAKE_BACK), self._may_ask(Wish.TAKE_BACK)
        if not is_solo:
            return [self._button("Take back a move", take_back, may)]
        hint = self._button("Hint", self._playing.ask_for_hint, self._playing.mover is not None)
        return [hint, self._button("Undo", take_back, may)]

    def _button(
        self, label: str, on_press: Callable[[], object], is_enabled: bool = True
    ) -> Widget:
        """The same one each time, so that it keeps the focus."""
        button = self._buttons.setdefault(label, Button(self._column, label, on_press))
        button.is_enabled = is_enabled
        return button

    def _asker(self, wish: Wish) -> commands.Ask | None:
        """On a shared board, the last move is the one to take back, whoever made it."""
        table, sides = self._table, self._model.sides(self._table)
        sides.sort(key=lambda side: play.last_move_of(side, table.moves) or 0, reverse=True)
        able = (side for side in sides if play.may_ask(self._model.state, table, side, wish))
        return next((commands.Ask(table.number, side, wish) for side in able), None)

    def _may_ask(self, wish: Wish) -> bool:
        return self._asker(wish) is not None

    def _ask(self, wish: Wish) -> None:
        if ask := self._asker(wish):
            self._model.send(ask)

    def _answer(self, *, accepts: bool) -> None:
        if offer := self._table.offer:
            self._model.send(commands.Answer(self._table.number, offer.wish, accepts))

    def _invite(self, level: int | None) -> None:
        self._model.send(commands.Invite(self._table.number, level))

    def _join(self) -> None:
        self._model.send(commands.Join(self._table.name))

    def _review(self) -> None:
        if outcome := self._table.outcome:
            self._opener.review(outcome)

    def _watch_next(self) -> None:
        tables = self._model.state.tables
        later = (table for table in tables if table.number > self._table.number)
        self._model.send(commands.Observe(next(later, tables[0]).name))

    def _read_level(self) -> int:
        cpu = self._model.cpu_opponent(self._table)
        return cpu.level if cpu and cpu.level else self._level

    def _write_level(self, level: int) -> None:
        self._level = level
        self._model.send(commands.SetLevel(self._table.number, level))

    def _write_pace(self, pace: Pace) -> None:
        self._model.send(commands.SetPace(self._table.number, pace))

    def _resign(self) -> None:
        if (side := self._model.side(self._table)) is not None:
            self._confirm("Resign", commands.Resign(self._table.number, side))

    def _leave(self) -> None:
        if self._table.is_running and self._model.plays_at(self._table):
            self._confirm("Leave", commands.Leave(resigns=True))
        else:
            self._model.send(commands.Leave())

    def _confirm(self, verb: str, command: commands.Resign | commands.Leave) -> None:
        model, table = self._model, self._table
        winner = table.players[1 - (model.side(table) or 0)]
        answers = {verb: partial(model.send, command), "Keep playing": None}
        is_abandoned = isinstance(command, commands.Leave) and model.is_ours(winner)
        text = (
            "This game ends with no result." if is_abandoned else f"{winner.name} wins this game."
        )
        question = Question(model.kit, f"{verb}?", text, answers)
        question.focus = question.rows[0][-1]
        model.stage.open(question)


def _split(box: Box, count: int) -> list[Box]:
    pitch = (box.width + 2) // count
    return [box._replace(left=box.left + n * pitch, width=pitch - 2) for n in range(count)]
