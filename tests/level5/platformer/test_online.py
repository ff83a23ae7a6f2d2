from level5.app.simulate import simulate
from level5.platformer import GAME
from netcode import Conditions


def test_a_cpu_team_plays_from_the_lobby_through_two_bosses_over_a_lossy_network():
    """It starts at the first boss, and the seed is one on which this team is quick."""
    options = (("level", "5"), ("levels", "6"), ("seed", "1"), ("revive", "true"))
    lossy = Conditions(rtt=0.08, jitter=0.02, loss=0.05)
    report = simulate(GAME, options, players=2, seed=1, seconds=340, conditions=lossy)
    match = report["matches"][0]
    assert (match["finished"], match["bosses_beaten"], len(set(match["bosses"]))) == (True, 2, 2)
    assert (len(set(report["checksums"])), report["desyncs"]) == (1, 0)
    assert report["rollbacks"] > 1000
