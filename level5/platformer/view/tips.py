"""Tips that teach a rule when it first matters. They take the place of the keys, on the floor."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import UNBLOCKABLE, Act, Attack, Crest, Hand
from level5.platformer.rules.gear import REFLECTORS, Powerup
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.level import Floor
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase
from level5.platformer.view.advice import PLATE_HEIGHT, WIDEST_ROW
from level5.platformer.view.boss.poses import is_dazed
from level5.platformer.view.model import ViewModel
from level5.platformer.view.walls import are_announced
from level5.views import (
    WIDTH,
    Action,
    Controls,
    Painter,
    draw_hints,
    draw_key,
    hint,
    key_width,
    measure,
    palette,
)

TIP_SECONDS = 3.5
REST_SECONDS = 5.0
"""Between two tips that could wait."""

_ICON_WIDTH = 24
_NEAR = tuning.px(120)
_SHARED_GHOST_SECONDS = 6.0


class Tip(NamedTuple):
    words: str
    icon: str = ""
    action: Action | None = None
    is_urgent: bool = False
    """It is about what the boss does now, and is written large."""


_MOVES = {
    Hand.FIST: "Hit his fist back for a big hit!",
    Hand.AXE: "The axe comes back. Hit it at him!",
    Hand.CANNON: "Swat the ball back at him!",
    Hand.MACE: "jump the wave!",
    Hand.CLAW: "leave the stripes!",
    Crest.HORNS: "get out of his way!",
    Crest.SPIKES: "keep moving!",
    Crest.CROWN: "jump his guards!",
    Crest.FEELERS: "step aside!",
    Crest.FLAME: "leave the stripes!",
}
_STOMP = Tip("He's dazed: jump on his head!", "stomp_arrow", is_urgent=True)
_BOUNCE = Tip("Land on a friend's head to bounce. A raised shield throws you higher")
_THROW = Tip("at a run throws your powerup. An empty-handed friend can catch it", "", Action.DROP)
_RELAY = Tip("Hit a friend's green shot again for triple damage", "shot_relayed")
_SWAT = Tip("A swatted ball smashes triangles, and hurts the boss")
_MARK = Tip("What you knock wears your number, and still hurts your friends")
_GHOST_KEYS = (
    hint("Fly", Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN),
    hint("Freeze danger", Action.USE),
    hint(f"Catch {tuning.WISPS} wisps to come back"),
)
_HAUNTING_KEYS = (_GHOST_KEYS[0], hint("Scare the living into harm", Action.USE))
_STUN = Tip("Land on a rival's head to stun them")
_TURN = Tip("Swat anything red at a rival: the knockout is yours")
_BRACE = Tip("A raised shield stops shoves and stomps, and pushes rivals away", "item_shield")


def tip_for(move: Hand | Crest) -> Tip:
    if move in UNBLOCKABLE:
        return Tip(f"Can't be blocked: {_MOVES[move]}", "unblockable", is_urgent=True)
    return Tip(_MOVES[move], is_urgent=True)


class Tips:
    """Each is shown once in a match, and counts only if it had the floor for long enough."""

    def __init__(self) -> None:
        self._taught: set[Tip] = set()
        self._tip: Tip | None = None
        self._age = REST_SECONDS
        """Of the tip, or of the rest after it."""
        self._haunted: dict[int, float] = {}
        """For how long each seat here has been a ghost in this match."""

    def update(self, model: ViewModel, seconds: float) -> None:
        self._age += seconds
        for player in _ghosts_here(model):
            self._haunted[player.seat] = self._haunted.get(player.seat, 0) + seconds
        if self._tip and self._age > TIP_SECONDS / 2:
            self._taught.add(self._tip)
        living = [player for player in _here(model) if player.alive]
        if not living or not _is_floor_free(model):
            self._tip = None
            return
        due = list(_due(model, living))
        is_bad_advice = self._tip == _STOMP and _STOMP not in due
        if self._tip and (self._age > TIP_SECONDS or is_bad_advice):
            self._tip, self._age = None, 0
        tip = next((tip for tip in due if tip not in self._taught), None)
        is_rested = self._tip is None and self._age >= REST_SECONDS
        if tip and tip != self._tip and (tip.is_urgent or is_rested):
            self._tip, self._age = tip, 0

    def draw(self, paint: Painter, model: ViewModel, controls: Controls) -> bool:
        """Return whether the floor is taken."""
        if not _is_floor_free(model):
            return False
        if self._tip and self._tip.is_urgent:
            _draw_tip(paint, self._tip, "")
        elif ghost := self._ghost_to_teach(model):
            prompt = prompt_for(model, controls, ghost.seat)
            keys = _HAUNTING_KEYS if model.state.versus else _GHOST_KEYS
            draw_hints(paint, keys, prompt, 6, plate_width=WIDEST_ROW)
        elif self._tip:
            _draw_tip(
                paint, self._tip, controls.prompt(self._tip.action) if self._tip.action else ""
            )
        else:
            return False
        return True

    def _ghost_to_teach(self, model: ViewModel) -> Player | None:
        """On a sofa, the living soon get their own hints back."""
        newest = min(
            _ghosts_here(model), key=lambda player: self._haunted.get(player.seat, 0), default=None
        )
        if newest and any(player.alive for player in _here(model)):
            return newest if self._haunted.get(newest.seat, 0) < _SHARED_GHOST_SECONDS else None
        return newest


def prompt_for(model: ViewModel, controls: Controls, seat: int) -> Callable[[Action], str]:
    """Names the keys of a seat's own device, which on a sofa may not be the one last used."""
    own = [device for device, driven in model.scene.drivers.items() if driven == seat]
    if own and controls.last_used not in own:
        return lambda action: controls.prompt(action, own[0])
    return controls.prompt


