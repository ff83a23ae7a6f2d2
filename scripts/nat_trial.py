"""A real match with two guests behind nftables NATs, inside network namespaces of its own.

    sudo .venv/bin/python -m scripts.nat_trial        needs iproute2 and nftables

        Bo 10.1.0.2 -- router 198.51.100.11 --+
                                              +-- Ana, the host, 198.51.100.1
        Cy 10.2.0.2 -- router 198.51.100.12 --+

Routers that keep their ports let the guests open a direct path, and play on when the host is
killed. Routers that pick random ports do not, and the guests' buttons go through the host.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from tests.support.processes import Headless, wait_for_agreement

PREFIX = f"level5-{os.getpid()}"
SPACES = ("wan", "router1", "router2", "home1", "home2")
HOST_IP = "198.51.100.1"
FIREWALL = """
table ip router {{
    counter direct {{}}
    chain out {{ type nat hook postrouting priority srcnat; oif wan masquerade {flags}; }}
    chain in {{ type filter hook input priority 0; iif wan drop; }}
    chain through {{
        type filter hook forward priority 0;
        iif wan ct state != established drop
        iif wan ip saddr != {host} counter name direct
    }}
}}
"""


def inside(space: str) -> tuple[str, ...]:
    return "ip", "netns", "exec", f"{PREFIX}-{space}"


def do(space: str, command: str, text: str | None = None) -> str:
    arguments = [*inside(space), *command.split()]
    return subprocess.run(
        arguments, input=text, text=True, stdout=subprocess.PIPE, check=True
    ).stdout


@contextmanager
def internet(masquerade_flags: str) -> Iterator[None]:
    with ExitStack() as stack:
        for name in (f"{PREFIX}-{space}" for space in SPACES):
            subprocess.run(["ip", "netns", "add", name], check=True)
            stack.callback(subprocess.run, ["ip", "netns", "delete", name])
        do("wan", "ip link add switch up type bridge")
        do("wan", f"ip address add {HOST_IP}/24 dev switch")
        for n in (1, 2):
            router, home = f"router{n}", f"home{n}"
            do("wan", f"ip link add port{n} type veth peer name wan netns {PREFIX}-{router}")
            do("wan", f"ip link set port{n} master switch up")
            do(router, f"ip link add lan type veth peer name eth netns {PREFIX}-{home}")
            for space, device, address in (
                (router, "wan", f"198.51.100.1{n}"),
                (router, "lan", f"10.{n}.0.1"),
                (home, "eth", f"10.{n}.0.2"),
            ):
                do(space, f"ip address add {address}/24 dev {device}")
                do(space, f"ip link set {device} up")
            do(home, f"ip route add default via 10.{n}.0.1")
            do(router, "tee /proc/sys/net/ipv4/ip_forward", "1")
            do(router, "nft -f -", FIREWALL.format(flags=masquerade_flags, host=HOST_IP))
        yield


def direct_packets() -> int:
    listing = json.loads(do("router1", "nft --json list counter ip router direct"))
    return listing["nftables"][-1]["counter"]["packets"]


def trial(*, keeps_ports: bool) -> bool:
    with internet("" if keeps_ports else "fully-random"), ExitStack() as stack:

        def start(space: str, name: str, *arguments: str) -> Headless:
            member = Headless(*arguments, "--cpu", "--name", name, bind=None, prefix=inside(space))
            stack.enter_context(closing(member)).wait_for("joined")
            return member

        ana = start("wan", "Ana", "host", "--code", "NAT", "--wait-for", "3")
        bo = start("home1", "Bo", "join", f"{HOST_IP}/NAT")
        cy = start("home2", "Cy", "join", f"{HOST_IP}/NAT")
        cy.wait_for("checksum", count=15)
        wait_for_agreement([ana, bo, cy])
        direct = direct_packets()
        if keeps_ports:
            ana.process.kill()
            cy.wait_for("host")
            wait_for_agreement([bo, cy])
        cy.quit()
        print(
            f"{'kept' if keeps_ports else 'random'} ports: {direct} packets from Cy to Bo directly"
        )
        print(f"    Cy saw {cy.events('match') + cy.events('host') + cy.events('summary')}")
        return bool(direct) == keeps_ports and not cy.wait_for("summary")["desyncs"]


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ["LEVEL5_HOME"] = home
        return 0 if all([trial(keeps_ports=True), trial(keeps_ports=False)]) else 1


if __name__ == "__main__":
    sys.exit(main())
