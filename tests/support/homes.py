"""A small internet in network namespaces: homes behind nftables NATs, coturn and Nostr relays.

    home -- router --+                      +-- servers: STUN at .1 and .2, relays at .1
                     +-- this process's ----+
    home -- router --+     namespace        (nothing answers at .3)

It refuses to start in a namespace that has a way out.
"""

import json
import os
import random
import select
import struct
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.processes import LEVEL5, Headless
from tests.support.waiting import wait_until

SERVER_IPS = "198.51.100.1", "198.51.100.2"
STUN = ",".join(f"{ip}:3478" for ip in SERVER_IPS)
RELAYS = f"ws://{SERVER_IPS[0]}:7000,ws://{SERVER_IPS[0]}:7001"
SECURE_RELAY = f"wss://{SERVER_IPS[0]}:7443"
DEAD_RELAY = "ws://198.51.100.3:7000"

_NAT = "chain out {{ type nat hook postrouting priority srcnat; oifname wan masquerade {}; }}\n"
_FILTER = "chain in { type filter hook input priority 0; iifname wan drop; }\n"
_ROUTERS = {
    "home": _NAT.format("") + _FILTER,
    "bare": _NAT.format(""),
    "hard": _NAT.format("fully-random") + _FILTER,
}
KINDS = {
    "home": ("home",),
    "bare": ("bare",),
    "hard": ("hard",),
    "double": ("bare", "home"),
}
"""Each home's routers, outermost first."""

_TUNSETIFF, _TUN_WITHOUT_HEADER = 0x400454CA, 0x1001


