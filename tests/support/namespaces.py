"""Runs a test in a process of its own, in a network namespace that holds nothing else."""

import functools
import shutil
import subprocess
import sys

import pytest

from tests.support.display import REPOSITORY

ANA, BO, ROUTER = "192.168.7.20", "192.168.7.21", "192.168.7.1"
UNSHARE = ("unshare", "--map-root-user", "--net")
ONE_LAN = " && ".join(
    (
        "ip link set lo up",
        "ip link add lan up type veth peer name wall",
        "ip link set wall up",
        *(f"ip address add {address}/24 dev lan" for address in (ANA, BO, ROUTER)),
        "ip route add default dev lan",
    )
)


def in_a_namespace(wiring=ONE_LAN):
    shell = [*UNSHARE, "sh", "-c", f'PATH="$PATH:/usr/sbin:/sbin"; {wiring} && "$@"', "sh"]

    def decorate(trial):
        @functools.wraps(trial)
        def test():
            if not shutil.which("unshare") or subprocess.run([*shell, "true"]).returncode:
                pytest.skip("this machine gives no network namespaces")
            code = f"from {trial.__module__} import {trial.__name__} as test; test.__wrapped__()"
            command = [*shell, sys.executable, "-c", code]
            done = subprocess.run(
                command, cwd=REPOSITORY, capture_output=True, text=True, timeout=200
            )
            assert done.returncode == 0, done.stderr

        return test

    return decorate
