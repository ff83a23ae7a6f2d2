"""Every number that decides how the rules feel."""

from netcode import TICKS_PER_SECOND

SHORTEST = 4
LONGEST = 12

LEAD_MS = 15_000
"""For each press, not for the whole sequence."""
SHOW_MS = 3000
SHOW_MS_PER_EXTRA_STEP = 500
ANSWER_MS_PER_EXTRA_STEP = 750
GRACE_MS = 2000
"""How long after a player's time is up their report may still arrive."""
DISPLAY_LAG_MS = 500
"""How far a screen's display may be behind the room's."""
HANDOVER_MS = 1200
"""To pass a shared keyboard from one follower to the next."""

LESSON_MS = 7000
CHEER_MS = 1500
POST_MORTEM_MS = 4000
REPLAY_MS_PER_STEP = 260
"""Answers that were hidden are danced before they are judged."""
FINALE_MS = 4000
RESTART_OFFER_MS = 15_000

DRILL_ROUNDS = 10
SPRINT_ROUNDS = 9
"""At least: it is rounded up, so that everyone leads equally often."""
MARATHON_LIVES = 1


def ticks(ms: int) -> int:
    return ms * TICKS_PER_SECOND // 1000


def millis(ticks: int) -> int:
    return ticks * 1000 // TICKS_PER_SECOND
