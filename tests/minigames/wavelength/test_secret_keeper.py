"""Commit and reveal: who can know the target, who can choose it, and what cheating earns."""

import pytest
from msgspec.structs import replace

from level5.party import Presence
from minigames.wavelength import GAME
from minigames.wavelength.rules.commands import Commit, Lost, Nonce, Reveal
from minigames.wavelength.rules.secret import commitment_to, target_of
from minigames.wavelength.rules.state import Phase, Setback, Verdict
from minigames.wavelength.rules.timing import OWED_TICKS
from minigames.wavelength.secret_keeper import SecretKeeper
from tests.minigames.wavelength.matches import SECRET, Match, nonce_for

EVERY_TARGET = set(range(100, 1701))
NONCE = bytes(32)


def test_targets_run_from_10_to_170_degrees_and_each_side_alone_could_make_any():
    others = [number.to_bytes(32) for number in range(20_000)]
    assert {target_of(secret, NONCE) for secret in others} == EVERY_TARGET
    assert {target_of(SECRET, nonce) for nonce in others} == EVERY_TARGET


def test_only_the_guide_commits_and_only_once():
    match = Match()
    match.send(1, Commit(match.deal.number, bytes(32)))
    match.commit()
    match.send(0, Commit(match.deal.number, bytes(32)))
    assert match.deal.commitment == commitment_to(SECRET)


def test_a_nonce_counts_only_after_the_commitment_that_it_names_and_only_once():
    match = Match()
    early = Nonce(match.deal.number, commitment_to(SECRET), b"e" * 32)
    match.send(1, early)
    match.commit()
    match.send(1, replace(early, commitment=bytes(32)))
    match.send(1, replace(early, nonce=NONCE))
    match.send(1, early)
    assert match.deal.nonce == NONCE


@pytest.mark.parametrize("sender", [0, 1, 3, None], ids=["Guide", "same sofa", "CPU", "observer"])
def test_the_nonce_must_come_from_a_person_at_another_machine(sender):
    match = Match(machines=[(0, 1), (2,)], cpus=1)
    match.commit()
    nonce = Nonce(match.deal.number, match.deal.commitment, NONCE)
    match.send(sender, nonce)
    assert match.phase is Phase.NONCE
    match.send(2, nonce)
    assert match.phase is Phase.AIM


def test_a_reveal_before_the_lock_or_from_a_shooter_does_nothing():
    match = Match().begin()
    match.reveal()
    match.lock(900)
    match.send(1, Reveal(match.deal.number, bytes(32), match.deal.lock))
    assert match.phase is Phase.REVEAL


@pytest.mark.parametrize(("secret", "lock"), [(bytes(32), (900, 900)), (SECRET, (900, 901))])
def test_a_reveal_of_another_secret_or_for_another_lock_is_false_and_scores_nothing(secret, lock):
    match = Match(3).begin()
    match.lock(900, 900)
    match.send(0, Reveal(match.deal.number, secret, lock))
    assert (match.state.rounds[0].verdict, match.points) == (Verdict.FALSE_REVEAL, [0, 0, 0])


def lose(match):
    match.send(0, Lost(match.deal.number))


def withhold(match):
    match.lock(0, 0)
    match.tick(OWED_TICKS)


def drop_out_as_host(match):
    match.state = GAME.new_host(match.state)
    match.mark(0, Presence.AWAY)
    match.mark(0, Presence.HERE)


@pytest.mark.parametrize("escape", [lose, withhold, drop_out_as_host])
def test_a_guide_who_gets_out_of_a_deal_scores_nothing_for_the_next_and_keeps_the_card(escape):
    match = Match(3).begin()
    card = match.deal.card
    escape(match)
    assert (match.phase, match.deal.guide, match.deal.card) == (Phase.COMMIT, 0, card)
    assert match.play(900, 900).points == [0, 5, 5]


def test_a_guide_loses_nothing_by_a_shooters_silence_or_another_hosts_fall():
    match = Match(3)
    match.commit()
    match.tick(OWED_TICKS)
    assert match.deal.setback is Setback.NO_NONCE
    match.state = GAME.new_host(match.begin().state)
    assert (match.phase, match.deal.setback) == (Phase.COMMIT, Setback.NEW_HOST)
    assert match.play(900, 900).points == [5, 5, 5]


def test_a_round_is_given_up_after_three_failed_deals():
    match = Match(3)
    for _ in range(3):
        lose(match.begin())
    assert (match.state.rounds[0].verdict, match.points) == (Verdict.ABANDONED, [0, 0, 0])


def test_a_new_host_leaves_a_revealed_round_as_it_is():
    match = Match()
    match.shoot(900)
    match.state = GAME.new_host(match.state)
    assert (match.phase, match.points) == (Phase.SHOW, [0, 5])


def guided():
    """A match up to the aim, and the keeper of its Guide."""
    match, keeper = Match(), SecretKeeper(lambda _: SECRET)
    assert keeper.owed(match.state, (0,)) == Commit(match.deal.number, commitment_to(SECRET))
    assert keeper.owed(match.begin(target=400).state, (0,)) is None
    return match, keeper


def test_the_guides_machine_knows_the_target_and_reveals_it_only_for_a_sealed_lock():
    match, keeper = guided()
    assert keeper.target(match.state) == 400
    match.lock(77)
    assert keeper.owed(match.state, (0,)) == Reveal(match.deal.number, SECRET, (77,))
    match.reveal()
    assert keeper.owed(match.state, (0,)) is None
    assert not keeper.sees_forgery(match.state, (0,))


def test_a_host_who_winds_back_a_reveal_gets_no_second_one_and_is_noticed():
    match, keeper = guided()
    before_the_lock = match.state
    match.lock(77)
    keeper.owed(match.state, (0,))
    match.state = before_the_lock
    match.lock(400)
    assert keeper.owed(match.state, (0,)) == Lost(match.deal.number)
    match.reveal()
    assert keeper.sees_forgery(match.state, (0,))


def test_a_secret_serves_only_its_first_nonce():
    match, keeper = guided()
    swapped = replace(match.state, deal=replace(match.deal, nonce=NONCE))
    assert keeper.owed(swapped, (0,)) == Lost(match.deal.number)


@pytest.mark.parametrize(("target", "is_forged"), [(900, False), (100, True)])
def test_a_shooter_notices_a_nonce_that_is_forged_in_its_name(target, is_forged):
    match, keeper = Match(), SecretKeeper(lambda _: nonce_for(900))
    match.commit()
    keeper.owed(match.state, (1,))
    assert keeper.sees_forgery(match.begin(target).state, (1,)) is is_forged
    assert not SecretKeeper(bytes).sees_forgery(match.state, (1,))
