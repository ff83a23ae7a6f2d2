"""The dancers: where each stands, the move that each has just made, and how each takes it."""

import math
from dataclasses import dataclass
from enum import Enum

from level5.views import FEET, WIDTH, Painter, Pose, draw_character, palette, sprite_library
from minigames.follow_my_lead.rules.arrows import Arrow, Modifier, Steps
from minigames.follow_my_lead.rules.state import Dancer, Outcome, Status
from minigames.follow_my_lead.view.model import Act, ViewModel
from minigames.follow_my_lead.view.scenery import BEATS_PER_SECOND, FLOOR_Y, draw_spotlight

SCALE = 2
_NUMBER_LIFT = 3
MOVE_SECONDS = 0.42
STARTLE_SECONDS = 0.8
PITCHES = {1: 0, 2: 200, 3: 150, 4: 120, 5: 99}

_REACH = 9
_STRIKE_SECONDS = 0.12
_SPINS_PER_SECOND = 3


class Stance(Enum):
    """Each is a sprite. The arms may reach above the head, so each says where the hat goes: how
    many cells right of the middle, and how many below the top in each frame."""

    GROOVE = "groove", 0, (5, 4)
    UP = "up", 0, (2,)
    DOWN = "down", 0, (7,)
    SIDE = "side", 0, (4,)
    HIGH = "high", -1, (4,)
    LOW = "low", -1, (5,)
    SECRET = "secret", 0, (4, 5)
    WATCH = "watch", 0, (4,)
    THINK = "think", 0, (4, 4)
    GASP = "gasp", 0, (4,)
    PROUD = "proud", 0, (4, 4)

    def __init__(self, sprite: str, hat_across: int, hat_down: tuple[int, ...]) -> None:
        self.sprite = f"follow_{sprite}"
        self.hat_across, self.hat_down = hat_across, hat_down


_MOVES = {
    Arrow.UP: (Stance.UP, 0, 1),
    Arrow.UP_RIGHT: (Stance.HIGH, 1, 0.5),
    Arrow.RIGHT: (Stance.SIDE, 1, 0),
    Arrow.DOWN_RIGHT: (Stance.LOW, 1, 0),
    Arrow.DOWN: (Stance.DOWN, 0, 0),
    Arrow.DOWN_LEFT: (Stance.LOW, -1, 0),
    Arrow.LEFT: (Stance.SIDE, -1, 0),
    Arrow.UP_LEFT: (Stance.HIGH, -1, 0.5),
}


def _draw_dancer(
    paint: Painter,
    colour: int,
    x: float,
    y: float,
    stance: Stance,
    *,
    frame: int = 0,
    flip: bool = False,
    squash: float = 0.0,
) -> None:
    body, coat = sprite_library()[stance.sprite], palette.PLAYER_COATS[colour]
    paint.sprite(
        body.name, x, y, frame=frame, anchor=FEET, flip=flip, scale=SCALE, squash=squash, coat=coat
    )
    x += stance.hat_across * body.pixel * SCALE * (-1 if flip else 1)
    head = body.height - stance.hat_down[frame % len(stance.hat_down)] * body.pixel
    y += head * SCALE * (1 - squash)
    paint.sprite("hat", x, y, frame=colour, anchor=FEET, flip=flip, scale=SCALE)
    if stance is not Stance.SECRET:
        y += _NUMBER_LIFT * SCALE
        paint.sprite("hat_number", x, y, frame=colour, anchor=FEET, scale=SCALE)


@dataclass
class _Dance:
    steps: Steps
    age: float


