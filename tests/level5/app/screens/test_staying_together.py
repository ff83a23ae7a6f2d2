"""What the screens show when the host changes for its link's sake, and when a game is adjourned."""

from level5.party import adjournment
from netcode import clock
from tests.support.players import QuickConfig


def driver_of(player):
    return player.app.model._session._driver


def test_after_a_handover_the_invite_and_the_right_to_remove_stay_where_they_were(table):
    ana = table.host()
    bo, invite = table.join("Bo", ana), ana.invite
    heir = ana.app.model.frame.sealed.roster.members[1]
    driver_of(ana).call(lambda peer: peer._phase._role.hand_over(heir, clock()))
    table.until(lambda: bo.app.model.frame.is_hosting and ana.room.host == heir.id)
    table.join("Cy", ana)
    assert ana.invite == bo.invite == invite
    assert ("Invite by IP" in ana.words, "Invite by IP" in bo.words) == (True, False)
    assert (ana.app.model.is_senior, bo.app.model.is_senior) == (True, False)
    ana.app.model.remove(heir.id)
    bo.sees("The host removed you")


def test_an_adjourned_game_says_whom_it_waits_for(table, monkeypatch):
    monkeypatch.setattr(adjournment, "ADJOURNED_TICKS", 5)
    ana = table.host(config=QuickConfig(game="wavelength"))
    bo = table.join("Bo", ana)
    table.until(lambda: ana.room.running and bo.room.running)
    with monkeypatch.context() as outage:
        outage.setattr(driver_of(bo)._udp, "send", lambda datagrams: None)
        ana.sees("Adjourned. The game resumes when it hears from Bo")
    ana.misses("Adjourned.")
