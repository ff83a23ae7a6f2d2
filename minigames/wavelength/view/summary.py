"""The end screen: the result, the best so far, and every round's dial."""

from collections.abc import Mapping

from level5.views import Box, Coat, Painter, Sounds, palette, truncate
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.dial import ZONES
from minigames.wavelength.rules.state import Phase, Round, State, Verdict, Wish
from minigames.wavelength.view import art
from minigames.wavelength.view.dial import ZONE_COAT, turned
from minigames.wavelength.view.model import ViewModel
from minigames.wavelength.view.style import BANNER, PLUM, bounce, share
from minigames.wavelength.view.words import Words

DIAL_AFTER_DIAL_SECONDS = 0.06

_GALLERY = Box(BANNER.left, 100, BANNER.width, 186)
_CAPTION = Box(BANNER.left, 51, BANNER.width, 47)
_COLUMNS_AND_RADIUS = {5: (3, 56), 10: (4, 40), 15: (5, 34), 20: (5, 28)}
_GREYED = Coat(palette.MIST, palette.SLATE)
"""For the white needle on a small white dial, where a dark edge would hide the zones."""
_VERDICTS = {Verdict.FALSE_REVEAL: "False", Verdict.ABANDONED: "Void"}


class Summary:
    def __init__(self, audio: Sounds, bests: Mapping[str, int]) -> None:
        self._audio, self._bests = audio, dict(bests)
        self._best = ""
        self._cells: list[Box] = []
        self._chosen = 0

    def follow(self, model: ViewModel) -> None:
        """Call when a game ends, and when the next begins."""
        self._cells, self._chosen, self._best = [], 0, ""
        if model.state.phase < Phase.END:
            return
        self._cells = _cells(model.state)
        if model.seats and (record := scores.record(model.state, model.seats[0])):
            name, points = record
            best = self._bests.get(name, 0)
            self._bests[name] = max(best, points)
            self._best = f"Your best for {name}: {best}" if best else "Any point will be a best."
            if points > best:
                self._best = f"A new best for {name}!" + (f" It was {best}." if best else "")

    def step(self, by: int) -> None:
        if self._cells:
            self._choose((self._chosen + by) % len(self._cells))

    def point(self, x: float, y: float) -> None:
        for index, cell in enumerate(self._cells):
            if cell.contains(x, y) and index != self._chosen:
                self._choose(index)

    def words(self, model: ViewModel) -> Words:
        state = model.state
        detail = self._best if state.is_complete else "Too few players are left to go on."
        if leaving := [p.seat for p in state.present if p.wish is Wish.LOBBY and state.clock]:
            has_choice = state.options.rematch and len(state.present) > 1
            detail = (
                f"{model.who(leaving[0]).name} chose the lobby, so all go."
                if has_choice
                else detail
            )
        if state.is_abandoned:
            return Words("Abandoned", "The players have left.", is_boxed=True)
        if not (state.is_group or state.rounds):
            headline = "No round was finished"
        elif not state.is_group:
            most = len(state.rounds) * ZONES[0].points
            headline = f"{scores.written(scores.together(state))} of {most} points together!"
        elif len(winners := state.rankings[-1][0]) == 1:
            headline = f"{model.who(winners[0]).name} wins!"
        else:
            headline = f"{len(winners)} players share the win!"
        return Words(headline, detail, palette.YELLOW, is_boxed=True)

    def draw(self, paint: Painter, model: ViewModel, age: float) -> None:
        rounds = model.state.rounds
        paint.panel(*_GALLERY, fill=PLUM, edge=palette.GOLD)
        for index, (cell, past) in enumerate(zip(self._cells, rounds, strict=False)):
            if (since := age - index * DIAL_AFTER_DIAL_SECONDS) > 0:
                with paint.shifted(0, 3 * bounce(since)):
                    self._draw_round(paint, model, past, index, cell)
                paint.rect(*cell, PLUM, 1 - share(since, 0.15))
        paint.panel(*_CAPTION)
        if self._chosen < len(rounds):
            _draw_caption(paint, model, self._chosen)

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._audio.play("move")

    def _draw_round(
        self, paint: Painter, model: ViewModel, past: Round, index: int, box: Box
    ) -> None:
        radius = _COLUMNS_AND_RADIUS[model.state.options.rounds][1]
        x, y = hub = box.middle, box.bottom + (box.height - radius + 10) // 2
        is_chosen = index == self._chosen
        fill = palette.NIGHT if is_chosen else PLUM
        if is_chosen:
            paint.rect(box.left + 1, box.bottom + 1, box.width - 2, box.height - 2, palette.PINK)
            paint.rect(box.left + 2, box.bottom + 2, box.width - 4, box.height - 4, fill)
        paint.sprite(art.face(radius + 2, 1), *hub, tint=palette.GOLD, silhouette=True)
        paint.sprite(art.face(radius, 1), *hub)
        if past.target is not None:
            paint.sprite(art.zones(radius), *hub, angle=turned(past.target), coat=ZONE_COAT)
        paint.rect(x - radius - 2, y - 4, 2 * radius + 4, 4, fill)
        paint.rect(x - radius - 2, y - 1, 2 * radius + 4, 1, palette.GOLD)
        for needle in past.needles:
            coat = palette.PLAYER_COATS[model.who(needle.seat).colour]
            coat = _GREYED if coat == palette.PLAYER_COATS[0] else coat
            paint.sprite(
                art.needle(radius * 3 // 4, 2), *hub, angle=turned(needle.angle), coat=coat
            )
        paint.text(f"{index + 1}.", x - radius - 5, y - 10, palette.MIST)
        paint.text(_result(past), x + radius + 5, y - 10, align="right")


def _result(past: Round) -> str:
    """The caption has each Shooter's points."""
    points = [scores.zone_hit(past, needle).points for needle in past.needles]
    hits = f"+{points[0]}" if len(points) == 1 else f"{sum(map(bool, points))}/{len(points)} hit"
    return _VERDICTS.get(past.verdict, hits)


def _cells(state: State) -> list[Box]:
    total = state.options.rounds
    columns = _COLUMNS_AND_RADIUS[total][0]
    width, height = (_GALLERY.width - 8) // columns, (_GALLERY.height - 6) // -(-total // columns)
    cells = []
    for index in range(len(state.rounds)):
        row, column = divmod(index, columns)
        left = _GALLERY.middle - min(columns, total - row * columns) * width // 2 + column * width
        cells.append(Box(left, _GALLERY.top - 3 - (row + 1) * height, width, height))
    return cells


def _draw_caption(paint: Painter, model: ViewModel, index: int) -> None:
    past = model.state.rounds[index]
    guide = model.who(past.guide).name
    clue = model.clue(past.guide, past.clue)
    for text, lift, colour in (
        (str(past.card or ""), 32, palette.WHITE),
        (f"{guide}: “{clue}”" if clue else f"{guide} was the Guide", 20, palette.PINK),
    ):
        line = truncate(text, _CAPTION.width - 14)
        paint.text(line, _CAPTION.middle, _CAPTION.bottom + lift, colour, align="centre")
    pitch = (_CAPTION.width - 14) // len(past.needles)
    for number, needle in enumerate(past.needles):
        who, x = model.who(needle.seat), _CAPTION.left + 7 + pitch * (number + 0.5)
        gain = f"{truncate(who.name, pitch - 24)} +{scores.zone_hit(past, needle).points}"
        paint.text(gain, x, _CAPTION.bottom + 8, palette.PLAYER_COLOURS[who.colour], align="centre")
