"""The sounds and notices of what has changed from one frame to the next."""

from level5.ui.game_view import Stage
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.dial import SPAN
from minigames.wavelength.rules.library import Deck
from minigames.wavelength.rules.state import Phase
from minigames.wavelength.view.banner import HURRY_SECONDS, seconds_left
from minigames.wavelength.view.ribbon import Ribbon
from minigames.wavelength.view.table import Table
from minigames.wavelength.view.words import count_cards, featured, setback_of

TICK_GAP_SECONDS = 0.05
FORGERY = "The host has tampered with this round: it is not what this machine sent."


class News:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._audio = stage, stage.kit.audio
        self.ribbon = Ribbon()
        self._setback_told: object = None
        self._angles: dict[int, int] = {}
        self._quiet_seconds = 0.0
        self._is_opening = self._is_forged = False

    def tell(self, before: Table, table: Table) -> None:
        old, new = before.state, table.state
        if new.deal.card and new.deal.card != old.deal.card:
            self._audio.play("wavelength_card")
        if new.deal.clue and not old.deal.clue:
            self._audio.play("wavelength_clue")
        if _locks(table) > _locks(before):
            self._audio.play("wavelength_lock")
        if table.is_scored and not before.is_scored:
            past = new.rounds[-1]
            points = scores.zone_hit(past, featured(table, past)).points
            self._audio.play("error" if past.target is None else f"wavelength_points_{points}")
        if len(new.rankings) > len(old.rankings):
            self._audio.play("wavelength_end")
        left = seconds_left(new)
        if left and left != seconds_left(old) and left <= HURRY_SECONDS and new.phase < Phase.END:
            self._audio.play("countdown")
        if new.library.deck.parcel != old.library.deck.parcel:
            self._tell_deck(new.library.deck)
        self._tell_setback(table)

    def follow_dial(self, angles: dict[int, int], is_opening: bool, seconds: float) -> None:
        """A needle clicks as it turns, higher towards the right."""
        self._quiet_seconds += seconds
        moved = [angle for seat, angle in angles.items() if angle != self._angles.get(seat, angle)]
        if moved and self._quiet_seconds >= TICK_GAP_SECONDS:
            self._audio.play("wavelength_tick", pitch=0.75 + 0.75 * moved[0] / SPAN)
            self._quiet_seconds = 0.0
        if is_opening and not self._is_opening:
            self._audio.play("wavelength_shutter")
        self._angles, self._is_opening = angles, is_opening

    def follow_forgery(self, is_forged: bool) -> None:
        if is_forged and not self._is_forged:
            self._stage.notices.warn(FORGERY)
        self._is_forged = is_forged

    def _tell_deck(self, deck: Deck) -> None:
        what = f"“{deck.name}” ({count_cards(deck.size)})" if deck.cards else "the built-in deck"
        self._audio.play("wavelength_card")
        self.ribbon.tell(f"The next card comes from {what}.")

    def _tell_setback(self, table: Table) -> None:
        """Only once the new deal is under way, so that whoever was away gets to read it too."""
        deal, is_dealt = table.state.deal, Phase.COMMIT < table.state.phase < Phase.SHOW
        if is_dealt and deal.commitment != self._setback_told and (setback := setback_of(table)):
            self._setback_told = deal.commitment
            self._audio.play("back")
            self.ribbon.tell(setback)


def _locks(table: Table) -> int:
    return sum(needle.is_locked for needle in table.state.deal.needles)
