"""What a machine does for the people at it: their half of the secret, and sending their deck."""

from typing import NamedTuple

from level5.party import Agent, AgentSight
from minigames.wavelength.decks.upload import DeckUpload
from minigames.wavelength.rules.commands import Command, DeckPiece
from minigames.wavelength.rules.state import State
from minigames.wavelength.secret_keeper import SecretKeeper
from netcode import TICKS_PER_SECOND

GIVE_UP_TICKS = 15 * TICKS_PER_SECOND
FORGERY = "The host has tampered with this round: it is not what this machine sent."
UNDELIVERED = "Your deck did not get through. Load it again."


class Target(NamedTuple):
    """The agent's report. It names its commitment, since the view may be a deal ahead or behind."""

    commitment: bytes
    angle: int | None


class WavelengthAgent(Agent[State]):
    """The view's one request is a deck to send: its name and its cards."""

    def __init__(self) -> None:
        self._keeper: SecretKeeper | None = None
        self._is_forged = False
        self._upload: DeckUpload | None = None
        self._ticks_waited = 0

    def act(self, sight: AgentSight[State]) -> list[Command]:
        state, seats = sight.sealed, () if sight.is_cpu else sight.seats  # A CPU keeps its own.
        keeper = self._keeper = self._keeper or SecretKeeper(sight.entropy)
        duty = keeper.duty(state, seats)
        self.report = Target(state.deal.commitment, keeper.target(state))
        was_forged, self._is_forged = self._is_forged, keeper.sees_forgery(state, seats)
        if self._is_forged and not was_forged:
            sight.warn(FORGERY)
        return [command for command in (duty, self._next_piece(sight)) if command]

    def _next_piece(self, sight: AgentSight[State]) -> DeckPiece | None:
        for deck in sight.requests:
            self._upload, self._ticks_waited = DeckUpload(*deck), 0
        if not self._upload or self._upload.has_delivered(sight.sealed.pool):
            self._upload = None
            return None
        piece = self._upload.next_piece(sight.sealed.pool)
        self._ticks_waited = 0 if piece else self._ticks_waited + 1
        if self._ticks_waited > GIVE_UP_TICKS:
            self._upload = None
            sight.warn(UNDELIVERED)
        return piece
