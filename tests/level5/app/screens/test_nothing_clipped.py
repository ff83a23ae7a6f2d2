"""With the widest names and the most to say, no screen cuts a word short or runs two together."""

from itertools import combinations, pairwise, product

import pytest
from msgspec.structs import replace

from level5.app.games import installed_games
from level5.app.screens.lobby.results import ResultsDialog
from level5.app.screens.menus import title
from level5.party import Setup
from level5.party.cup import options_for
from level5.party.options import read_options
from level5.party.room import Interlude, Match, Outcome, PastCup, Person, Wait
from level5.party.waiting import OVERDUE_TICKS
from level5.platformer import GAME
from level5.platformer.rules.player import Stats
from level5.ui.render import font, hats
from level5.ui.render.painter import HEIGHT, WIDTH
from level5.ui.widgets import Chooser
from tests.support.players import PatientConfig
from tests.support.recorder import Recorder
from tests.support.staged import WHOLE_CUP, WIDEST_NAMES, cup_after, five_players, stage

GAMES = dict(installed_games())
LEAST_GAP = 6
MEANT = {"Options…", "reconnecting…"}


def flaws(player):
    """Of the top layer, with the focus on each of its widgets and each value of a chooser."""
    layer, found = player.window.top, set()
    for widget in [w for row in layer.rows for w in row if w.is_usable and w.takes_focus] or [None]:
        layer.focus = widget
        for _ in widget.choices if isinstance(widget, Chooser) and layer.is_on_top else [0]:
            if isinstance(widget, Chooser) and player.shell.dialogs:
                player.press("RIGHT")
            found |= _flaws_now(player)
    return found


def _flaws_now(player):
    paint, layer = player.picture, player.window.top
    texts = [text for text in paint.texts if text.text]
    found = {t.text for t in texts if font.ELLIPSIS in t.text and t.text not in MEANT}
    found |= {t.text for t in texts if not (0 <= t.left <= t.right <= WIDTH and 0 <= t.y < HEIGHT)}
    paint.begin(0)
    layer.draw(paint)
    return found | {(a.text, b.text) for a, b in combinations(paint.texts, 2) if a.overlaps(b)}


@pytest.fixture
def ana(table):
    table.lessons = True
    return table.host(WIDEST_NAMES[0], config=PatientConfig())


def test_the_title_and_practice(table):
    ana = table.launch(WIDEST_NAMES[0])
    assert not flaws(ana)
    ana.click("Practice")
    assert not flaws(ana)
    for link in ana.window.top.rows[1]:
        ana.window.top.focus = link
        ana.press("ENTER")
        assert not flaws(ana)
        ana.click("Options…")
        assert not flaws(ana)
        ana.shell.close_dialogs()


@pytest.mark.parametrize(
    "way", ["Host", "Join", "Today's run", "Gallery", "Options", "Options/Keys and buttons"]
)
def test_what_the_title_leads_to(table, way):
    ana = table.launch(WIDEST_NAMES[0])
    for label in way.split("/"):
        ana.click(label)
    ana.update()
    assert not flaws(ana)


@pytest.mark.parametrize("game", [*GAMES, None])
def test_a_full_lobby_with_every_option_set_and_its_dialogs(ana, monkeypatch, game):
    crowd = five_players()
    crowd["seats"] = tuple(replace(s, wish="follow-my-lead", wins=12) for s in crowd["seats"])
    crowd["people"] += tuple(Person(n, f"{'W' * 15}{n}") for n in range(5, 9))
    choices = GAMES[game].choices if game else ()
    options = tuple((c.key, [*c.values][-1] if c.values else "4294967295") for c in choices)
    options += (("mode", "party"),) if game == GAME.id else ()
    summary = f"{WIDEST_NAMES[0]} wins 40–24, as {WIDEST_NAMES[1]} ran out of time"
    rankings = (WIDEST_NAMES,), tuple(zip(WIDEST_NAMES)), (WIDEST_NAMES[:4], WIDEST_NAMES[4:])
    stage(
        ana,
        monkeypatch,
        game=game or WHOLE_CUP[0],
        options=tuple(pair for pair in options if pair[1]),
        cup=None if game else replace(cup_after(0), is_running=False),
        outcomes=tuple(Outcome(n, "othello", n, r, summary) for n, r in enumerate(rankings)),
        past_cups=(PastCup(2 * (not game), WHOLE_CUP, cup_after(4).standings),),
        **crowd,
    )
    ana.sees("4 watching")
    assert not flaws(ana)
    for label in (
        "Options and CPUs",
        *(() if game else ("Change game", "History", "People", "Menu")),
    ):
        ana.click(label)
        assert ana.shell.dialogs
        ana.update()
        assert not flaws(ana)
        ana.shell.close_dialogs()


