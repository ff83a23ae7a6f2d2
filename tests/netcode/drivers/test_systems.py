"""What the UDP driver does about several adapters, and about Windows' timers."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock, call

from netcode import Driver, UdpSocket
from netcode.drivers import windows
from tests.support.namespaces import in_a_namespace

TWO_NETWORKS = " && ".join(
    (
        "ip link add virtual up type veth peer name lan",
        "ip link set lan up",
        "ip address add 192.168.56.1/24 dev virtual",
        "ip address add 172.20.10.2/28 dev lan",
        "ip route add default dev lan",
    )
)


@in_a_namespace(TWO_NETWORKS)
def test_the_default_routes_address_comes_first():
    assert [host for host, _ in UdpSocket().addresses()] == ["172.20.10.2", "192.168.56.1"]


def test_on_windows_a_driver_has_precise_timers_and_no_thread_spins(monkeypatch):
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(windows, "ctypes", ctypes := Mock())
    monkeypatch.setattr(sys, "setswitchinterval", set_interval := Mock())
    Driver(Mock(has_ended=True), None).close()
    set_interval.assert_called_once_with(0.001)
    assert ctypes.windll.winmm.mock_calls == [call.timeBeginPeriod(1), call.timeEndPeriod(1)]
