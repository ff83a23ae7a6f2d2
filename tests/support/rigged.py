"""`level5`, with fake gamepads and a cup that is over in two minutes.

Each line that is added to the file `pads` in its home is a pad's number and the buttons to tap.
"""

import sys
from collections import defaultdict

from level5.app.cli import main
from level5.app.games import installed_games
from level5.storage.home import home
from level5.ui.gamepads import Gamepads
from minigames.wavelength.rules import options

QUICK = {
    "follow-my-lead": {"mode": "duel", "points": "1"},
    "othello": {"time": "clock", "minutes": "1"},
    "wavelength": {"rounds": "2", "seconds": "5"},
    "level5": {"cycle": "13"},
}


def watch(gamepads):
    import pyglet

    from tests.support.players import FakePad

    (home() / "pads").touch()
    orders, pads = (home() / "pads").open(), defaultdict(FakePad)

    def obey(seconds):
        for number, *buttons in map(str.split, orders.readlines()):
            gamepads.on_connect(pads[number])
            pads[number].tap(*buttons)

    gamepads.obey = obey  # pyglet's clock holds it weakly.
    pyglet.clock.schedule_interval(obey, 0.02)


if __name__ == "__main__":
    Gamepads.watch = watch
    options.ROUND_COUNTS += (2,)
    for name, game in installed_games().items():
        game.short_options = {**game.short_options, **QUICK[name]}
    sys.exit(main())
