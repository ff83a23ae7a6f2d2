"""The only file here that reaches past the public names, since stored files have no public API.

When a module moves, change this file. What `read_home` returns must stay as it is.
"""

import gc
from datetime import datetime

import msgspec
from msgspec.structs import replace

from level5.storage.bests import open_bests
from level5.storage.keys import MemberKey, RejoinInfo, take_rejoin_info
from level5.storage.rooms import RecentRoom, open_recent
from level5.storage.settings import open_settings
from level5.ui.input.bindings import Bindings
from level5.views import Action
from minigames.othello.records import archive
from minigames.othello.records.record import transcript
from minigames.othello.rules.state import Ending
from minigames.wavelength.decks.reader import read_deck, saved


def write_home(settings, bests, rooms, known_keys, way_back, othello_state):
    """Fill `LEVEL5_HOME` through the calls that the game makes."""
    bindings = Bindings()
    for scheme, controls in settings["controls"].items():
        for action, control in controls.items():
            bindings.bind(scheme, Action(action), control)
    open_settings().update(lambda old: replace(old, **settings | {"controls": bindings.changes}))
    for game, figures in bests:
        open_bests().update(lambda old, game=game, figures=figures: old.raised(game, figures))
    for room in rooms:
        open_recent().update(lambda old, room=room: old.with_newest(RecentRoom(**room)))

    # It is not closed: only a crash leaves a way back.
    MemberKey(settings["name"]).remember(known_keys, RejoinInfo(settings["name"], **way_back))
    gc.collect()

    played_out = othello_state.outcomes[0]
    resigned = replace(played_out, moves=played_out.moves[:7], ending=Ending.RESIGNED)
    archive.save(played_out, datetime(2030, 1, 2, 20, 15))
    archive.save(resigned, datetime(2030, 1, 3, 21, 45))


def change_the_volume(volume):
    open_settings().update(lambda old: replace(old, volume=volume))


def read_home():
    """All that the game makes of `LEVEL5_HOME`, as JSON. This uses up the way back."""
    settings, bests, rooms = stores = open_settings(), open_bests(), open_recent()
    bindings, way_back = Bindings(settings.value.controls), take_rejoin_info()
    key = MemberKey(settings.value.name)
    key.close()
    found = {
        "warnings": [warning for store in stores for warning in store.take_warnings()],
        "settings": settings.value,
        "bindings": {
            scheme: {action.value: bindings.controls[scheme][action] for action in map(Action, new)}
            for scheme, new in settings.value.controls.items()
        },
        "bests": bests.value.games,
        "rooms": dict(enumerate(rooms.value.rooms)),
        "key": {"secret": key.secret, "known_keys": key.known_keys, "way_back": way_back},
        "othello": {
            number: {"tags": dict(game.tags), "moves": transcript(game.moves), "fault": game.fault}
            for number, game in enumerate(archive.recent())
        },
        "decks": {path.name: _deck(path) for path in saved()},
    }
    return msgspec.json.decode(msgspec.json.encode(found))


def _deck(path):
    deck = read_deck(path)
    return {"cards": [(card.left, card.right) for card in deck.cards], "bad_lines": deck.slips}
