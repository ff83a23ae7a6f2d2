"""What a newcomer must be able to read at a glance, and what nobody may see early."""

import pytest

from level5.app.screens.menus.game_options import MatchOptionsDialog
from level5.party import Presence
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Device, Press
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.rules.state import Phase
from tests.minigames.follow_my_lead.floor import Floor
from tests.support.recorder import Recorder
from tests.support.stages import lend


@pytest.mark.parametrize("mode", ["shuffle", "marathon", "sprint"])
def test_nothing_on_the_leaders_screen_tells_a_random_modifier_before_the_arrows(mode):
    films, drawn = [], set()
    for seed in range(5):
        floor = Floor(seed=seed, novices=True, mode=mode)
        lessons = set()
        while floor.state.phase is Phase.LESSON:
            lessons.add(floor.state.modifier)
            floor.run(1)
        screen = floor.screen(0)
        films.append((lessons, screen.picture.batches))
        assert "? ? ?" in screen.words
        floor.lead()
        assert floor.state.modifier.name in screen.words
        drawn.add(floor.state.modifier)
    assert films == [({Modifier.REVERSE, Modifier.OPPOSITE}, films[0][1])] * 5
    assert len(drawn) > 1


def test_the_leaders_tag_does_not_read_as_a_score():
    floor = Floor()
    assert "your dance" in floor.screen(0).words
    assert "sets the dance" in floor.screen(1).words


def test_practice_says_what_scores_and_that_the_dance_grows():
    floor = Floor(mode="lead")
    screen = floor.screen(0)
    assert "A point for each trip. If they keep up, the dance grows" in screen.words
    floor.lead(), floor.follow()
    assert "A point to Bo. The dance grows to 5 moves." in screen.words


def test_a_key_before_the_arrows_vanish_is_answered_and_does_not_count():
    floor = Floor()
    leader, follower = floor.screen(0), floor.screen(1)
    floor.lead()
    floor.run(2.5)
    leader.press("W"), follower.press("W"), floor.tick()
    said = "Not yet! Wait until the arrows vanish."
    assert (said in follower.words, follower.audio.played[-1]) == (True, "error")
    assert said not in leader.words
    floor.watch()
    assert not [words for words in follower.words if "Not yet" in words]
    assert floor.state.dancer(1).steps == ()


@pytest.mark.parametrize("length", [4, 6, 7, 12])
def test_five_players_answers_are_judged_in_arrows_of_full_size(length):
    class Arrows(Recorder):
        def sprite(self, name, x, y, **options):
            if name == "follow_arrow":
                self.sprites.append((options["scale"], 20 < x < 620 and y > 80))

    floor = Floor(5, length=length)
    floor.play()
    screen, paint = floor.screen(0), Arrows()
    floor.lead(), floor.follow([2]), floor.run(length * 0.26 + 0.2)
    screen.view.draw(paint)
    assert paint.sprites == [(1, True)] * 6 * length


def test_the_note_under_mode_describes_the_mode_that_is_chosen():
    dialog, notes = MatchOptionsDialog(lend().kit, GAME, ("", "Go"), ((), 0), 1, print), []
    for _ in GAME.choices[0].values:
        dialog.draw(paint := Recorder())
        notes.append(" ".join(text.text for text in paint.texts[-2:]))
        dialog.press(Press(KEYBOARD, Action.RIGHT))
    marks = "in that order", "Nobody knows", "each lap", "drops out", "You lead", "You follow"
    assert [[mark for mark in marks if mark in note] for note in notes] == [[m] for m in marks]


def test_a_duel_is_abandoned_when_both_leave_from_one_sofa():
    floor = Floor()
    screen = floor.screen()
    floor.tell(0, Presence.GONE), floor.tell(1, Presence.GONE), floor.tick()
    assert ("Abandoned" in screen.words, "crown" in screen.picture.sprites) == (True, False)
    floor.until(lambda: GAME.is_over(floor.state), 5)
    assert (GAME.results(floor.state), GAME.summary(floor.state)) == ([], "Abandoned")


def test_a_winner_who_leaves_during_the_applause_is_still_named():
    floor = Floor(points=1)
    screen = floor.screen()
    floor.lead(), floor.follow([1])
    floor.tell(0, Presence.GONE), floor.tell(1, Presence.GONE), floor.reach(Phase.FINALE)
    assert "Ana wins!" in screen.words


def test_the_match_ends_once_only_cpus_are_left():
    floor = Floor(1, cpus=3, points=1)
    floor.reach(Phase.VERDICT)  # The person leads, and idles.
    assert floor.ranking == ((1, 2, 3), (0,))


def test_followers_on_a_sofa_see_their_own_devices_while_the_arrows_show():
    floor = Floor(3)
    screen = floor.screen(0, 1, 2, drivers={KEYBOARD: 1, Device(1): 2})
    floor.lead()
    keys = " ".join(
        screen.controls.prompt(Action[n], KEYBOARD) for n in ("UP", "LEFT", "DOWN", "RIGHT")
    )
    assert {keys, "Gamepad"} <= set(screen.words)
    assert screen.view.acting == [1, 2]
