import pytest

from tests.support.faults import simulate_faults


@pytest.mark.parametrize("seed", [*range(40), 1504])
def test_after_any_trouble_a_healed_network_holds_one_room_with_one_state(seed):
    simulate_faults(seed)
