"""What a machine does for its players by itself, whether or not its window draws."""

from msgspec.structs import replace

from level5.party import AgentSight
from minigames.wavelength import GAME
from minigames.wavelength.agent import FORGERY, UNDELIVERED
from minigames.wavelength.rules.card_pool import Deck
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.rules.commands import DeckPiece
from minigames.wavelength.rules.state import Phase, Setback, Verdict
from tests.minigames.wavelength.matches import Match
from tests.support.players import QuickConfig


class NoLesson(QuickConfig):
    def room(self):
        return replace(super().room(), lesson_ticks=0)


def pair(table):
    """Ana will guide. Her window has not yet seen the match begin."""
    ana = table.host(config=NoLesson(game=GAME.id))
    with table.frozen(ana):
        bo = table.dial("Bo", ana.invite)
        table.until(lambda: bo.app.model and bo.room.match)
    return ana, bo


def test_a_guide_whose_window_never_draws_still_commits_and_reveals(table):
    ana, bo = pair(table)
    with table.frozen(ana):
        bo.sees("Round 1 of 5")
        table.until(lambda: bo.room.match.state.phase is Phase.AIM)
        table.until(lambda: bo.press("ENTER") or bo.room.match.state.rounds)
    state = bo.room.match.state
    assert (state.rounds[0].guide, state.rounds[0].verdict) == (0, Verdict.FAIR)
    assert state.deal.setback is Setback.NONE


def test_a_deck_gets_through_although_its_senders_window_stops_drawing(table, tmp_path):
    (path := tmp_path / "Ours.csv").write_text("".join(f"Low {n},High {n}\n" for n in range(99)))
    ana, bo = pair(table)
    ana.sees("Round 1 of 5")
    ana.window.drop(path)
    ana.sees("Use 99 cards")
    ana.press("ENTER")
    with table.frozen(ana):
        table.until(lambda: bo.room.match.state.pool.deck.cards)
    assert len(bo.room.match.state.pool.deck.cards) == 99


def test_the_player_is_warned_once_of_a_nonce_that_is_forged_in_their_name():
    match, warnings, agent = Match(), [], GAME.agent()
    match.commit()
    for state in (match.state, match.begin().state, match.state):
        agent.act(AgentSight(state, state, member=1, seats=(1,), warn=warnings.append))
    assert warnings == [FORGERY]


def test_a_deck_that_another_has_swept_away_is_given_up_with_a_warning():
    match, warnings, agent = Match().begin(), [], GAME.agent()

    def act(*requests):
        lent = {"member": 1, "seats": (1,), "warn": warnings.append, "requests": requests}
        return agent.act(AgentSight(match.state, match.state, **lent))

    (first,) = act(("Ours", (Card("Tea", "Coffee"),) * 99))
    match.send(1, first)
    assert len(act()) == 1
    match.send(0, DeckPiece(0, Deck("Theirs", 1, 2, (Card("Cold", "Hot"),))))
    assert (act(), act(), warnings) == ((), (), [UNDELIVERED])
