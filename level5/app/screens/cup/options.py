"""The leader's plan for the cup: its games, their order, its length and its CPU players."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from level5.party import SEATS, Game
from level5.party.room import MAX_CUP_GAMES, CpuStrength, Cup, CupLength
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Chooser, Dialog, Kit, Widget

LENGTHS: Mapping[CupLength, str] = {"short": "Short", "medium": "Medium", "long": "Long"}
STRENGTHS: Mapping[CpuStrength, str] = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}

_PITCH = 25
_TALLEST = 338
_LEFT_OUT = 0


def whole_cup(games: Mapping[str, Game[Any]]) -> tuple[str, ...]:
    """A game that gives the others' winners a head start comes last."""
    return tuple(sorted(list(games)[:MAX_CUP_GAMES], key=lambda id: bool(games[id].head_start)))


def describe_cup(cup: Cup, *, has_cpus: bool) -> str:
    count = f"{len(cup.games)} game{'s' * (len(cup.games) > 1)}"
    cpus = [f"{STRENGTHS[cup.strength]} CPUs"] if has_cpus else []
    return " · ".join((count, f"{LENGTHS[cup.length]} matches", *cpus))


class CupOptionsDialog(Dialog):
    """Each game's row stays put, and says when that game is played."""

    def __init__(
        self,
        kit: Kit,
        games: Mapping[str, Game[Any]],
        current: tuple[Cup, int],
        humans: int,
        apply: Callable[[Cup, int], None],
    ) -> None:
        (self._cup, self._cpus), self._games, self._apply = current, games, apply
        self._order = list(dict.fromkeys(self._cup.games))
        listed = list(dict.fromkeys((*self._order, *whole_cup(games))))[:MAX_CUP_GAMES]
        count = len(listed) + 3
        pitch = min(_PITCH, (_TALLEST - 116) // count)
        super().__init__(kit, "The cup", 440, 116 + pitch * count)
        self.back_words = "Cancel"
        left, top = self.box.left + 170, self.box.top - 60
        boxes = (Box(left, top - pitch * row, 170, min(22, pitch)) for row in range(count))
        self._turns = [
            Chooser(
                next(boxes),
                games[game].title,
                {},
                partial(self._turn_of, game),
                partial(self._move, game),
            )
            for game in listed
        ]
        self._listed = listed
        counts = {n: str(n) if n else "None" for n in range(max(self._cpus, SEATS - humans) + 1)}
        length = Chooser(next(boxes), "Length", LENGTHS, lambda: self._cup.length, self._set_length)
        cpus = Chooser(next(boxes), "CPU players", counts, lambda: self._cpus, self._set_cpus)
        strength = Chooser(
            next(boxes), "CPU strength", STRENGTHS, lambda: self._cup.strength, self._set_strength
        )
        heeding = [g.title for g in games.values() if g.cup_options.keys() & STRENGTHS.keys()]
        self._notes: dict[Widget | None, str] = {
            length: "How many rounds, minutes or levels each game lasts.",
            cpus: "They fill empty seats, and give way to anyone who joins.",
            strength: f"How well they play {', '.join(heeding)}.",
        }
        middle, y = self.box.middle, self.box.bottom + 12
        self._done = Button(Box(middle - 114, y, 110), "Done", self._submit)
        cancel = Button(Box(middle + 4, y, 110), "Cancel", self.close, sound="back")
        widgets: list[Widget] = [*self._turns, length, cpus, strength]
        self.rows = [*([widget] for widget in widgets), [self._done, cancel]]
        self._label_turns()

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        words = self._notes.get(self.focus) or self._programme()
        colour = palette.MIST if self._order else palette.RED
        at = self.box.middle, self.box.bottom + 58
        draw_paragraph(paint, words, *at, self.box.width - 20, colour, max_lines=2, align="centre")

    def _programme(self) -> str:
        if not self._order:
            return "Choose a game."
        last = self._games[self._order[-1]]
        if last.head_start and len(self._order) > 1:
            finale = f"{last.head_start} in {last.title} for those who win an earlier game."
        else:
            givers = " or ".join(game.title for game in self._games.values() if game.head_start)
            finale = f"Winners get a head start only when {givers} ends the cup."
        return f"Places score 10, 8, 6, 4 and 2.\n{finale}"

    def _turn_of(self, game: str) -> int:
        return self._order.index(game) + 1 if game in self._order else _LEFT_OUT

    def _move(self, game: str, turn: int) -> None:
        self._order = [other for other in self._order if other != game]
        if turn != _LEFT_OUT:
            self._order.insert(turn - 1, game)
        self._done.is_enabled = bool(self._order)
        self._label_turns()

    def _label_turns(self) -> None:
        for game, chooser in zip(self._listed, self._turns, strict=True):
            count = len({*self._order, game})
            turns = {turn: f"Game {turn} of {count}" for turn in range(1, count + 1)}
            chooser.choices = turns | {_LEFT_OUT: "Left out"}

    def _set_length(self, length: CupLength) -> None:
        self._cup = replace(self._cup, length=length)

    def _set_strength(self, strength: CpuStrength) -> None:
        self._cup = replace(self._cup, strength=strength)

    def _set_cpus(self, count: int) -> None:
        self._cpus = count

    def _submit(self) -> None:
        self.close()
        self._apply(replace(self._cup, games=tuple(self._order)), self._cpus)
