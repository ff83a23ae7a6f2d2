"""The question before someone leaves in mid-game, by the menu or by closing the window."""

from collections.abc import Callable

from level5.app.session.room_model import RoomModel
from level5.ui.widgets import Kit, Question

SEAT_KEPT = (
    "Your seat is kept for a minute, and the game offers to take you back. "
    "Leaving for good gives this match up."
)
ROOM_CLOSES = "No other player is here to keep the room open, so it closes."
MATCH_ENDS = "The match ends here."


class LeaveQuestion(Question):
    outlasts_screen = True

    def __init__(self, kit: Kit, model: RoomModel, title: str, leave: Callable[[], None]) -> None:
        def leave_for_good() -> None:
            model.give_seat_up()
            leave()

        if model.can_keep_seat:
            text, answers = SEAT_KEPT, {"Leave for now": leave, "Leave for good": leave_for_good}
        else:
            text, answers = ROOM_CLOSES if model.is_online else MATCH_ENDS, {"Leave": leave}
        super().__init__(kit, title, text, {**answers, "Stay": None})
