"""Follow My Lead: a dance-off in which one player leads a sequence and the others repeat it."""

from typing import Final

from minigames.follow_my_lead.game import FollowMyLead

GAME: Final = FollowMyLead()
