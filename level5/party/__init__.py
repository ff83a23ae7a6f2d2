"""The room's rules, and the contract that a game signs. See docs/architecture.md."""

from level5.party.dice import Dice
from level5.party.game import (
    SEATS,
    Choice,
    Cpu,
    Game,
    Move,
    Order,
    Presence,
    Result,
    Scorecard,
    Setup,
    Sight,
)
from level5.party.synctest import sync_test

__all__ = [
    "SEATS",
    "Choice",
    "Cpu",
    "Dice",
    "Game",
    "Move",
    "Order",
    "Presence",
    "Result",
    "Scorecard",
    "Setup",
    "Sight",
    "sync_test",
]
