import tempfile
from array import array
from types import SimpleNamespace

import pytest

from level5.ui.assets import AssetError
from level5.ui.audio import music, tracker
from level5.ui.audio.playback import Audio
from tests.level5.ui.audio.test_playback import Voice, run

BAR = 44100
SONGS = ("menu", "boss", "fair", "foundry", "jungle", "ruins", "harbour")
SINE = 'wave = "sine", notes = "A2", seconds = 9, decay = 0'


def song(line, chords="C", layers=("volume = 0.4",), order="a"):
    instrument = ", ".join(f"{{ {SINE}, {layer} }}" for layer in layers)
    text = f"""
        tempo = 120
        order = "{order}"
        instruments.horn = [{instrument}]
        sections.a = {{ chords = "{chords}", horn = "{line}" }}"""
    return tracker.parse("a.toml", text)


def samples(*arguments, **options):
    return array("h", tracker.render(song(*arguments, **options)))


@pytest.fixture
def voices():
    return []


@pytest.fixture
def audio(voices):
    def speaker(sound, volume, pitch):
        voices.append(Voice(volume))
        return voices[-1]

    return Audio(speaker=speaker)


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


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        ({"line": "H4"}, "'H4' is not a note"),
        ({"line": "C4 | C4", "chords": "C C C"}, "do not fill a evenly"),
        ({"line": "C4", "chords": "Cmaj7"}, "a needs chords"),
        ({"line": "C4", "order": "a b"}, "no section 'b'"),
        ({"line": "C4", "layers": ["volume = 0.6"] * 2}, "could clip"),
    ],
)
def test_a_slip_is_reported_with_its_file(slip, reason):
    with pytest.raises(AssetError, match=f"a.toml: .*{reason}"):
        song(**slip)


@pytest.mark.parametrize("name", SONGS)
def test_a_song_lasts_over_a_minute_and_loops_without_a_click(name):
    loop = array("h", tracker.render(tracker.songs()[name]))
    assert len(loop) > 30 * BAR
    assert abs(loop[0] - loop[-1]) < 300


@pytest.mark.parametrize("name", SONGS)
def test_every_bar_of_a_melody_opens_on_a_note_of_its_chord(name):
    piece = tracker.songs()[name]
    for instrument in piece.instruments.keys() & {"lead", "flute", "bell", "organ"}:
        for start, _, pitch in tracker.notes(piece, instrument):
            bar, into = divmod(start, piece.bar_samples)
            if pitch and not into:
                triad = tracker.notes(song("1 3 5", chords=piece.chords[bar]), "horn")
                leads_in = (name, pitch % 12) == ("boss", 3)  # D sharp, a sneer under the E
                assert leads_in or pitch % 12 in {note.pitch % 12 for note in triad}, bar


def test_a_loop_is_silent_until_it_is_made_and_then_never_ends():
    recording = SimpleNamespace(size=0, read=lambda start, size: b"abcdef"[start:][:size])
    loop = music.Loop(recording)
    assert loop.read(4) == bytes(4)
    recording.size = 6
    assert [loop.read(4), loop.read(10), loop.read(2)] == [b"abcd", b"efabcdefab", b"cd"]


@pytest.mark.parametrize("has_room", [True, False])
def test_a_recording_holds_its_song_even_where_no_file_can_be_written(monkeypatch, has_room):
    monkeypatch.setattr(tracker, "render", lambda song: b"abcdef")
    if not has_room:
        monkeypatch.setattr(tempfile, "tempdir", "/no/such/folder")
    (recording := music.Recording("menu")).wait()
    assert (recording.size, recording.read(2, 3)) == (6, b"cde")


def test_one_song_plays_at_a_time_and_naming_it_again_does_not_restart_it(audio, voices):
    for name in ("menu", "menu", "boss"):
        audio.music(name)
    assert [voice.playing for voice in voices] == [False, True]
    audio.music(None)
    assert not voices[1].playing


def test_music_follows_the_volume_and_mute_while_it_plays(audio, voices):
    audio.muted = True
    audio.music("menu")
    assert voices[0].volume == 0
    audio.muted = False
    assert voices[0].volume == music.VOLUME
    audio.volume = 0.5
    assert voices[0].volume == music.VOLUME / 2
    audio.muted = True
    assert voices[0].volume == 0


def test_pyglet_accepts_and_starts_a_song():
    code = (
        "from level5.ui.audio import playback; playback.open_device();"
        "playback.Audio(speaker=lambda *song: print(playback.device(*song).playing)).music('menu')"
    )
    assert run(code, PYGLET_AUDIO="silent").stdout == "True\n"
