"""The internet without a window: its events, and reply codes through a terminal."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from level5.app.cli.lines import POLL_SECONDS, print_line, warn
from level5.app.net.internet.finder import Finder, NoRelay
from level5.app.net.internet.gateway import Gateway
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.internet.punching_socket import PunchingSocket
from level5.app.net.internet.servers import WHO_SEES_WHAT, Servers
from level5.app.net.sockets import in_background
from level5.app.problems import Problem
from level5.storage.settings import open_settings

NO_RELAY = "no relay is in reach, so friends will need to send reply codes. Still trying."
NO_STUN = "no STUN server answers, so friends outside this network may not get in."


def choose_servers() -> Servers:
    settings = open_settings()
    servers = Servers.chosen(settings.value)
    if not settings.value.knows_internet:
        warn(WHO_SEES_WHAT)
        settings.update(lambda stored: replace(stored, knows_internet=True))
    for warning in settings.take_warnings():
        warn(warning)
    return servers


def find_room(udp: PunchingSocket, invite: InternetInvite) -> Finder:
    """One that has found it. At a terminal, a reply code stands in for the relays."""
    servers = choose_servers()
    try:
        return _follow(Finder(udp, invite, servers))
    except NoRelay as problem:
        if not _has_terminal():
            raise
        warn(f"{problem} Or send the host this reply code, and paste their answer here.")
    finder = Finder(udp, invite, servers, is_by_hand=True)
    _take_pasted_lines(finder.paste)
    return _follow(finder)


def _follow(finder: Finder) -> Finder:
    printed, reply_code = 0, None
    try:
        while True:
            is_done = finder.result.done()
            for step in finder.steps[printed:]:
                print_line({"event": "step", "step": step.name.lower()})
                printed += 1
            if finder.reply_code != reply_code:
                print_line({"event": "reply", "code": (reply_code := finder.reply_code)})
            if is_done:
                finder.result.result()
                return finder
            time.sleep(POLL_SECONDS)
    except BaseException:
        finder.cancel()
        raise


class GatewayPrinter:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._invite: InternetInvite | None = None
        self._answer_code: str | None = None
        self._has_site = False
        if gateway.is_examined and _has_terminal():
            _take_pasted_lines(gateway.paste)

    def print_events(self) -> None:
        gateway = self._gateway
        if (invite := gateway.invite) and invite != self._invite:
            self._invite = invite
            print_line({"event": "invite", "invite": str(invite)})
            if gateway.is_examined and not gateway.relays_listening:
                warn(NO_RELAY)
        if (code := gateway.answer_code) and code != self._answer_code:
            self._answer_code = code
            print_line({"event": "reply", "code": code})
        if (site := gateway.site) and not self._has_site:
            self._has_site = True
            if not site.public_ip:
                warn(NO_STUN)


def _has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _take_pasted_lines(paste: Callable[[str], None]) -> None:
    if sys.platform != "win32":
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # Or a job in the background would stop.

    def read() -> None:
        for line in _typed_lines():
            try:
                paste(line)
            except Problem as problem:
                warn(str(problem))

    in_background(read)


def _typed_lines() -> Iterator[str]:
    """Not through `sys.stdin`, whose lock a waiting thread would hold as the program ends."""
    with suppress(OSError):
        while data := os.read(sys.stdin.fileno(), 4096):
            if line := data.decode(errors="replace").strip():
                yield line
