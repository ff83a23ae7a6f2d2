"""The numbers of Versus and of Party's cards, in the units of `tuning`."""

from typing import Final

from level5.platformer.rules.tuning import REPLAY_TICKS, px, seconds

# Versus. A shove's speeds are away, and up.
ROUNDS_TO_WIN: Final = 5
MOST_ROUNDS_TO_WIN: Final = 20
TRAILING_ROUNDS: Final = 3  # whoever is this far behind starts with a shield
VERSUS_HIT_POINTS: Final = 2
RIVAL_SPACING: Final = px(64)
ROUND_TICKS: Final = seconds(30)
CLOSING_TICKS: Final = seconds(12)  # after that, until the walls meet
SCORE_TICKS: Final = REPLAY_TICKS + seconds(2.5)
ARENA_PACE_LEVEL: Final = 3  # a round's hazards come as they do in this level
ARENA_LOOT_GAP_TICKS: Final = seconds(4)
CREDIT_TICKS: Final = seconds(1.5)  # a hit this soon after a shove is the shover's
HAND_TICKS: Final = seconds(0.15)
HAND_COOLDOWN_TICKS: Final = seconds(0.6)
HAND_LEAD: Final = px(8)
HAND_REACH: Final = px(14)
HAND_SHOVE: Final = (px(4.5), px(3))
SWORD_SHOVE: Final = (px(6), px(3.5))
SHIELD_SHOVE: Final = (px(4), px(3))
ARROW_SHOVE: Final = (px(5), px(3))
BOMB_SHOVE: Final = (px(6), px(5))
HAUNT_SHOVE: Final = (px(3), px(4))
SHOVE_STAGGER_TICKS: Final = seconds(0.35)
SHOVE_GUARD_TICKS: Final = seconds(0.45)
STUN_TICKS: Final = seconds(0.75)
STOMP_GUARD_TICKS: Final = seconds(2)  # from one stun's start to the next
HAUNT_COOLDOWN_TICKS: Final = seconds(4)

# Party's cards. What each does is in `cards/deck.py`.
FIRST_VOTE_LEVEL: Final = 2  # a vote follows it, and every boss
CARDS_OFFERED: Final = 3
CARD_SPACING: Final = px(208)
BALLOT_REACH: Final = px(72)  # from a card's middle
VOTE_DEAL_TICKS: Final = seconds(1.5)  # a step before this is left over from the last level
VOTE_TICKS: Final = seconds(20)
AGREEMENT_TICKS: Final = seconds(3)
CHOSEN_TICKS: Final = seconds(2)
MOST_HIT_POINTS: Final = 4
MOST_BOSS_HASTE_PERCENT: Final = 135
GLIDE_SPEED: Final = px(1.25)
POUND_REACH: Final = px(10)
FIREWALK_SPEED: Final = px(1.5)
SWATS_TO_HEAL: Final = 8
DASH_SPEEDS: Final = (px(7), px(2.5))  # ahead, and up
DASH_TICKS: Final = seconds(0.15)
DASH_GRACE_TICKS: Final = seconds(0.35)
DASH_COOLDOWN_TICKS: Final = seconds(1.2)
