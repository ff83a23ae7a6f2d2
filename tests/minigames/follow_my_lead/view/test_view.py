from itertools import combinations

import pytest

from level5.party import Presence
from level5.ui.audio import library, synth
from level5.ui.render.painter import WIDTH
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.view import pad
from minigames.follow_my_lead.view.dancers import PITCHES
from minigames.follow_my_lead.view.tiles import draw_example
from tests.minigames.follow_my_lead.floor import KEYS, Floor, arrows
from tests.support.recorder import Recorder

CHORDS = {"E": "WD", "Q": "WA", "Z": "SA", "C": "SD"}


def arrows_on(screen):
    """For an observer, who has no pad to confuse the count."""
    return screen.picture.sprites.count("follow_arrow")


def film(floor, screens, dancer, keys, by_mouse):
    """All that every screen shows, plays and sends while one of them enters these moves."""
    frames = []
    for key in keys:
        first, *second = CHORDS.get(key, key)
        if by_mouse:
            at = pad.KEYS[KEYS[key]].middle, pad.KEYS[KEYS[key]].bottom + 5
            dancer.view.page.point(*at), dancer.view.page.click(*at)
        else:
            dancer.hold(first)
        for tick in range(14):
            if tick == 4 and not by_mouse:
                dancer.press(*second)
            floor.tick()
            frames += [(s.picture.batches, tuple(s.audio.places)) for s in screens]
        dancer.controls.release_all()
    return frames


@pytest.mark.parametrize("by_mouse", [False, True])
def test_no_screen_looks_or_sounds_different_for_another_hidden_lead(by_mouse):
    def lead(keys):
        floor = Floor(diagonals=True)
        screens = [floor.screen(0), floor.screen(1), floor.screen()]
        frames = film(floor, screens, screens[0], keys, by_mouse)
        assert floor.state.dancer(0).steps == (None,) * 3
        assert screens[1].audio.played == ["follow_hidden"] * 3
        return frames, screens[0].sent

    assert lead("WWW") == lead("ASD") == lead("EZS")


def test_no_screen_gives_away_the_sequence_or_an_answer_while_several_follow():
    def follow(lead, answer):
        floor = Floor(3, diagonals=True)
        screens = [floor.screen(1), floor.screen(2), floor.screen(0), floor.screen()]
        floor.lead(lead)
        floor.watch()
        for screen in screens:
            screen.audio.places.clear()
        frames = film(floor, screens, screens[0], answer, by_mouse=False)
        assert floor.state.dancer(1).steps == arrows(answer)
        return frames

    assert follow("WDSA", "WDSA") == follow("ZZWA", "SEQC")


def test_a_follower_who_answers_and_leaves_gives_nothing_away_to_the_last():
    def after(answer):
        floor = Floor(3)
        screen = floor.screen(1)
        floor.lead("WDSA")
        floor.watch()
        floor.enter(2, answer)
        floor.tell(2, Presence.GONE), floor.tick()
        return screen.picture.batches, screen.audio.places

    assert after("WDSA") == after("SSSS")


def test_a_lone_followers_screen_tells_nothing_of_the_sequence_or_of_a_mistake():
    def follow(lead):
        floor = Floor()
        screen = floor.screen(1)
        floor.lead(lead)
        floor.watch()
        screen.audio.places.clear()
        return film(floor, [screen], screen, "WDS", by_mouse=False)

    assert follow("WDSA") == follow("AAAW")


def test_the_arrows_show_for_three_seconds_and_then_a_countdown_runs_from_five():
    floor = Floor()
    screen = floor.screen()
    floor.lead()
    assert arrows_on(screen) == 4
    floor.run(2.95)
    assert arrows_on(screen) == 4
    floor.run(0.1)
    assert arrows_on(screen) == 0
    assert "5.0" in screen.words
    floor.run(2)
    assert "3.0" in screen.words


def test_a_pause_covers_the_arrows():
    floor = Floor()
    screen = floor.screen()
    floor.lead()
    screen.is_paused = True
    screen.update(floor.state, floor.names)
    assert arrows_on(screen) == 0


def test_the_leader_dances_the_display_with_a_pose_and_a_tone_of_its_own_for_each_move():
    floor = Floor(length=8, diagonals=True)
    screen, poses = floor.screen(), []
    floor.lead("WEDCSZAQ")
    for heard in range(2, 10):
        floor.until(lambda heard=heard: len(screen.audio.played) == heard)
        poses.append(screen.picture.sprites[screen.picture.sprites.index("hat") - 1])
    names = [f"follow_{arrow.name.lower()}" for arrow in arrows("WEDCSZAQ")]
    assert screen.audio.places[1:] == [(name, (WIDTH - PITCHES[2]) / 2) for name in names]
    assert len({synth.recipes()[name][0].notes for name in names}) == 8
    assert " ".join(poses).replace("follow_", "") == "up high side low down low side high"


