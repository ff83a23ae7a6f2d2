"""Recording a clip from sealed states, playing it, and encoding it."""

import random
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.state import Phase
from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from level5.ui.render.rasteriser import rasterise
from level5.ui.replay import gif
from level5.ui.replay.clip import TICKS_BEFORE
from level5.ui.replay.playback import ZOOM, Comfort, Playback
from netcode import TICKS_PER_SECOND
from tests.support.clips import Filming
from tests.support.recorder import Recorder
from tests.support.stages import FakeAudio


@pytest.fixture(scope="module")
def boss_fall():
    filming = Filming(2, level=5, seed=3).weaken_boss(10)
    return filming, filming.clip()


def doomed():
    """Someone who stands still in a late cycle, with one hit point."""
    filming = Filming(idle=True, cycle=13, seed=7)
    filming.change(phase=Phase.PLAY, players=(replace(filming.state.players[0], hit_points=1),))
    return filming


def frames(clip, comfort, audio=None):
    playback, paint = Playback(clip, comfort, audio), Recorder()
    while not playback.is_over:
        playback.update(0.1)
        paint.begin(0)
        playback.draw(paint)
        yield paint


def framings(paint):
    return {framing for framing, quads in paint.batches if quads} - {(1, 0, 0)}


def test_a_clip_is_the_very_states_that_were_sealed_round_the_moment(boss_fall):
    filming, clip = boss_fall
    first = clip.tick - TICKS_BEFORE
    assert all(step.state is filming.states[first + n] for n, step in enumerate(clip.steps))
    healths = [clip.steps[clip.moment + n].state.boss.health for n in (-1, 0)]
    assert healths[0] > healths[1] == 0


def test_the_caption_names_who_struck_the_last_blow(boss_fall):
    clip = boss_fall[1]
    state = clip.steps[clip.moment].state
    [striker] = [player.seat for player in state.players if player.stats.boss_damage]
    assert clip.highlight.caption == f"P{striker} fells {state.bosses[0]}"


def test_a_lost_run_is_played_again_at_the_last_fall():
    clip = doomed().clip()
    [fallen] = clip.steps[clip.moment].state.players
    assert clip.highlight.caption.startswith("P0 falls to a ")
    assert abs(clip.highlight.x - fallen.x / tuning.PX) < 10


@pytest.mark.parametrize(("ticks_late", "is_found"), [(20, True), (90, False)])
def test_a_window_that_hears_late_finds_the_moment_or_does_without(ticks_late, is_found):
    filming = doomed()
    while filming.state.phase is not Phase.OVER:
        filming.step(hears=False)
    decided_at = filming.lobby.tick
    for _ in range(ticks_late):
        filming.step(hears=False)
    filming.step()
    clip = filming.recorder.clip
    assert (clip and clip.tick) == (decided_at if is_found else None)


def test_ticks_that_a_snapshot_replaced_end_the_clip_and_it_still_plays():
    filming = doomed()
    while not filming.recorder.clip:
        filming.step()
    filming.lobby.tick += 10
    filming.step()
    clip = filming.recorder.clip
    assert (clip.is_complete, len(clip.steps)) == (True, clip.moment + 1)
    assert all(paint.quads for paint in frames(clip, Comfort()))


def test_a_replay_is_slower_than_life_and_over_before_anyone_must_play(boss_fall):
    clip = boss_fall[1]
    seconds = Playback(clip, Comfort()).seconds
    assert seconds > 2 * TICKS_BEFORE / TICKS_PER_SECOND
    assert clip.highlight.wait_ticks + seconds * TICKS_PER_SECOND < tuning.REPLAY_TICKS


def test_it_zooms_on_the_moment_without_showing_past_the_stage_or_any_hud(boss_fall):
    clip, zooms = boss_fall[1], []
    for paint in frames(clip, Comfort()):
        zoom, dx, dy = paint.batches[1][0]
        zooms.append(zoom)
        assert WIDTH * (1 - zoom) - 1 <= dx <= 0
        assert HEIGHT * (1 - zoom) - 1 <= dy <= 0
        assert 0 < clip.highlight.x * zoom + dx < WIDTH
        assert "boss_bar" not in paint.sprites
        assert "Cycle 1" not in [text.text for text in paint.texts]
    assert (round(zooms[0]), max(zooms), zooms[-1]) == (1, ZOOM, 1)


def test_with_the_calm_option_the_camera_neither_travels_nor_shakes(boss_fall):
    def count(comfort):
        return len(set().union(*map(framings, frames(boss_fall[1], comfort))))

    assert count(Comfort(is_calm=True)) == 1 < count(Comfort())


def test_each_sound_of_the_moment_is_heard_once(boss_fall):
    list(frames(boss_fall[1], Comfort(), audio := FakeAudio()))
    assert audio.played.count(f"platformer_{cues.BOSS_DOWN}") == 1
    assert audio.played.count(f"platformer_{cues.BOSS_BURST}") == 1


def test_a_gif_that_would_be_too_large_loses_frames_and_keeps_its_length():
    noise = random.Random(1).randbytes
    pictures = [Image.frombytes("RGB", (64, 64), noise(3 * 64 * 64)) for _ in range(16)]
    limit = len(gif.encode(pictures)) // 3
    data = gif.encode(pictures, limit)
    with Image.open(BytesIO(data)) as saved:
        assert (saved.n_frames, saved.info["duration"]) == (4, 4 * gif.FRAME_MS)
    assert len(data) <= limit


def test_quads_are_painted_where_the_camera_shows_them():
    paint = Painter()
    with paint.camera(zoom=2, on=(0, 0), shake=(-10, 0)):
        paint.rect(10, 20, 5, 3, palette.GREEN)
    picture = rasterise(paint.batches)
    box = picture.point(lambda value: 255 * (value == palette.GREEN[1])).getbbox()
    assert box == (10, HEIGHT - 46, 20, HEIGHT - 40)


def test_a_versus_round_is_played_again_and_names_who_fell():
    filming = Filming(2, idle=True, mode="versus", seed=7)
    first, second = filming.state.players
    filming.change(phase=Phase.PLAY, players=(first, replace(second, hit_points=1, x=0)))
    clip = filming.clip()
    [fallen] = [player for player in clip.steps[clip.moment].state.players if not player.alive]
    assert f"P{fallen.seat}" in clip.highlight.caption
    assert all("REPLAY" in [t.text for t in paint.texts] for paint in frames(clip, Comfort()))
