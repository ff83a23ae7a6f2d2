from netcode import Cue, Tick
from netcode.log.timeline import CUE_MEMORY_TICKS, Timeline
from tests.support.toy import Toy, ToyRules


def test_a_cues_name_is_forgotten_although_another_cue_repeats_on_every_tick():
    period = 2 * CUE_MEMORY_TICKS

    class Humming(ToyRules):
        def step(self, state, tick):
            return state, [Cue("hum"), *([Cue("chime")] if tick.number % period == 0 else [])]

    timeline = Timeline(Humming(), 0, Toy())
    for number in range(1, 3 * period + 1):
        timeline.seal(Tick(number, ()))
        timeline.predict([])
    assert [cue.kind for cue in timeline.take_cues()] == ["hum", "chime", "chime", "chime"]
