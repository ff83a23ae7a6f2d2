"""The room's rules, and the contract that a game signs. See docs/architecture.md."""

from level5.party.agent import Agent, AgentHandle, AgentSight
from level5.party.cpu import Cpu, Move, Resender, Sight
from level5.party.dice import Dice
from level5.party.game import SEATS, Attendee, Game, Order, Presence, Result, Setup
from level5.party.menus import Choice, Lesson, Practice, Scorecard
from level5.party.synctest import sync_test

__all__ = [
    "SEATS",
    "Agent",
    "AgentHandle",
    "AgentSight",
    "Attendee",
    "Choice",
    "Cpu",
    "Dice",
    "Game",
    "Lesson",
    "Move",
    "Order",
    "Practice",
    "Presence",
    "Resender",
    "Result",
    "Scorecard",
    "Setup",
    "Sight",
    "sync_test",
]
