"""Every screen, by gamepad alone. On each, the pad must reach every widget that takes the focus."""

import pytest

from level5.app.games import installed_games
from level5.app.screens.lobby.game_choice import GameButton
from level5.app.screens.match.match import MatchScreen
from level5.ui.render.painter import HEIGHT, WIDTH
from level5.ui.widgets import Button, TextField


class Walker:
    def __init__(self, table, name="Ana"):
        self.table, self.player = table, table.launch(name)
        self.pad = self.player.plug()

    @property
    def layer(self):
        top = self.player.window.top
        return top._page if isinstance(top, MatchScreen) else top

    def ways(self):
        """The directions that lead to each widget. Left and Right would change a value."""
        layer = self.layer
        start = layer.focus
        ways, waiting = {start: ()}, [start]
        while waiting:
            widget = waiting.pop(0)
            moves = isinstance(widget, Button | TextField) and not isinstance(widget, GameButton)
            for direction in ("down", "up", "right", "left")[: 4 if moves else 2]:
                layer.focus = widget
                self.player.update()
                self.pad.tap(direction)
                if layer.focus not in ways:
                    ways[layer.focus] = (*ways[widget], direction)
                    waiting.append(layer.focus)
        layer.focus = start
        self.player.update()
        return ways

    def visit(self, words):
        self.player.sees(words)
        widgets = [w for row in self.layer.rows for w in row if w.is_usable and w.takes_focus]
        ways = self.ways()
        assert [getattr(w, "label", w.caption) for w in widgets if w not in ways] == []
        for text in self.player.picture.texts:
            assert 0 <= text.left <= text.right <= WIDTH, text
            assert 0 <= text.y < HEIGHT, text
        return ways

    def choose(self, label, *buttons):
        [way, *_] = [
            way for w, way in self.ways().items() if label in (getattr(w, "label", ""), w.caption)
        ]
        self.pad.tap(*way, *(buttons or ("a",)))

    def dip(self, label, words):
        self.choose(label)
        self.visit(words)
        self.pad.tap("b")
        self.player.update()

    def go_on(self, words):
        """Screens between matches ignore a press in their first moment."""
        self.visit(words)
        screen = self.layer
        self.table.until(lambda: screen.age > 0.5)
        self.pad.tap("a")
        self.table.until(lambda: self.player.window.current_view is not screen)


@pytest.fixture
def ana(table):
    return Walker(table)


def test_the_title_and_its_screens(ana):
    ana.visit("Practice")
    ana.choose("Options")
    ana.visit("Colour-blind palette")
    ana.dip("Keys and buttons", "Also, or player 2")
    ana.dip("Your name", "Delete")
    ana.pad.tap("b")
    ana.dip("Join", "Join a room")
    ana.choose("Host")
    ana.visit("Host a room")
    ana.dip("Options and CPUs", "Revives")
    ana.pad.tap("b")
    ana.choose("Practice")
    ana.visit("Together on the sofa")
    ana.choose("Modes and more")
    ana.visit("Boss fight")
    ana.dip("Options…", "Practice: LEVEL 5")
    ana.pad.tap("b", "b")
    ana.choose("Quit")
    assert ana.player.app.has_quit


def test_joining_by_a_typed_invite_and_the_lobbys_dialogs(table, ana):
    ana.choose("Host"), ana.choose("Open the room")
    ana.player.sees("Press A when you are ready")
    bo = Walker(table, "Bo")
    bo.choose("Join"), bo.choose("Invite or address")
    bo.player.type_with(bo.pad, ana.player.invite)
    bo.pad.tap("start")
    ana.visit("Bo joined")
    bo.visit("Ana joined")
    ana.dip("Options and CPUs", "Next match")
    ana.dip("Invite by IP", "Copy")
    ana.dip("Internet", "Play over the internet")
    ana.choose("People")
    ana.visit("Mute")
    ana.dip("Remove", "Remove Bo?")
    ana.pad.tap("b", "start")
    ana.visit("Resume")
    ana.dip("How to play", "How to play LEVEL 5")
    ana.choose("Leave the room")
    ana.visit("Practice")


def test_a_cup_on_the_sofa_through_every_game(table, ana):
    table.lessons = True
    ana.player.shell.preferences.change(lessons=True)
    ana.choose("Practice"), ana.choose("Together on the sofa")
    ana.player.sees("This room is offline")
    ana.choose("Game")
    ana.visit("Pick a game")
    ana.choose("The cup")
    ana.player.misses("Pick a game")
    ana.player.sees("Medium matches")
    ana.choose("Options and CPUs")
    ana.visit("Places score")
    ana.choose("CPU players", "right"), ana.choose("Done")
    ana.player.sees("(computer)")
    ana.pad.tap("a")
    ana.go_on("The cup's programme")
    for number, game in enumerate(ana.player.room.cup.games, start=1):
        ana.go_on(installed_games()[game].blurb)
        assert ana.player.room.running.game == game
        ana.pad.tap("start")
        ana.choose("Skip this game"), ana.choose("Skip this game")
        ana.go_on(f"after {number} of 4" if number < 4 else "The last game")
    ana.go_on("Nobody scored")
    ana.visit("This room is offline")
