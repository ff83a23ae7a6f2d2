"""The room's rules, and the contract that a game signs. See docs/architecture.md."""

from level5.party.agent import Agent, AgentHandle, AgentSight
from level5.party.cpu import Cpu, Move, Resender, Sight
from level5.party.dice import Dice
from level5.party.game import SEATS, Attendee, Game, Order, Presence, Result, Setup
from level5.party.menus import Choice, GameMode, Lesson, Practice, Scorecard
from level5.party.room import Line, Name, SeatNumber
from level5.party.synctest import sync_test
from level5.party.text import MAX_CHAT_LENGTH, MAX_NAME_LENGTH, plain, unique_name
from level5.storage.encoding import decode_text
from level5.storage.home import home, write_atomically

__all__ = [
    "MAX_CHAT_LENGTH",
    "MAX_NAME_LENGTH",
    "SEATS",
    "Agent",
    "AgentHandle",
    "AgentSight",
    "Attendee",
    "Choice",
    "Cpu",
    "Dice",
    "Game",
    "GameMode",
    "Lesson",
    "Line",
    "Move",
    "Name",
    "Order",
    "Practice",
    "Presence",
    "Resender",
    "Result",
    "Scorecard",
    "SeatNumber",
    "Setup",
    "Sight",
    "decode_text",
    "home",
    "plain",
    "sync_test",
    "unique_name",
    "write_atomically",
]