class Space:
    """A network namespace, which lasts as long as the process that waits in it."""

    def __init__(self, stack):
        holder = ["unshare", "--net", "sh", "-c", "echo; exec cat"]
        self._holder = stack.enter_context(
            subprocess.Popen(holder, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        )
        stack.callback(self._holder.kill)
        self._holder.stdout.readline()
        self.pid = self._holder.pid
        self.prefix = "nsenter", f"--net=/proc/{self.pid}/ns/net"

    def do(self, *commands):
        _shell(commands, self.prefix)


class Member(Headless):
    def __init__(self, *arguments, **options):
        self.started_at, self.first_seen = time.monotonic(), {}
        super().__init__(*arguments, bind=None, **options)

    def _read(self):
        for line in self.process.stdout:
            self.first_seen.setdefault(json.loads(line)["event"], time.monotonic())
            self._lines.append(line)

    def wait_until_in(self, seconds=60):
        """Return whether it got in before it ended."""
        wait_until(lambda: self.events("joined") or self.process.poll() is not None, seconds)
        return bool(self.events("joined"))


class Lab:
    """Between any two homes, a round trip takes `rtt` seconds and each way loses `loss`."""

    def __init__(self, rtt=0.0, loss=0.0):
        os.environ["PATH"] += ":/usr/sbin:/sbin"
        if subprocess.check_output("ip -4 route; ip -6 route", shell=True):
            raise RuntimeError("run the lab in a network namespace of its own")
        self._stack, self._numbers = ExitStack(), count(1)
        self.folder = Path(self._stack.enter_context(TemporaryDirectory()))
        self._lines = DelayLines(rtt / 4, 1 - (1 - loss) ** 0.5) if rtt or loss else None
        self.certificate = self.folder / "certificate.pem"
        _shell(["ip link set lo up", "echo 1 > /proc/sys/net/ipv4/ip_forward"])
        _shell(["ip route add blackhole 198.51.100.3"])

    def __enter__(self):
        try:
            self._start_servers()
        except BaseException:
            self._stack.close()
            raise
        return self

    def __exit__(self, *error):
        self._stack.close()

    def home(self, kind):
        number = next(self._numbers)
        routers = [Space(self._stack) for _ in KINDS[kind]]
        self._connect(routers[0], f"203.0.113.{number}")
        home = Space(self._stack)
        for depth, (router, rules) in enumerate(zip(routers, KINDS[kind], strict=True)):
            inner = [*routers, home][depth + 1]
            subnet, device = f"10.{depth}.{number}", "eth" if inner is home else "wan"
            router.do(
                f"ip link add lan up type veth peer name {device} netns {inner.pid}",
                f"ip address add {subnet}.1/24 dev lan",
                "echo 1 > /proc/sys/net/ipv4/ip_forward",
                f"echo 'table ip router {{\n{_ROUTERS[rules]}}}' | nft -f -",
            )
            inner.do(
                "ip link set lo up",
                f"ip link set {device} up",
                f"ip address add {subnet}.2/24 dev {device}",
                f"ip route add default via {subnet}.1",
            )
        return home

    def environment(self, home, relays=RELAYS, stun=STUN):
        return {
            "LEVEL5_HOME": str(self.folder / str(home.pid)),
            "LEVEL5_STUN": stun,
            "LEVEL5_RENDEZVOUS": relays,
            "SSL_CERT_FILE": str(self.certificate),
            "no_proxy": "*",
        }

    def start(self, home, *arguments, program=LEVEL5, stdin=subprocess.DEVNULL, **servers):
        variables = [f"{name}={value}" for name, value in self.environment(home, **servers).items()]
        prefix = *home.prefix, "env", *variables
        member = Member(*arguments, prefix=prefix, program=program, stdin=stdin)
        return self._stack.enter_context(closing(member))

    def _connect(self, space, *addresses):
        port = f"port{space.pid}"
        if self._lines:
            self._lines.add(port, "wan")
            _shell([f"ip link set wan netns {space.pid}"])
        else:
            _shell([f"ip link add {port} type veth peer name wan netns {space.pid}"])
        _shell(
            [
                f"ip link set {port} up",
                f"ip address add 192.0.2.1/32 dev {port}",
                *(f"ip route add {address} dev {port}" for address in addresses),
            ]
        )
        space.do(
            "ip link set lo up",
            "ip link set wan up",
            *(f"ip address add {address}/32 dev wan" for address in addresses),
            "ip route add default via 192.0.2.1 dev wan onlink",
        )

    def _start_servers(self):
        servers = Space(self._stack)
        self._connect(servers, *SERVER_IPS)
        key, ip = self.folder / "key.pem", SERVER_IPS[0]
        _shell(
            [
                "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lab"
                f" -addext subjectAltName=IP:{ip} -keyout {key} -out {self.certificate} 2>/dev/null"
            ]
        )
        stun = [
            "turnserver",
            "-n",
            "-S",
            "-m",
            "1",
            "--no-cli",
            "--no-tls",
            "--no-dtls",
            "--no-tcp",
            "-l",
            "stdout",
        ]
        stun += ["--pidfile", self.folder / "stun.pid", "--db", self.folder / "stun.db"]
        stun += [word for address in SERVER_IPS for word in ("-L", address)]
        relays = [sys.executable, "-m", "tests.support.relays", ip, self.certificate, key]
        for command in (stun, relays):
            process = subprocess.Popen([*servers.prefix, *command], stdout=subprocess.DEVNULL)
            self._stack.enter_context(process)
            self._stack.callback(process.kill)
        ports = [f"{address}:3478" for address in SERVER_IPS] + [":7000", ":7001", ":7443"]

        def are_listening():
            listing = subprocess.check_output([*servers.prefix, "ss", "-lntu"], text=True)
            return all(port in listing for port in ports)

        wait_until(are_listening, 60)


class DelayLines:
    """Pairs of tun devices, joined by a thread. Not every kernel has netem."""

    def __init__(self, delay, loss):
        self._delay, self._loss = delay, loss
        self._other_ends = {}
        threading.Thread(target=self._run, daemon=True).start()

    def add(self, *names):
        import fcntl  # Windows lacks it, and its tests import this module too.

        one, other = (os.open("/dev/net/tun", os.O_RDWR) for _ in names)
        for end, name in zip((one, other), names, strict=True):
            fcntl.ioctl(end, _TUNSETIFF, struct.pack("16sH", name.encode(), _TUN_WITHOUT_HEADER))
        self._other_ends = self._other_ends | {one: other, other: one}

    def _run(self):
        in_flight = deque()
        while True:
            wait = max(0, in_flight[0][0] - time.monotonic()) if in_flight else 0.05
            for end in select.select(list(self._other_ends), [], [], wait)[0]:
                with suppress(OSError):
                    packet = os.read(end, 2048)
                    if random.random() >= self._loss:
                        in_flight.append((time.monotonic() + self._delay, end, packet))
            while in_flight and in_flight[0][0] <= time.monotonic():
                _, end, packet = in_flight.popleft()
                with suppress(OSError):  # The device is not up yet.
                    os.write(self._other_ends[end], packet)


def _shell(commands, prefix=()):
    subprocess.run([*prefix, "sh", "-ec", "\n".join(commands)], check=True)
