"""The option that carries a whole boss."""

import pytest
from msgspec.structs import replace

from level5.party import Setup
from level5.party.options import read_options
from level5.platformer import GAME
from level5.platformer.rules.boss import Attack, Crest, Design, Hand, Movement, design, notation

STORED = "Grumbol the Rude/walker/aimed+ring/horns/fist/0/1/2/3/1/100/95/110"


def test_a_stored_line_always_means_the_same_boss():
    look, attacks = design.Look(0, 1, 2, Crest.HORNS, Hand.FIST, 3), (Attack.AIMED, Attack.RING)
    boss = Design("Grumbol the Rude", look, 1, Movement.WALKER, attacks, 100, 95, 110)
    assert notation.read(STORED) == boss
    assert notation.write(boss) == STORED


def test_every_generated_boss_reads_back_as_himself():
    bosses = [design.generate(seed, cycle) for seed in range(40) for cycle in (1, 2, 9)]
    assert [notation.read(notation.write(boss)) for boss in bosses] == bosses


def test_the_foe_is_the_first_boss_whatever_the_seed_and_only_the_first():
    state = GAME.initial(Setup(99, (0,), read_options(GAME, [("level", "5"), ("foe", STORED)])))
    assert GAME.step(state, [0] * 5, ())[0].boss.design == notation.read(STORED)
    later = GAME.step(replace(state, bosses=("Someone",)), [0] * 5, ())[0]
    assert later.boss.design == design.generate(state.seed, 1)


@pytest.mark.parametrize("text", ["Grumbol", STORED.replace("fist", "foot"), STORED + "0"])
def test_what_is_no_boss_is_refused_in_words(text):
    with pytest.raises(ValueError, match=r"foe cannot be .* Expected a boss"):
        read_options(GAME, [("foe", text)])
