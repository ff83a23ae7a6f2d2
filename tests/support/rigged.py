"""`level5`, with fake gamepads and a cup that is over in a minute, even if nobody plays.

Each line that is added to the file `pads` in its home is a pad's number and the buttons to tap.
"""

import sys
from collections import defaultdict

from level5.app.cli.main import main
from level5.app.games import installed_games
from level5.party import cup, pausing, waiting
from level5.storage.home import home
from level5.ui.input.gamepads import Gamepads
from minigames.follow_my_lead.rules import tuning
from minigames.othello.rules import play
from minigames.wavelength.rules import timing

QUICK = {
    "follow-my-lead": {"mode": "duel", "points": "1"},
    "othello": {"time": "clock", "minutes": "1"},
    "wavelength": {"seconds": "1"},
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
    tuning.LEAD_MS, tuning.POST_MORTEM_MS, tuning.FINALE_MS = 1000, 500, 500
    play._TICKS_PER_MINUTE, timing.SHOW_TICKS, timing.FAREWELL_TICKS = 300, 60, 60
    cup.PROGRAMME_TICKS = cup.STANDINGS_TICKS = 4 * 60
    cup.RULES_TICKS = 0
    pausing.RESUME_TICKS, waiting.IDLE_TICKS, waiting.OVERDUE_TICKS = 30, 30, 5 * 60
    for name, game in installed_games().items():
        game.short_options = {**game.short_options, **QUICK[name]}
    sys.exit(main())
