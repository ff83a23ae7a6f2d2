from types import SimpleNamespace

import pytest

import netcode
from tests.support.signatures import unexported_types


def test_every_type_in_a_public_signature_or_field_is_public():
    assert unexported_types(netcode) == {}


@pytest.mark.parametrize(
    ("user", "used"),
    [
        ("Frame", "World"),  # A generic field.
        ("Tick", "Away"),  # A union inside a tuple.
        ("Event", "Sealed"),  # An alias.
        ("sync_test", "Command"),  # A callback's result.
        ("Driver", "UdpSocket"),  # A constructor.
        ("Driver", "Frame"),  # A property.
    ],
)
def test_a_type_that_is_left_out_is_found_wherever_it_is_used(user, used):
    module = SimpleNamespace(__all__=[user], **{user: getattr(netcode, user)})
    assert used in unexported_types(module)