def _here(model: ViewModel) -> list[Player]:
    return [player for player, character in model.cast() if character.local]


def _ghosts_here(model: ViewModel) -> list[Player]:
    return [player for player in _here(model) if model.ghost(player)]


def _is_floor_free(model: ViewModel) -> bool:
    """A formation announces itself there, and so does a red floor to those whom it can hurt."""
    state = model.state
    is_warning = state.floor is not Floor.SAFE and any(player.alive for player in _here(model))
    is_forming = state.level.formation_at(state.play_ticks) is not None
    return state.phase is Phase.PLAY and not (is_warning or is_forming or are_announced(state))


def _due(model: ViewModel, here: list[Player]) -> Iterator[Tip]:
    """The most pressing first."""
    state = model.state
    if boss := state.boss:
        if is_dazed(boss):
            yield _STOMP
        elif boss.act is Act.WINDING_UP and not isinstance(boss.attack, Attack):
            yield tip_for(boss.attack)
    if state.level.number == 1:  # It teaches the keys.
        return
    for player in here:
        held = player.gear.powerup
        friends = [other for other in state.living if other.seat != player.seat]
        near = [other for other in friends if abs(other.x - player.x) < _NEAR]
        if state.versus:
            yield from _due_between_rivals(held, bool(near))
            continue
        if held in REFLECTORS and any(
            s.reflected_by not in (None, player.seat) for s in state.shots
        ):
            yield _RELAY
        if friends and any(hazard.knocked_by == player.seat for hazard in state.hazards):
            yield _MARK
        if held is Powerup.SWORD and any(isinstance(hazard, Roller) for hazard in state.hazards):
            yield _SWAT
        if held and any(not other.gear.powerup for other in near):
            yield _THROW
        if near and not boss:
            yield _BOUNCE


def _due_between_rivals(held: Powerup | None, is_near: bool) -> Iterator[Tip]:
    if held is Powerup.SHIELD:
        yield _BRACE
    elif held in (Powerup.SWORD, Powerup.BOMB):
        yield _TURN
    if is_near:
        yield _STUN


def _draw_tip(paint: Painter, tip: Tip, key: str) -> None:
    scale = 2 if tip.is_urgent else 1
    lead = key_width(key) + 4 if key else _ICON_WIDTH * bool(tip.icon)
    width = lead + measure(tip.words, scale)
    left = (WIDTH - width) // 2
    paint.rect(left - 7, 0, width + 14, PLATE_HEIGHT, palette.INK, alpha=0.85)
    if key:
        draw_key(paint, key, left, 6)
    elif tip.icon:
        paint.sprite(tip.icon, left + 9, PLATE_HEIGHT / 2, scale=1 if tip.is_urgent else 0.5)
    colour = palette.YELLOW if tip.is_urgent else palette.WHITE
    paint.text(tip.words, left + lead, 8 - 2 * scale, colour, scale=scale)
