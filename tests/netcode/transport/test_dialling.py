import os

from netcode.transport.dialer import OFFER_SECONDS
from netcode.transport.key_exchange import Identity
from netcode.transport.links import Links


def identity():
    return Identity(os.urandom(32), os.urandom, None)


def test_a_carried_offer_outlasts_a_lapse_of_its_route_until_it_is_too_old(monkeypatch):
    links, key = Links(identity(), "code", ()), identity().key

    def is_offering(now, *, has_route):
        monkeypatch.setattr(links, "has_route", lambda _: has_route)
        links.poll(now)
        links.want({key: ()}, now, by_any_route={key})
        return links.dialers[key].is_offering

    assert not is_offering(0, has_route=False)
    assert is_offering(1, has_route=True)
    assert is_offering(2, has_route=False)
    assert not is_offering(1.1 + OFFER_SECONDS, has_route=False)
