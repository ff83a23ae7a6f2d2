import pytest

from tests.support.faults import weather


@pytest.mark.parametrize("seed", [*range(40), 1504])
def test_after_any_trouble_a_healed_network_holds_one_room_with_one_state(seed):
    weather(seed)
