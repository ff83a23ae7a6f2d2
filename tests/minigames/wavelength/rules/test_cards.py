"""The stock, the CPU's clues, and which card comes next."""

from itertools import pairwise

from level5.party import Cpu, Dice, Sight
from level5.party.game import MAX_MEMORY_BYTES
from minigames.wavelength import GAME
from minigames.wavelength.cpu import READING_NOISE
from minigames.wavelength.rules import card_pool
from minigames.wavelength.rules.card_pool import CardPool, Deck
from minigames.wavelength.rules.cards import MAX_CLUE_LENGTH, MAX_END_LENGTH, Card, has_digits
from minigames.wavelength.rules.clues import CLUES
from minigames.wavelength.rules.state import Phase
from minigames.wavelength.rules.stock import STOCK
from tests.minigames.wavelength.matches import SECRET, Match

OWN = tuple(Card(f"Left {n}", f"Right {n}") for n in range(3))


def draw(picker, count, with_clues=False):
    dice, cards = Dice(1), []
    for _ in range(count):
        picker, card = card_pool.draw(picker, dice, with_clues=with_clues)
        cards.append(card)
    return cards


def let_cpu_play(match, seat, cpu: Cpu, ticks):
    for _ in range(ticks):
        move = cpu.act(Sight(match.state, match.state, entropy=lambda _: SECRET))
        for command in move.commands:
            match.send(seat, command)


def test_the_stock_has_over_200_different_cards():
    assert len({card.key for card in STOCK}) == len(STOCK) > 200
    assert len({frozenset((card.left, card.right)) for card in STOCK}) == len(STOCK)
    assert all(0 < len(end) <= MAX_END_LENGTH for c in STOCK for end in (c.left, c.right))


def test_forty_cards_have_nine_lawful_clues_that_leave_no_target_out_of_reach():
    assert len(CLUES) == 40
    for clues in CLUES.values():
        angles = list(clues.values())
        assert (len(angles), angles[0], angles[-1]) == (9, 100, 1700)
        assert all(0 < high - low <= 250 for low, high in pairwise(angles))
        assert not any(has_digits(clue) or len(clue) > MAX_CLUE_LENGTH for clue in clues)


def test_no_card_repeats_until_all_are_used_and_then_the_oldest_comes_first():
    cards = draw(CardPool(), len(STOCK) + 5)
    assert set(cards[:-5]) == set(STOCK)
    assert cards[-5:] == cards[:5]


def test_an_own_deck_is_used_up_before_the_stock():
    cards = draw(CardPool(Deck("Ours", 1, 3, OWN)), 4)
    assert set(cards[:3]) == set(OWN)
    assert cards[3] in STOCK


def test_a_cpu_guide_gets_only_cards_with_clues():
    assert set(draw(CardPool(Deck("Ours", 1, 3, OWN)), 45, with_clues=True)) == set(CLUES)


def test_the_next_match_of_the_evening_has_none_of_the_cards_of_the_last():
    first = Match().play(0, rounds=5)
    second = Match(memory=GAME.memory(first.state)).play(0, rounds=5)
    assert len({past.card for past in first.state.rounds + second.state.rounds}) == 10


def test_the_fullest_library_fits_in_the_rooms_memory():
    cards = tuple(Card(f"{n:030}", "x" * 30) for n in range(card_pool.MAX_DECK_CARDS))
    full = CardPool(Deck("𝄞" * 24, 2**32 - 1, 500, cards), (2**32 - 1,) * card_pool.USED_KEPT)
    assert card_pool.weight(cards) > 0.98 * card_pool.MAX_DECK_BYTES
    assert len(card_pool.remember(full)) < MAX_MEMORY_BYTES
    assert card_pool.recall(card_pool.remember(full)) == full


def test_a_cpu_guide_gives_the_clue_nearest_to_its_target_even_in_talk():
    match, cpu = Match(1, cpus=1), GAME.cpu(1, 0)
    let_cpu_play(match, 1, cpu, 1)
    match.begin(target=1290)
    let_cpu_play(match, 1, cpu, 100)
    assert match.deal.clue == list(CLUES[match.deal.card])[6]


def test_cpu_shooters_read_the_same_clues_with_noise():
    match = Match(5).begin(is_scripted=True)
    clue, angle = list(CLUES[match.deal.card].items())[2]
    match.clue(clue)
    for seat in range(1, 5):
        let_cpu_play(match, seat, GAME.cpu(seat, seat), 200)
    assert match.phase is Phase.REVEAL
    assert len(set(match.deal.lock)) > 1
    assert all(abs(needle - angle) <= READING_NOISE for needle in match.deal.lock)


def test_under_a_human_guide_a_cpu_seat_waits_for_a_person_and_follows_roughly():
    match, cpu = Match(2, cpus=1).begin(), GAME.cpu(2, 0)
    let_cpu_play(match, 2, cpu, 1200)
    assert not match.deal.needle(2).is_locked
    match.lock(300)
    let_cpu_play(match, 2, cpu, 100)
    assert match.phase is Phase.REVEAL
    assert abs(match.deal.lock[1] - 300) <= 200


def test_a_cpu_with_nothing_to_go_by_guesses_in_the_end():
    match = Match().begin()
    let_cpu_play(match, 1, GAME.cpu(1, 0), 1000)
    assert match.phase is Phase.REVEAL
