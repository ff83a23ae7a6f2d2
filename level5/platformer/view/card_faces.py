"""What each of Party's cards says. Its picture is the sprite `card_<its value>`."""

from typing import NamedTuple

from level5.platformer.rules import mode_tuning
from level5.platformer.rules.cards.deck import Card


class Face(NamedTuple):
    title: str
    boon: str
    curse: str


FACES = {
    Card.MOON: Face("Moon", "Low gravity: jump higher, and hang there", "Every ball bounces high"),
    Card.SKATES: Face("Skates", "Run much faster", "The ground is slippery"),
    Card.WINGS: Face("Wings", "Everyone jumps again in the air", "Shards rain down"),
    Card.UMBRELLA: Face("Umbrella", "Hold Jump to glide", "Zigzags fill the air"),
    Card.ANVIL: Face(
        "Anvil", "Hold Down as you fall, to smash what you land on", "Spikes scuttle in"
    ),
    Card.DASH: Face("Dash", "With empty hands, Use dashes through anything", "Chasers hunt you"),
    Card.FIREWALK: Face(
        "Firewalk", "The red floor can't hurt you while you run", "Light beams cross the stage"
    ),
    Card.BIG_HEART: Face("Big heart", "One more hit point", "The boss moves faster"),
    Card.NAP: Face("Nap", "Start every level at full health", "No more green crosses"),
    Card.VAMPIRE: Face(
        "Vampire",
        f"Every {mode_tuning.SWATS_TO_HEAL} things that you swat or block heal you",
        "One hit point fewer",
    ),
    Card.BACKLASH: Face(
        "Backlash", "A hit on you sets off a shockwave", "You can be hit again sooner"
    ),
    Card.GREATSWORD: Face(
        "Greatsword", "Swords reach much further", "They are slower to swing again"
    ),
    Card.ARMOURY: Face("Armoury", "Start every level with a powerup", "A hit makes you drop it"),
    Card.MIRROR: Face("Mirror", "Hit the boss half as hard again", "His shots fly faster"),
    Card.TAUNT: Face("Taunt", "The boss has far less health", "He is angry from the start"),
    Card.TREACLE: Face("Treacle", "Hazards are slow", "There are more of them"),
    Card.RUSH: Face("Rush", "Far fewer hazards", "They are fast"),
    Card.BLIZZARD: Face(
        "Blizzard", "A ghost freezes everything in its ring", "Bounding balls roll in"
    ),
}
