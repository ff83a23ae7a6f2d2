"""Default ports that no other test, in this run or another, is using."""

import socket
from contextlib import contextmanager

from level5.app.net.addresses import PORTS_TRIED

# Below the range from which the system picks when it is asked for any free port.
_FIRST_PORTS = range(20000, 30000, PORTS_TRIED)


@contextmanager
def reserved_ports():
    """Yield a value for PORT. Holding the TCP port of that number keeps other tests off it."""
    for port in _FIRST_PORTS:
        with socket.socket() as claim:
            try:
                claim.bind(("127.0.0.1", port))
            except OSError:
                continue
            yield port
            return
    raise AssertionError("no ports are free")
