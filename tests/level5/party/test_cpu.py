from level5.party import Resender
from level5.party.cpu import RESEND_TICKS


def test_a_command_goes_at_once_and_again_after_a_while_for_as_long_as_it_is_owed():
    resender = Resender()
    sent_at = [tick for tick in range(2 * RESEND_TICKS + 1) if resender.due("move")]
    assert sent_at == [0, RESEND_TICKS, 2 * RESEND_TICKS]


def test_each_owed_command_has_a_clock_of_its_own():
    resender = Resender()
    assert resender.due("move", None) == ("move",)
    assert resender.due("move", "vote") == ("vote",)
    assert resender.due("vote", "other move") == ("other move",)


def test_a_command_that_is_owed_anew_after_a_rewind_goes_at_once():
    resender = Resender()
    assert [resender.due(owed) for owed in ("move", None, "move")] == [("move",), (), ("move",)]