@pytest.mark.parametrize(("rounds", "word"), [(1, "REVERSE"), (2, "OPPOSITE")])
def test_a_modifier_pops_up_with_the_arrows_and_startles_the_follower(rounds, word):
    floor = Floor()
    for _ in range(rounds):
        floor.play()
    screen = floor.screen()
    floor.lead()
    assert [text.scale for text in screen.picture.texts if text.text == word] == [3]
    assert "follow_gasp" in screen.picture.sprites
    assert screen.audio.played == [f"follow_{word.lower()}"]


@pytest.mark.parametrize(
    ("answer", "words", "crosses", "pose"),
    [
        ("ASDW", "Right, in 1.0 s", 0, "body_cheering"),
        ("WDSA", "Missed the twist", 4, "body_hurt"),
        ("ADSW", "Swapped two", 2, "body_hurt"),
        ("AWWW", "Lost the middle", 2, "body_hurt"),
        ("AS", "Out of time", 2, "body_hurt"),
    ],
)
def test_the_verdict_sets_the_expected_beside_the_entered(answer, words, crosses, pose):
    floor = Floor()
    floor.play()
    screen = floor.screen()
    floor.lead("WDSA")
    floor.enter(0, answer)
    floor.run(0.5)
    picture = screen.picture
    assert {"Expected", "Entered", words} <= set(screen.words)
    assert picture.sprites.count("follow_arrow") == 4 + 4 + len(answer)
    assert (picture.sprites.count("follow_wrong"), pose in picture.sprites) == (crosses, True)


@pytest.mark.parametrize("modifier", Modifier)
def test_an_example_moves_until_it_shows_the_right_answer(modifier):
    class Arrows(Recorder):
        def sprite(self, name, x, y, **options):
            if name == "follow_arrow":
                self.sprites.append((y, x, options["frame"]))

    def at(seconds):
        paint = Arrows()
        paint.begin(0)
        draw_example(paint, modifier, 300, (200, 100), 1, seconds)
        return sorted(paint.sprites)

    answer, lead = (tuple(a for y, _, a in at(3) if y == row) for row in (100, 200))
    assert answer == modifier.apply(lead)
    assert at(0.5) != at(0.6)


@pytest.mark.parametrize(
    ("people", "cpus", "options"),
    [
        (1, 4, {"length": 12, "diagonals": True, "points": 2}),
        (1, 1, {"points": 1}),
        (1, 2, {"mode": "lead", "length": 5}),
    ],
)
def test_no_text_overlaps_or_leaves_the_canvas_with_long_names(people, cpus, options):
    floor = Floor(people, cpus, novices=True, **options)
    floor.names = dict.fromkeys(floor.names, "W" * 16)
    screen = floor.screen(0, bests={"trips on normal": 9})
    while not GAME.is_over(floor.state):
        screen.press("W", "D", "S")
        floor.run(1.1)
        texts = screen.picture.texts
        assert all(text.left >= 0 and text.right <= WIDTH for text in texts)
        assert not [(a, b) for a, b in combinations(texts, 2) if a.overlaps(b)]
    assert set(screen.audio.played) <= set(synth.recipes())
    assert screen.audio.song in [source.name for source in library.sources("music")]


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_lights_stand_still_for_a_player_who_wants_calm(is_calm):
    floor = Floor()
    screen = floor.screen()
    screen.is_calm = is_calm
    floor.tell(0, Presence.AWAY), floor.tell(1, Presence.AWAY), floor.tick()
    hall = screen.picture.quads[:150]
    floor.run(0.5)
    assert (screen.picture.quads[:150] == hall) == is_calm


def test_the_stage_says_who_is_away_who_has_just_come_and_who_has_won():
    floor = Floor(3)
    screen = floor.screen(0)
    floor.tell(1, Presence.AWAY), floor.tell(3, Presence.HERE), floor.tick()
    assert {"Waiting for Bo", "away", "next match"} <= set(screen.words)
    floor.tell(1, Presence.GONE), floor.tell(2, Presence.GONE), floor.tick()
    assert "Ana wins!" in screen.words


def test_a_fifth_player_who_comes_late_reads_their_whole_tag():
    floor = Floor(4)
    floor.tell(4, Presence.HERE), floor.tick()
    assert "next match" in floor.screen(4).words
