"""In Talk mode a typed clue is a line of chat. This picks those out, to be shown as clues."""

from level5.views import Scene
from minigames.wavelength.rules.state import Phase, State


class SpokenClues:
    def __init__(self) -> None:
        self.by_round: dict[int, str] = {}
        self._newest_line: int | None = None
        self._card: object = None

    def follow(self, scene: Scene[State]) -> None:
        state, read = scene.sealed, self._newest_line
        self._newest_line = scene.chat[-1].number if scene.chat else 0
        index = len(state.rounds)
        if self._card != (card := (state.deal.number, state.deal.card)):
            self._card = card
            self.by_round = {n: clue for n, clue in self.by_round.items() if n < index}
        if read is None or state.phase is not Phase.AIM or (guide := _guides_member(state)) is None:
            return
        for line in scene.chat:
            if line.number > read and line.kind == "said" and line.member == guide:
                self.by_round = self.by_round | {index: line.text}


def _guides_member(state: State) -> int | None:
    """None if a Shooter shares the Guide's machine, and so might have typed the line."""
    members = {player.seat: player.member for player in state.players}
    guide = members.get(state.deal.guide)
    return None if any(members[needle.seat] == guide for needle in state.deal.needles) else guide
