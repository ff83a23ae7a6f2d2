from array import array

import pytest

from level5.ui.assets import AssetError
from level5.ui.audio import library, tracker

BAR = 44100
SONGS = ("menu", "boss", "fair", "foundry", "jungle", "ruins", "harbour")
SINE = 'wave = "sine", notes = "A2", seconds = 9, decay = 0'


def shipped(name):
    [source] = [source for source in library.sources("music") if source.name == name]
    return tracker.parse(source.file, source.text)


def song(line, chords="C", layers=("volume = 0.4",), order="a", pan=""):
    instrument = ", ".join(f"{{ {SINE}, {layer} }}" for layer in layers)
    text = f"""
        tempo = 120
        order = "{order}"
        pan = {{ {pan} }}
        instruments.horn = [{instrument}]
        sections.a = {{ chords = "{chords}", horn = "{line}" }}"""
    return tracker.parse("a.toml", text)


def samples(*arguments, side=0, **options):
    return array("h", tracker.render(song(*arguments, **options)))[side::2]


def test_steps_share_a_bar_and_a_dot_holds_a_note_across_the_bar_line():
    notes = tracker.notes(song("C4 - - D4 | . -", chords="C C"), "horn")
    beats = [(4 * start / BAR, 4 * length / BAR, pitch) for start, length, pitch in notes]
    assert [note for note in beats if note[2]] == [(0, 1, 48), (3, 3, 50)]


def test_degrees_follow_the_chord_upwards_from_the_instruments_note():
    by_degree = tracker.notes(song("1 3 5 8", chords="Am G"), "horn")
    assert by_degree == tracker.notes(song("A2 C3 E3 A3 | G3 B3 D4 G4", chords="C C"), "horn")


def test_layers_add_up_sample_by_sample():
    loud, echo = "volume = 0.6", "volume = 0.4, delay = 0.013"
    apart = zip(samples("C4 E4", layers=[loud]), samples("C4 E4", layers=[echo]), strict=True)
    assert list(samples("C4 E4", layers=[loud, echo])) == [a + b for a, b in apart]


def test_an_echo_past_the_end_is_heard_at_the_start():
    echoed = samples("- C4", layers=["delay = 1"])
    assert any(echoed[: BAR // 2])
    assert not any(echoed[BAR // 2 :])


def test_an_instrument_plays_on_its_side_and_its_echo_on_the_other():
    horn = {"line": "C4 -", "layers": ["volume = 0.4", "delay = 1"], "pan": "horn = -1"}
    left, right = samples(**horn), samples(**horn, side=1)
    halves = [half for side in (left, right) for half in (side[: BAR // 2], side[BAR // 2 :])]
    assert [max(half) > 0 for half in halves] == [True, False, False, True]


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        ({"line": "H4"}, "'H4' is not a note"),
        ({"line": "C4 | C4", "chords": "C C C"}, "do not fill a evenly"),
        ({"line": "C4", "chords": "Cmaj7"}, "a needs chords"),
        ({"line": "C4", "order": "a b"}, "no section 'b'"),
        ({"line": "C4", "pan": "harp = 1"}, "no instrument 'harp'"),
        ({"line": "C4", "layers": ["volume = 0.6"] * 2}, "could clip"),
    ],
)
def test_a_slip_is_reported_with_its_file(slip, reason):
    with pytest.raises(AssetError, match=f"a.toml: .*{reason}"):
        song(**slip)


@pytest.mark.parametrize("name", SONGS)
def test_a_song_lasts_over_a_minute_and_loops_without_a_click(name):
    loop = array("h", tracker.render(shipped(name)))
    left, right = loop[::2], loop[1::2]
    assert len(left) > 30 * BAR
    assert left != right
    assert max(abs(left[0] - left[-1]), abs(right[0] - right[-1])) < 300


@pytest.mark.parametrize("name", SONGS)
def test_every_bar_of_a_melody_opens_on_a_note_of_its_chord(name):
    piece = shipped(name)
    for instrument in piece.instruments.keys() & {"lead", "flute", "bell", "organ"}:
        for start, _, pitch in tracker.notes(piece, instrument):
            bar, into = divmod(start, piece.bar_samples)
            if pitch and not into:
                triad = tracker.notes(song("1 3 5", chords=piece.chords[bar]), "horn")
                leads_in = (name, pitch % 12) == ("boss", 3)  # D sharp, a sneer under the E
                assert leads_in or pitch % 12 in {note.pitch % 12 for note in triad}, bar
