"""Which router is asked, and what its address means. test_lan.py has the real protocol."""

from unittest.mock import Mock

import miniupnpc
import pytest

from level5.app.net.upnp import NO_UPNP, SHARED_ADDRESS, PortMapping
from tests.support.waiting import wait_until

VPN, LAN, OUTSIDE = "10.8.0.2", "192.168.1.20", "93.184.100.7"


def mapping(monkeypatch, own_addresses, outer_address):
    def search(multicastif, discoverdelay):
        router = Mock(externalipaddress=lambda: outer_address)
        router.discover.side_effect = None if multicastif == LAN else Exception("Success")
        return router

    monkeypatch.setattr(miniupnpc, "UPnP", search)
    mapping = PortMapping(own_addresses, 47555)
    wait_until(lambda: mapping.public or mapping.problem)
    mapping.close()
    return mapping.public or mapping.problem


def test_the_router_is_looked_for_behind_each_address(monkeypatch):
    assert mapping(monkeypatch, [VPN], OUTSIDE) == NO_UPNP
    assert mapping(monkeypatch, [VPN, LAN], OUTSIDE) == (OUTSIDE, 47555)


@pytest.mark.parametrize("outer", ["", "0.0.0.0", "100.70.1.2", "192.0.0.2", "169.254.1.1"])
def test_an_outer_address_that_is_empty_or_not_global_is_shared(monkeypatch, outer):
    assert mapping(monkeypatch, [LAN], outer) == SHARED_ADDRESS
