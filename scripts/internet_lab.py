"""Runs the real `level5` in homes behind NATs, with 80 ms and 2% loss between any two of them.

    .venv/bin/python -m scripts.internet_lab [TRIAL ...] [--runs N] [--program dist/level5]

It needs Linux, what scripts/test installs, and leave to open /dev/net/tun. It moves itself into a
network namespace with no route out. docs/online.md has its results.
"""

import argparse
import os
import pty
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.homes import DEAD_RELAY, RELAYS, SECURE_RELAY, Lab
from tests.support.namespaces import UNSHARE
from tests.support.processes import LEVEL5, wait_for_agreement

EASY_SECONDS, HARD_SECONDS, STALE_SECONDS = 3, 12, 10
PAIRS = (
    ("home", "home"),
    ("bare", "bare"),
    ("bare", "home"),
    ("double", "bare"),
    ("home", "hard"),
    ("hard", "home"),
    ("hard", "hard"),
)
"""The host's network and the guest's. Two hard ones have a third member, in an ordinary home."""
FIVE_HOMES = {"Ana": "home", "Bo": "hard", "Cleo": "bare", "Di": "hard", "Eli": "double"}


def host(lab, home, *arguments, **options):
    member = lab.start(home, "host", "--internet", *arguments, **options)
    return member, member.wait_for("invite")["invite"]


def enter(lab, home, invite, *arguments, **options):
    member = lab.start(home, "join", invite, *arguments, **options)
    assert member.wait_until_in(), member.finish()
    return member


def pairs(lab, args):
    """A join is timed from its first step. The program's own start is given beside it."""
    print("| Host, guest | In time | Median, s | Slowest, s | With the start, median | Load |")
    chosen = [pair for pair in PAIRS if not args.pair or ",".join(pair) in args.pair]
    homes = [[lab.home(kind) for kind in (*pair, "home")] for pair in chosen]
    with ThreadPoolExecutor(args.at_once) as pool:
        return all(list(pool.map(lambda p, h: time_pair(lab, p, h, args.runs), chosen, homes)))


def time_pair(lab, kinds, homes, runs):
    ana, invite = host(lab, homes[0])
    members = [ana, enter(lab, homes[2], invite)] if kinds == ("hard", "hard") else [ana]
    limit, times, totals, loads = HARD_SECONDS if "hard" in kinds else EASY_SECONDS, [], [], []
    for run in range(runs):
        guest = lab.start(homes[1], "join", invite, "--name", f"Guest {run}")
        if guest.wait_until_in(120):
            times.append(guest.first_seen["joined"] - guest.first_seen["step"])
            totals.append(guest.first_seen["joined"] - guest.started_at)
            guest.quit()
        else:
            print(f"{kinds}: {guest.finish()[1]}", file=sys.stderr)
        loads.append(os.getloadavg()[0])
    for member in members:
        member.quit()
    in_time = sum(seconds <= limit for seconds in times)
    figures = (statistics.median(times), max(times), statistics.median(totals)) if times else ()
    cells = [f"{figure:.1f}" for figure in (*figures, statistics.mean(loads))]
    print(f"| {', '.join(kinds)} | {in_time} of {runs} | {' | '.join(cells)} |", flush=True)
    return in_time >= 0.95 * runs


