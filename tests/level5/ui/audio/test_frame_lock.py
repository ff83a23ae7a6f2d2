from concurrent.futures import ThreadPoolExecutor, wait

from level5.ui.audio import frame_lock, synth

BEEP = (synth.Layer(wave="sine", notes="A4", seconds=0.01),)


def test_a_sound_made_in_the_background_waits_for_the_end_of_the_frame():
    with ThreadPoolExecutor(1) as background:
        with frame_lock.FRAME:
            making = background.submit(synth.render, BEEP)
            assert not wait([making], timeout=0.2).done
        assert making.result() == synth.render(BEEP)


def test_a_frame_can_make_a_sound_that_it_needs_at_once():
    with frame_lock.FRAME:
        assert any(synth.render(BEEP))
