"""Shows a player a room whose state the test has written, without playing up to it."""

from msgspec.structs import replace

from level5.app.session.room_session import RoomSession
from level5.party.room import Cup, Person, Seat, Standing

WIDEST_NAMES = tuple(f"{'W' * 15}{letter}" for letter in "ABCDM")
WHOLE_CUP = ("follow-my-lead", "othello", "wavelength", "level5")


def stage(player, monkeypatch, **changes):
    """From now on, the player's room is its present one with these changes."""
    frame = player.app.model.frame
    room = replace(frame.sealed.state, **changes)
    sealed = replace(frame.sealed, state=room)
    staged = replace(frame, sealed=sealed, previous=room, predicted=room)
    monkeypatch.setattr(RoomSession, "frame", staged)
    player.update()


def five_players(names=WIDEST_NAMES):
    return {
        "people": tuple(Person(n, name) for n, name in enumerate(names)),
        "seats": tuple(Seat(n, name, n) for n, name in enumerate(names)),
    }


def cup_after(played, names=WIDEST_NAMES, **plan):
    """The first name wins every game but the last, which goes the other way round."""
    points = [(10 - 2 * n,) * 3 + (2 + 2 * n,) for n in range(len(names))]
    standings = tuple(Standing(name, n, points[n][:played]) for n, name in enumerate(names))
    return Cup(WHOLE_CUP, True, played, standings, names[:1] if played else (), **plan)