def five(lab, args):
    """Five mixed homes play while a relay is dead, lose their host, and get her back.

    An observer, who had a path to the host alone, must find the room again by the letterbox.
    """
    homes = {name: lab.home(kind) for name, kind in FIVE_HOMES.items()}
    options = {"relays": f"{DEAD_RELAY},{RELAYS}"}
    ana, invite = host(lab, homes["Ana"], "--cpu", "--name", "Ana", "--wait-for", "5", **options)
    guests = [
        enter(lab, homes[name], invite, "--cpu", "--name", name, **options)
        for name in list(homes)[1:]
    ]
    watcher = enter(lab, lab.home("home"), invite, **options)
    ana.wait_for("match")
    ana.wait_for("checksum", count=len(ana.checksums) + 15)
    wait_for_agreement([ana, *guests])
    before = [len(guest.events("host")) for guest in guests]
    ana.process.kill()
    killed_at = time.monotonic()
    for guest, count in zip(guests, before, strict=True):
        guest.wait_for("host", count + 1)
    print(f"five: all had a new host after {time.monotonic() - killed_at:.1f} s")
    wait_for_agreement([*guests, watcher])
    back = enter(lab, homes["Ana"], invite, "--cpu", "--name", "Ana", **options)
    back.wait_for("checksum", count=5)
    wait_for_agreement([back, *guests])
    seats = ana.events("joined")[0]["seat"], back.events("joined")[0]["seat"]
    hosts = [event["name"] for event in guests[0].events("host")]
    invites = {event["invite"] for m in (back, *guests) for event in m.events("invite")}
    for member in (back, *guests):
        member.process.terminate()
    watcher.quit()
    desyncs = sum(member.wait_for("summary")["desyncs"] for member in (back, *guests))
    joins = [f"{m.first_seen['joined'] - m.first_seen['step']:.1f}" for m in (*guests, back)]
    print(f"five: joins took {joins} s; hosts {hosts}; Ana's seats {seats}; {desyncs} desyncs")
    return seats[0] == seats[1] and invites == {invite} and not desyncs


def secure(lab, args):
    """Both sides know only a wss:// relay."""
    options = {"relays": SECURE_RELAY, "program": args.program}
    ana, invite = host(lab, lab.home("home"), **options)
    bo = enter(lab, lab.home("hard"), f'"{invite.lower()}"', **options)
    wait_for_agreement([ana, bo])
    print(f"secure: joined in {bo.first_seen['joined'] - bo.first_seen['step']:.1f} s")
    return (bo.quit()[0], ana.quit()[0]) == (0, 0)


def hand(lab, args):
    """With no relay, the two swap codes through their terminals."""
    (ana_keys, ana_terminal), (bo_keys, bo_terminal) = pty.openpty(), pty.openpty()
    ana, invite = host(lab, lab.home("bare"), relays="", stdin=ana_terminal)
    bo = lab.start(lab.home("bare"), "join", invite, relays=DEAD_RELAY, stdin=bo_terminal)
    for writer, keys in ((bo, ana_keys), (ana, bo_keys)):
        code = writer.wait_for("reply")["code"]
        time.sleep(args.typing_seconds)
        os.write(keys, f"{code}\n".encode())
    is_in = bo.wait_until_in()
    print(f"hand: {'joined' if is_in else bo.finish()}, with an answer of {len(code)} characters")
    return is_in and (bo.quit()[0], ana.quit()[0]) == (0, 0)


def failures(lab, args):
    """Each way of failing has its words."""
    ana, invite = host(lab, lab.home("hard"))
    home, results = lab.home("home"), []

    def fails(where, words, limit=20, **options):
        guest = lab.start(where, "join", invite, **options)
        status, errors = guest.finish()
        seconds = time.monotonic() - guest.first_seen["step"]
        print(f"failures: after {seconds:.1f} s, {errors.splitlines()[-1]}")
        results.append(status == 1 and words in errors and seconds < limit)

    fails(lab.home("hard"), "Both of your networks are strict")
    fails(home, "No STUN server answered", stun="198.51.100.3")
    fails(home, "No relay can be reached", relays=DEAD_RELAY)
    ana.quit()
    fails(home, "That room has closed", STALE_SECONDS)
    return all(results)


TRIALS = {trial.__name__: trial for trial in (pairs, five, secure, hand, failures)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=", ".join(TRIALS))
    parser.add_argument("--runs", type=int, default=20, help="of each pair")
    parser.add_argument("--pair", action="append", metavar="HOST,GUEST", help="only these")
    parser.add_argument("--at-once", type=int, default=1, metavar="N", help="pairs side by side")
    parser.add_argument("--program", type=lambda path: [path], default=LEVEL5, help="for secure")
    parser.add_argument("--typing-seconds", type=float, default=40, help="for hand")
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if unknown := set(args.trials) - set(TRIALS):
        parser.error(f"no such trial: {', '.join(unknown)}")
    if not args.isolated:
        os.execvp(UNSHARE[0], [*UNSHARE, *sys.orig_argv, "--isolated"])
    with Lab(rtt=0.08, loss=0.02) as lab:
        failed = [name for name in args.trials or TRIALS if not TRIALS[name](lab, args)]
    print(f"Failed: {', '.join(failed)}" if failed else "All passed.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
