"""What went wrong, in words that say what to do."""

from level5.party.seating import FULL
from netcode import Ended, Reason


class Problem(Exception):  # noqa: N818
    """A failure that the player can mend. Its message is one plain line, shown as it is."""


def is_room_full(ended: Ended) -> bool:
    """Whether to offer observing instead."""
    return ended.reason is Reason.REFUSED and ended.detail == FULL


def explain(ended: Ended, address: str, own_version: str) -> str:
    """Why a peer that was joining `address`, or was in the room there, has ended."""
    detail = " ".join(ended.detail.split())
    return {
        Reason.QUIT: "You left the room.",
        Reason.NO_ANSWER: f"No answer from {address}. Check the address, and that the host's "
        "firewall and router let the game's UDP port through.",
        Reason.NOT_HOSTING: f"LEVEL 5 is running at {address}, but has no room open. "
        "Ask your friend to choose Host.",
        Reason.WRONG_CODE: f"Wrong code for the room at {address}. Ask the host for the invite.",
        Reason.TOO_MANY_GUESSES: "That room has had too many wrong codes. "
        "Wait a minute and try again.",
        Reason.OTHER_VERSION: f"The room at {address} runs another version of LEVEL 5. "
        f"{_differences(detail, own_version)}Everyone needs the same version and the same games.",
        Reason.REFUSED: detail,
        Reason.REMOVED: "The host removed you from the room.",
        Reason.CLOSED: "The host closed the room.",
        Reason.LOST: "The connection to the room was lost. Check your network and join again.",
        Reason.BAD_SNAPSHOT: f"The host sent a room that this copy cannot read ({detail}). "
        "Check that you both run the same version.",
    }[ended.reason]


def _differences(their_version: str, own_version: str) -> str:
    """Each is a list such as "party 1, level5 2"."""
    theirs, ours = (
        {name: number for name, _, number in (part.rpartition(" ") for part in version.split(", "))}
        for version in (their_version, own_version)
    )
    if "" in theirs:
        return ""
    words = [f"The room has {game}, which you lack. " for game in theirs if game not in ours]
    words += [f"You have {game}, which the room lacks. " for game in ours if game not in theirs]
    return "".join(words) or f"It has {their_version}, and you have {own_version}. "