@pytest.mark.parametrize(
    ("kind", "played"),
    [
        ("programme", 0),
        *product(["lesson"], range(4)),
        *product(["standings"], (1, 3, 4)),
        ("podium", 4),
    ],
)
def test_the_cups_screens(ana, monkeypatch, kind, played):
    cup, game = replace(cup_after(played), winners=WIDEST_NAMES), WHOLE_CUP[min(played, 3)]
    stage(ana, monkeypatch, interlude=Interlude(kind, 600), cup=cup, game=game, **five_players())
    ana.window.current_view.age = 10
    ana.sees("Going on in")
    assert not flaws(ana)


@pytest.mark.parametrize("mode", [mode.value for mode in GAME.modes])
def test_the_headings_of_five_players_results_stand_apart(ana, monkeypatch, mode):
    options = read_options(GAME, dict(options_for(GAME, cup_after(0)), mode=mode).items())
    state = GAME.initial(Setup(1, tuple(range(5)), options))
    stats = Stats(**dict.fromkeys(Stats.__struct_fields__, 12))
    players = tuple(replace(p, stats=stats, survived_ticks=9000) for p in state.players)
    match = Match(1, GAME.id, 0, WIDEST_NAMES, replace(state, players=players), is_over=True)
    monkeypatch.setattr(type(GAME), "is_over", lambda *_: True)
    stage(ana, monkeypatch, match=match, **five_players())
    ana.shell.open(dialog := ResultsDialog(ana.shell, ana.app.model, match))
    ana.sees("swatted")
    assert not flaws(ana)
    (paint := ana.picture).begin(0)
    dialog.draw(paint)
    row = [text for text in paint.texts if text.y == dialog.box.top - 66]
    assert len(row) == len(GAME.scorecard(match.state).columns)
    assert min(right.left - left.right for left, right in pairwise(row)) >= LEAST_GAP


@pytest.mark.parametrize(
    ("game", "mode", "words"),
    [
        ("level5", "party", "Party: the fallen help as ghosts"),
        ("level5", "versus", "Versus: shove"),
        ("follow-my-lead", "marathon", "Marathon: The dance grows"),
        ("wavelength", "clue", "One clue: The Guide types"),
    ],
)
def test_a_card_explains_its_mode(ana, monkeypatch, game, mode, words):
    card = {"interlude": Interlude("lesson", 600), "game": game, "options": (("mode", mode),)}
    stage(ana, monkeypatch, **card, **five_players())
    ana.sees(words)
    assert not flaws(ana)


@pytest.mark.parametrize("away", [1, 2, 4])
@pytest.mark.parametrize("kind", ["programme", "lesson", "standings"])
def test_a_wait_between_matches_takes_the_place_of_the_count_and_covers_nothing(
    ana, monkeypatch, kind, away
):
    crowd, late = five_players(), range(1, 1 + away)
    crowd["people"] = tuple(replace(p, is_away=p.member in late) for p in crowd["people"])
    waits = tuple(Wait(seat, OVERDUE_TICKS, 0) for seat in late)
    stage(ana, monkeypatch, interlude=Interlude(kind, 600), cup=cup_after(1), waits=waits, **crowd)
    ana.sees("away. Go on without them? Press Esc.")
    assert "Going on in" not in ana.words
    assert not flaws(ana)


def test_no_hat_on_the_title_reaches_a_caption_even_in_a_hop(table):
    ana = table.launch("Ana")
    captions = [t for t in ana.picture.texts if t.scale == 1 and t.y > title._GROUND]
    paint, tops = Recorder(), []
    for hat, twentieth in product(("", *hats.names()), range(90)):
        paint.begin(twentieth / 20)
        paint.wear((hat,))
        title._draw_cast(paint)
        tops += [y + height / 2 for (_, y), (_, (_, height), *_) in paint.quads]
    assert "No bosses beaten" in [text.text for text in captions]
    assert max(tops) + LEAST_GAP <= min(text.y for text in captions)


def test_a_wait_in_the_lobby_cuts_no_option_in_half(ana, monkeypatch):
    crowd, options = five_players(), (("level", "5"), ("seed", "4294967295"))
    stage(ana, monkeypatch, options=options, **crowd)
    ana.sees("Level: 5")
    crowd["people"] = tuple(replace(p, is_away=p.member == 1) for p in crowd["people"])
    stage(ana, monkeypatch, waits=(Wait(1, 0, 0),), **crowd)
    ana.sees("who is away")
    assert "Level: 5" not in ana.words
