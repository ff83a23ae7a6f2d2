from hypothesis import assume, given
from hypothesis import strategies as st

from minigames.follow_my_lead.rules.arrows import Arrow, Modifier
from minigames.follow_my_lead.rules.state import Outcome
from tests.minigames.follow_my_lead.floor import Floor, arrows

sequences = st.lists(st.sampled_from(Arrow), min_size=4, max_size=12).map(tuple)
modifiers = st.sampled_from(Modifier)

VECTORS = dict(
    zip(arrows("WEDCSZAQ"), (1j, 1 + 1j, 1, 1 - 1j, -1j, -1 - 1j, -1, -1 + 1j), strict=True)
)


def outcome(sequence, modifier, answer):
    floor = Floor(length=len(sequence), diagonals=True)
    while floor.state.modifier is not modifier:
        floor.play()
    floor.enter(floor.state.leader, sequence)
    floor.enter(floor.state.awaited[0], answer)
    return floor.state.judged[0].outcome


def test_each_modifier_turns_a_sequence_as_the_manual_says():
    answers = [modifier.apply(arrows("WWAS")) for modifier in Modifier]
    assert answers == [arrows("WWAS"), arrows("SAWW"), arrows("SSDW")]


@given(sequences, modifiers)
def test_a_modifier_undoes_itself(sequence, modifier):
    assert modifier.apply(modifier.apply(sequence)) == sequence


@given(sequences)
def test_reverse_changes_the_order_and_no_arrow(sequence):
    answer = Modifier.REVERSE.apply(sequence)
    assert [answer[-1 - index] for index in range(len(answer))] == list(sequence)


@given(sequences)
def test_opposite_changes_every_arrow_and_not_the_order(sequence):
    answer = Modifier.OPPOSITE.apply(sequence)
    assert [VECTORS[arrow] for arrow in answer] == [-VECTORS[arrow] for arrow in sequence]


@given(sequences, modifiers)
def test_the_modified_sequence_is_a_right_answer(sequence, modifier):
    assert outcome(sequence, modifier, modifier.apply(sequence)) is Outcome.MATCHED


@given(sequences, modifiers, st.data())
def test_the_right_arrows_in_any_other_order_are_wrong(sequence, modifier, data):
    shuffled = tuple(data.draw(st.permutations(modifier.apply(sequence))))
    assume(shuffled != modifier.apply(sequence))
    assert outcome(sequence, modifier, shuffled) is Outcome.WRONG


@given(st.sampled_from(Arrow), st.sampled_from(Arrow))
def test_only_two_keys_at_a_right_angle_make_a_diagonal(first, second):
    diagonal, both = first.together_with(second), VECTORS[first] + VECTORS[second]
    if abs(VECTORS[first]) == abs(VECTORS[second]) == 1 and both.real and both.imag:
        assert VECTORS[diagonal] == both
    else:
        assert diagonal is None
