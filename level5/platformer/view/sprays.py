"""Every kind of burst of particles, and the colours that they come in."""

from level5.platformer.view.particles import Spray
from level5.views import palette

PLAIN = ((255, 255, 255),)
DUSTS = (palette.SILVER, palette.MIST)
REDS = (palette.HAZARD, palette.HAZARD, palette.WHITE)
GREENS = (palette.GREEN, palette.WHITE)
GOLDS = (palette.WHITE, palette.YELLOW)
BLUES = (palette.BLUE, palette.WHITE)
PURPLES = (palette.PURPLE, palette.PINK, palette.WHITE)
SANDS = (palette.YELLOW, palette.GOLD)
PARTY = (*palette.PLAYER_COLOURS, palette.PINK)

PUFF_LEFT = Spray("dust", 2, 70, 0.32, arc=(150, 180))
PUFF_RIGHT = Spray("dust", 2, 70, 0.32, arc=(0, 30))
STRIDE = Spray("dust", 1, 22, 0.26, arc=(60, 120))
RING = Spray("ring", 1, 0, 0.26)
SPARKS = Spray("spark", 9, 210, 0.38, drag=6)
CLASH = Spray("spark", 5, 170, 0.25, drag=6)
GLINTS = Spray("spark", 3, 70, 0.2)
SHARDS = Spray("shard", 7, 130, 0.45, gravity=300)
SPLINTERS = Spray("shard", 3, 110, 0.3, arc=(30, 150), gravity=300)
PLUSES = Spray("plus", 8, 90, 0.7, gravity=-110)
POP = Spray("dust", 14, 190, 0.65)
GHOST = Spray("ghost", 1, 50, 1.6, arc=(85, 95), drag=0.3, alpha=0.7)
HAT = Spray("hat", 1, 260, 1.3, arc=(55, 125), gravity=560, drag=0.4)
EMBERS = Spray("shard", 2, 150, 0.5, arc=(60, 120), gravity=300)
CONFETTI = Spray("confetti", 22, 380, 1.5, arc=(35, 145), gravity=220, drag=2.5)
FEATHERS = Spray("feather", 6, 110, 0.55, arc=(190, 350), gravity=40)

BOUNCE_STARS = Spray("daze", 3, 130, 0.35, arc=(10, 170))
FROST = Spray("snowflake", 1, 12, 0.35)
ICE_CHIPS = Spray("shard", 6, 120, 0.4, gravity=300)
WISPS = Spray("wisp_pip", 6, 150, 0.5, gravity=-120)

GRIT = Spray("confetti", 2, 30, 0.45, arc=(230, 310), gravity=420, drag=0)
RUBBLE = Spray("rubble", 1, 50, 0.7, arc=(200, 340), gravity=620, drag=0, spin=120)
WHOOSH = Spray("dust", 4, 190, 0.35, arc=(70, 110))

WIDE_RING = Spray("wide_ring", 1, 0, 0.3, scale=2)
QUAKE_LEFT = Spray("smoke", 3, 190, 0.5, arc=(155, 180))
QUAKE_RIGHT = Spray("smoke", 3, 190, 0.5, arc=(0, 25))
SMOKE = Spray("smoke", 11, 300, 0.5, drag=5)
STEAM = Spray("dust", 1, 90, 0.5, arc=(50, 130), drag=2)
MUZZLE_SMOKE = Spray("smoke", 3, 110, 0.45, arc=(20, 160))
CEILING_DUST = Spray("dust", 3, 60, 1.1, arc=(220, 320), gravity=260, drag=0.8)
STARS = Spray("daze", 7, 260, 0.6, gravity=300, drag=3)
BLAST = Spray("blast", 1, 20, 0.5)
FIREBALLS = Spray("blast", 12, 400, 0.9, drag=3.5, scale=2)
DEBRIS = Spray("shard", 36, 460, 1.4, gravity=380, drag=1.2, scale=2)
PART = Spray("", 1, 420, 1.8, gravity=520, drag=0.5, spin=400)
"""A part of a boss. It is given a sprite and an arc."""
