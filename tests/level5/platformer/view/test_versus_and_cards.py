import pytest
from msgspec.structs import replace

from level5.platformer.rules import mode_tuning
from level5.platformer.rules.cards import voting
from level5.platformer.rules.cards.deck import Card, Vote
from level5.platformer.rules.state import Mode, Phase
from level5.platformer.rules.versus.state import Knockout, Versus
from level5.platformer.view.card_faces import FACES
from tests.level5.platformer.stage import start
from tests.level5.platformer.view.scenes import Watcher, scene, state


def said(state, **options):
    return " ".join(Watcher().show(scene(state, **options)).words)


def test_the_score_tells_who_got_whom():
    knockouts = (Knockout(1, 0, "floor"), Knockout(2, None, "ball"))
    ended = replace(start(range(3), mode=Mode.VERSUS), phase=Phase.CLEARED, phase_ticks=200)
    words = said(replace(ended, versus=Versus(5, False, knockouts, 0)))
    assert "P0 wins it" in words
    assert "P1 Got by P0, with the red floor" in words
    assert "P2 Fell to a ball" in words


def test_someone_alone_in_versus_is_told_what_to_do():
    assert "Add CPUs or friends" in said(replace(start(mode=Mode.VERSUS), phase_ticks=60))


def test_the_walls_are_announced_before_they_come():
    playing = replace(start((0, 1), mode=Mode.VERSUS), phase=Phase.PLAY, phase_ticks=99)
    before = Watcher().show(scene(replace(playing, play_ticks=mode_tuning.ROUND_TICKS - 120)))
    after = Watcher().show(scene(replace(playing, play_ticks=mode_tuning.ROUND_TICKS + 120)))
    assert "The walls close in!" in before.words
    assert ("wall_teeth" in before.names, "wall_teeth" in after.names) == (False, True)


@pytest.mark.parametrize("first", range(0, len(Card), 3))
def test_every_card_is_written_out_whole(first):
    offer = tuple(Card)[first : first + 3]
    words = said(state(level=3, phase=Phase.VOTE, vote=Vote(offer)))
    assert all(f"{FACES[c].title} + {FACES[c].boon} - {FACES[c].curse}" in words for c in offer)


def test_the_hud_shows_every_card_that_is_held():
    names = Watcher().show(scene(voting.holding(state(), Card))).names
    assert names >= {f"card_{card.value}" for card in Card}
