"""The sounds and notices of what has changed from one frame to the next."""

from level5.views import LINE_HEIGHT, Painter, Stage, fit, palette
from minigames.wavelength.menus import HEAD_TO_HEAD
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.card_pool import Deck
from minigames.wavelength.rules.dial import SPAN
from minigames.wavelength.rules.state import Phase
from minigames.wavelength.view.banner import HURRY_SECONDS, seconds_left
from minigames.wavelength.view.model import ViewModel
from minigames.wavelength.view.style import HUB, RADIUS, along, bounce, share
from minigames.wavelength.view.words import count_cards, featured, setback_of

SECONDS = 6.0
FADE_SECONDS = 0.3

_WIDTH = 204
_MAX_LINES = 4
TICK_GAP_SECONDS = 0.05


class Ribbon:
    """A passing note, low on the dial, where it leaves the rim and the needles' tips in view."""

    def __init__(self) -> None:
        self._text, self._age = "", SECONDS

    def tell(self, text: str) -> None:
        self._text, self._age = text, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, paint: Painter) -> None:
        if not (alpha := share(min(self._age, SECONDS - self._age), FADE_SECONDS)):
            return
        lines = fit(self._text, _WIDTH - 16, _MAX_LINES)
        height = len(lines) * LINE_HEIGHT + 12
        x, bottom = HUB[0], HUB[1] + 16 + 6 * bounce(self._age)
        box = x - _WIDTH // 2, bottom, _WIDTH, height
        paint.panel(*box, fill=palette.INK, edge=palette.PINK, alpha=alpha)
        for row, line in enumerate(lines):
            paint.text(
                line, x, bottom + height - 15 - row * LINE_HEIGHT, align="centre", alpha=alpha
            )


class Feedback:
    def __init__(self, stage: Stage) -> None:
        self._audio = stage.kit.audio
        self.ribbon = Ribbon()
        self._before: ViewModel | None = None
        self._setback_told: object = None
        self._angles: dict[int, int] = {}
        self._quiet_seconds = 0.0
        self._is_opening = self._was_duel = False

    def tell(self, model: ViewModel) -> None:
        before, self._before = self._before or model, model
        old, new = before.state, model.state
        if new.deal.card and new.deal.card != old.deal.card:
            self._audio.play("wavelength_card")
        if new.deal.clue and not old.deal.clue:
            self._audio.play("wavelength_clue")
        if locked := _locks(model).keys() - _locks(before).keys():
            self._audio.play("wavelength_lock", x=_tip(_locks(model)[min(locked)]))
        if model.is_scored and not before.is_scored:
            past = new.rounds[-1]
            points = scores.zone_hit(past, featured(model, past)).points
            self._audio.play("error" if past.target is None else f"wavelength_points_{points}")
        if len(new.rankings) > len(old.rankings):
            self._audio.play("wavelength_end")
        left = seconds_left(new)
        if left and left != seconds_left(old) and left <= HURRY_SECONDS and new.phase < Phase.END:
            self._audio.play("countdown")
        if new.pool.deck.parcel != old.pool.deck.parcel:
            self._tell_deck(new.pool.deck)
        self._tell_watchers(before, model)
        self._tell_head_to_head(model)
        self._tell_setback(model)

    def follow_dial(self, angles: dict[int, int], is_opening: bool, seconds: float) -> None:
        """A needle clicks as it turns, higher towards the right."""
        self._quiet_seconds += seconds
        moved = [angle for seat, angle in angles.items() if angle != self._angles.get(seat, angle)]
        if moved and self._quiet_seconds >= TICK_GAP_SECONDS:
            pitch = 0.75 + 0.75 * moved[0] / SPAN
            self._audio.play("wavelength_tick", pitch=pitch, x=_tip(moved[0]))
            self._quiet_seconds = 0.0
        if is_opening and not self._is_opening:
            self._audio.play("wavelength_shutter", x=HUB[0])
        self._angles, self._is_opening = angles, is_opening

    def _tell_deck(self, deck: Deck) -> None:
        what = f"“{deck.name}” ({count_cards(deck.size)})" if deck.cards else "the built-in deck"
        self._audio.play("wavelength_card")
        self.ribbon.tell(f"The next card comes from {what}.")

    def _tell_watchers(self, before: ViewModel, model: ViewModel) -> None:
        known = {player.seat for player in before.state.present}
        for player in model.state.present:
            if player.is_watching and player.seat not in known and model.state.phase < Phase.END:
                name = model.who(player.seat).name
                self.ribbon.tell(f"{name} watches this pair, and plays in the next game.")

    def _tell_head_to_head(self, model: ViewModel) -> None:
        state = model.state
        is_duel = state.is_group and len(state.seated) == 2 and state.phase < Phase.END
        if is_duel and not self._was_duel:
            self.ribbon.tell(HEAD_TO_HEAD)
        self._was_duel = is_duel

    def _tell_setback(self, model: ViewModel) -> None:
        """Only once the new deal is under way, so that whoever was away gets to read it too."""
        deal, is_dealt = model.state.deal, Phase.COMMIT < model.state.phase < Phase.SHOW
        if is_dealt and deal.commitment != self._setback_told and (setback := setback_of(model)):
            self._setback_told = deal.commitment
            self._audio.play("back")
            self.ribbon.tell(setback)


def _locks(model: ViewModel) -> dict[int, int]:
    """The angles of the locked needles, by seat."""
    return {needle.seat: needle.angle for needle in model.state.deal.needles if needle.is_locked}


def _tip(angle: int) -> float:
    return along(angle, RADIUS)[0]
