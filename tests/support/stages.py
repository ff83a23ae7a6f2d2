"""What the window would lend to a game's view."""

from level5.party import AgentHandle, AgentSight
from level5.party.agent import run_agent
from level5.party.cpu import AT_ONCE
from level5.ui.game_view import Stage
from level5.ui.input.controls import Controls
from level5.ui.widgets import Kit
from level5.ui.widgets.notices import Notices


class FakeAudio:
    def __init__(self):
        self.volume, self.muted, self.played = 1.0, False, []
        self.places = []

    def play(self, name, volume=1.0, pitch=1.0, x=None):
        self.played.append(name)
        self.places.append((name, x))

    def update(self, seconds):
        """A song starts at once."""

    def music(self, name):
        self.song = name


class FakeClipboard:
    text = ""

    def get_clipboard_text(self):
        return self.text

    def set_clipboard_text(self, text):
        self.text = text


def lend(audio=None, controls=None, **changes):
    kit = Kit(audio or FakeAudio(), controls or Controls(), FakeClipboard())
    parts = {"kit": kit, "notices": Notices(), "thinker": AT_ONCE, "bests": {}, "is_online": False}
    parts["agent"] = AgentHandle(None)
    return Stage(**parts | dict.fromkeys(("send", "say", "open"), [].append) | changes)


def tick_agent(stage, state, member, seats):
    """What the rules' thread would do for the agent that a stage lends."""
    lent = {"is_cpu": stage.is_cpu, "warn": stage.notices.warn, "disk": AT_ONCE}
    sight = AgentSight(state, state, member=member, seats=seats, **lent)
    for command in run_agent(stage.agent, sight):
        stage.send(command)
