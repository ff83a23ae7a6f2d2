"""What a machine does for the people at it: their half of the secret, and sending their deck."""

from collections.abc import Sequence
from typing import NamedTuple

from level5.party import Agent, AgentSight, Resender
from minigames.wavelength.decks.upload import DeckUpload
from minigames.wavelength.rules.commands import Command, DeckPiece
from minigames.wavelength.rules.state import State
from minigames.wavelength.secret_keeper import SecretKeeper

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
        self._resender = Resender()

    def act(self, sight: AgentSight[State]) -> Sequence[Command]:
        state, seats = sight.sealed, () if sight.is_cpu else sight.seats  # A CPU keeps its own.
        keeper = self._keeper = self._keeper or SecretKeeper(sight.entropy)
        duty = keeper.owed(state, seats)
        self.report = Target(state.deal.commitment, keeper.target(state))
        was_forged, self._is_forged = self._is_forged, keeper.sees_forgery(state, seats)
        if self._is_forged and not was_forged:
            sight.warn(FORGERY)
        return self._resender.due(duty, self._owed_piece(sight))

    def _owed_piece(self, sight: AgentSight[State]) -> DeckPiece | None:
        for deck in sight.requests:
            self._upload = DeckUpload(*deck)
        upload, pool = self._upload, sight.sealed.pool
        if upload and not upload.has_delivered(pool):
            if sight.seats and (piece := upload.owed(pool)):
                return piece
            sight.warn(UNDELIVERED)
        self._upload = None
        return None
