from level5.party import Attendee, Setup


def test_a_seat_is_a_cpus_if_it_is_taken_and_no_member_holds_it():
    people = Attendee(0, "Ana", (0, 3)), Attendee(7, "Eye")
    setup = Setup(1, (0, 1, 3), None, attendees=people)
    assert [seat for seat in range(5) if setup.is_cpu(seat)] == [1]
    assert [setup.member_in(seat) for seat in range(5)] == [0, None, None, 0, None]
