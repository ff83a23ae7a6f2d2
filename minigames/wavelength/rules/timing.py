"""How long things take, in ticks."""

from netcode import TICKS_PER_SECOND

SHUTTER_TICKS = 36
SUSPENSE_TICKS = 18
"""With the shutter open, before the score is told."""
POPUP_TICKS = 3 * TICKS_PER_SECOND
SHOW_TICKS = SHUTTER_TICKS + SUSPENSE_TICKS + POPUP_TICKS
OWED_TICKS = 20 * TICKS_PER_SECOND
"""For what a machine sends by itself. Long enough for one that is badly starved."""
PASS_ON_TICKS = 10 * TICKS_PER_SECOND
"""The least that a clock leaves to the next Shooter at the same machine."""
FAREWELL_TICKS = 8 * TICKS_PER_SECOND
"""The end screen's last moments, once there can be no rematch."""
