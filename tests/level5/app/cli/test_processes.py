"""Rooms of real processes, on loopback."""

import signal
from contextlib import ExitStack, closing

import pytest

from tests.support.processes import Headless, wait_for_agreement

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed")


@pytest.fixture
def start():
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(closing(Headless(*arguments)))


def gather(start, players, *host_arguments):
    opening = ("host", "--port", "0", "--wait-for", str(players), *host_arguments)
    members = [start(*opening, "--cpu", "--name", NAMES[0])]
    for name in NAMES[1:players]:
        members.append(start("join", members[0].invite, "--cpu", "--name", name))
        members[-1].wait_for("joined")
    for member in members:
        member.wait_for("match")
    return members


@pytest.mark.posix
def test_five_processes_play_a_match_and_print_equal_checksums_throughout(start):
    members = gather(start, 5, "--set", "levels=1")
    sixth = start("join", members[0].invite, "--cpu")
    assert sixth.finish() == (1, "level5: The room is full. Add --observe to watch.\n")
    observer = start("join", members[0].invite, "--observe")
    assert observer.wait_for("joined")["seat"] is None

    results = [member.wait_for("result", seconds=180) for member in (*members, observer)]
    assert results == [results[0]] * 6
    assert sorted(name for place in results[0]["ranking"] for name in place) == sorted(NAMES)
    first = members[0].wait_for("match")["tick"]
    ticks = range(first - first % 60 + 60, results[0]["tick"], 60)
    assert len(ticks) > 20
    for seat, member in enumerate(members):
        assert member.wait_for("joined")["seat"] == seat
        assert [member.checksums[t] for t in ticks] == [members[0].checksums[t] for t in ticks]

    members[0].wait_for("match", count=2)  # CPUs ready up again.
    for member in (observer, *reversed(members)):
        assert member.quit() == (0, "")
        summary = member.events()[-1]
        assert list(summary) == ["event", "ticks", "stalled_ticks", "rollbacks", "desyncs"]
        assert summary["desyncs"] == 0


@pytest.mark.posix
def test_a_guest_that_was_stopped_comes_back_to_its_seat(start):
    ana, bo, cy = gather(start, 3)
    cy.process.send_signal(signal.SIGSTOP)
    ana.wait_for("checksum", count=len(ana.checksums) + 4)
    cy.process.send_signal(signal.SIGCONT)
    assert cy.wait_for("joined", count=2)["seat"] == 2
    wait_for_agreement([ana, bo, cy])


def test_a_match_survives_a_killed_guest_and_a_killed_host(start):
    ana, bo, cy = gather(start, 3)
    cy.process.kill(), cy.process.wait()
    cy = start("join", ana.invite, "--cpu", "--name", "Cy")
    assert cy.wait_for("joined")["seat"] == 2
    wait_for_agreement([ana, bo, cy])

    ana.process.kill()
    assert bo.wait_for("host") == cy.wait_for("host") == {"event": "host", "name": "Bo", "epoch": 2}
    wait_for_agreement([bo, cy])
    assert cy.wait_for("match") == ana.wait_for("match")


@pytest.mark.posix
def test_a_host_that_was_stopped_comes_back_as_a_guest(start):
    ana, bo, cy = gather(start, 3)
    ana.process.send_signal(signal.SIGSTOP)
    cy.wait_for("host")
    ana.process.send_signal(signal.SIGCONT)
    assert ana.wait_for("host")["name"] == "Bo"
    wait_for_agreement([ana, bo, cy])


def test_a_headless_host_without_a_cpu_is_a_dedicated_room(start):
    room = start("host", "--port", "0", "--code", " my code ", "--max-observers", "1")
    assert (room.wait_for("joined")["seat"], room.wait_for("listening")["code"]) == (None, "MYCODE")
    address = room.invite.partition("/")[0].replace("127.0.0.1", " LocalHost ")
    player = start("join", address, "--code", "myCode", "--cpu")
    assert player.wait_for("joined")["seat"] == 0
    start("join", room.invite).wait_for("joined")
    assert start("join", room.invite).finish() == (1, "level5: The room takes no more observers.\n")
    room.wait_for("match")