def places(model: ViewModel) -> list[tuple[Dancer, int]]:
    """Everyone who is still in the room, and their x."""
    here = [d for d in model.state.dancers if d.seat in model.characters]
    pitch = PITCHES.get(len(here), 0)
    return [(d, (WIDTH + pitch * (2 * n + 1 - len(here))) // 2) for n, d in enumerate(here)]


class Dancers:
    def __init__(self) -> None:
        self._dances: dict[int, _Dance] = {}
        self._clock = 0.0

    def update(self, model: ViewModel, seconds: float) -> dict[int, Arrow | None]:
        """Return the moves that begin in this frame, by seat."""
        self._clock += seconds
        begun = {}
        for seat in model.characters:
            steps = model.steps.get(seat, ())
            dance = self._dances.setdefault(seat, _Dance((), math.inf))
            if steps != dance.steps[: len(steps)]:
                begun[seat] = steps[-1]
                dance.age = 0.0
            else:
                dance.age += seconds
            dance.steps = steps
        return begun

    def age(self, seat: int) -> float:
        """Of a seat's last move."""
        return self._dances[seat].age if seat in self._dances else math.inf

    def draw_lights(self, paint: Painter, model: ViewModel) -> None:
        for dancer, x in places(model):
            if _is_lit(model, dancer):
                draw_spotlight(paint, x)
            paint.sprite("follow_pool", x, FLOOR_Y, scale=0.5, tint=palette.INK, alpha=0.5)

    def draw(self, paint: Painter, model: ViewModel) -> None:
        for dancer, x in places(model):
            character, dance = model.characters[dancer.seat], self._dances[dancer.seat]
            if dance.steps and dance.age < MOVE_SECONDS:
                _draw_move(paint, character.colour, x, dance)
            else:
                self._draw_mood(paint, model, dancer, x)

    def _draw_mood(self, paint: Painter, model: ViewModel, dancer: Dancer, x: int) -> None:
        colour, mood = model.characters[dancer.seat].colour, _mood(model, dancer)
        frame, lift = int(self._clock * BEATS_PER_SECOND), 0.0
        flip = x > WIDTH // 2
        if mood is Pose.CHEERING:
            lift = 7 * abs(math.sin(self._clock * math.pi * BEATS_PER_SECOND))
        elif mood is Stance.GASP:
            lift = 8 * math.sin(math.pi * model.seconds / STARTLE_SECONDS)
            if model.state.modifier is Modifier.REVERSE and not model.is_calm:
                # Spun right round, where an opposite only makes them jump.
                quarter = int(model.seconds * _SPINS_PER_SECOND * 4) % 4
                mood, flip = (mood, Stance.SIDE, Stance.SECRET, Stance.SIDE)[quarter], quarter > 1
        elif mood is Stance.SECRET:
            frame = len(self._dances[dancer.seat].steps)
        if isinstance(mood, Stance):
            _draw_dancer(paint, colour, x, FLOOR_Y + lift, mood, frame=frame, flip=flip)
        else:
            alpha = 0.5 if mood is Pose.STANDING else 1.0
            y, clock = FLOOR_Y + lift, self._clock
            draw_character(
                paint, colour, x, y, mood, flip=flip, scale=SCALE, alpha=alpha, seconds=clock
            )


def _draw_move(paint: Painter, colour: int, x: int, dance: _Dance) -> None:
    arrow, share, count = dance.steps[-1], dance.age / MOVE_SECONDS, len(dance.steps)
    stance, across, up = (Stance.SECRET, 0, 0.4) if arrow is None else _MOVES[arrow]
    swing = _REACH * math.sin(math.pi * math.sqrt(share))
    squash = 0.14 * max(0.0, 1 - dance.age / _STRIKE_SECONDS) * (-1 if up else 1)
    at = x + across * swing, FLOOR_Y + up * swing
    _draw_dancer(paint, colour, *at, stance, frame=count, flip=across < 0, squash=squash)
    side = -across or (1 if count % 2 else -1)
    at = x + side * (34 + 6 * share), FLOOR_Y + 46 + 22 * share
    paint.sprite("follow_note", *at, frame=count, tint=palette.PINK, alpha=2 * (1 - share))


def _is_lit(model: ViewModel, dancer: Dancer) -> bool:
    state = model.state
    match model.act:
        case Act.LEAD | Act.SHOW:
            return dancer.seat == state.leader
        case Act.ANSWER:
            return dancer.seat in state.awaited
        case Act.REPLAY:
            return dancer.outcome is not None
    return _mood(model, dancer) in (Pose.CHEERING, Stance.PROUD)


def _mood(model: ViewModel, dancer: Dancer) -> Stance | Pose:
    state, act, leads = model.state, model.act, dancer.seat == model.state.leader
    if dancer.is_away or dancer.status is Status.WAITING:
        return Pose.STANDING
    if act is Act.FINALE:
        return Pose.CHEERING if dancer.seat in winners(model) else Pose.FALLEN
    if act is Act.VERDICT and dancer.outcome:
        return Pose.CHEERING if dancer.outcome is Outcome.MATCHED else Pose.HURT
    if dancer.status is Status.OUT and not dancer.outcome:
        return Pose.FALLEN
    if act is Act.VERDICT and state.was_missed:
        return Stance.PROUD
    is_twisted = state.modifier is not Modifier.SAME
    if act in (Act.LESSON, Act.SHOW) and not leads:
        return Stance.GASP if is_twisted and model.seconds < STARTLE_SECONDS else Stance.WATCH
    if dancer.seat in state.awaited:
        return Stance.SECRET if state.hides_steps else Stance.THINK
    return Stance.GROOVE


def winners(model: ViewModel) -> tuple[int, ...]:
    state = model.state
    ranking = state.rankings[-1] if state.is_decided and not state.is_abandoned else ()
    return ranking[0] if ranking else ()
