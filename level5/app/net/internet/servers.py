"""Whose help is asked: the environment's lists, or else the settings', or else these."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self
from urllib.parse import urlsplit

from level5.app.net.addresses import Endpoint, read_place
from level5.app.net.sockets import in_background
from level5.app.problems import Problem
from level5.storage.settings import Settings
from netcode import Address, resolve

STUN_SERVERS = ("stun.cloudflare.com:3478", "stun.l.google.com:19302", "stun1.l.google.com:19302")
RELAYS = ("wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net", "wss://nostr.mom")
STUN_PORT = 3478
MAX_SERVERS = 8
WHO_SEES_WHAT = (
    "Public STUN servers and Nostr relays will see your IP address, and so will whoever has the "
    "invite. The servers never see names, codes or play."
)


@dataclass(frozen=True)
class Servers:
    stun: tuple[Endpoint, ...]
    relays: tuple[str, ...]

    @classmethod
    def chosen(cls, settings: Settings) -> Self:
        stun, stun_source = _listed("LEVEL5_STUN", "stun_servers", settings, STUN_SERVERS)
        relays, relay_source = _listed("LEVEL5_RENDEZVOUS", "relays", settings, RELAYS)
        return cls(
            tuple(_read_stun(text, stun_source) for text in stun),
            tuple(_read_relay(text, relay_source) for text in relays),
        )

    def look_up_stun(self) -> Sequence[Address]:
        """A list that fills as the names are found, so that a slow one holds up no other."""
        found: list[Address] = []

        def look_up(place: Endpoint) -> None:
            addresses = resolve(place.host, place.port or STUN_PORT)
            found.extend([a for a in addresses if ":" not in a[0] and a not in found][:1])

        for place in self.stun:
            in_background(partial(look_up, place))
        return found


def _listed(
    variable: str, setting: str, settings: Settings, default: Sequence[str]
) -> tuple[list[str], str]:
    if variable in os.environ:
        text, source = os.environ[variable], f"{variable} in the environment"
    else:
        text = ",".join(getattr(settings, setting) or default)
        source = f"{setting} in settings.toml"
    items = list(dict.fromkeys(re.findall(r"[^\s,;\"']+", text)))
    if len(items) > MAX_SERVERS:
        raise Problem(f"{source} lists {len(items)} servers. At most {MAX_SERVERS} are used.")
    return items, source


def _read_stun(text: str, source: str) -> Endpoint:
    try:
        return read_place(re.sub(r"(?i)^stun:(//)?(?!\d+$)", "", text))
    except Problem:
        raise Problem(f'{source} has "{text[:60]}", which is not HOST:PORT.') from None


def _read_relay(text: str, source: str) -> str:
    try:
        url = urlsplit(text)
        if url.scheme in ("ws", "wss") and url.hostname and url.port != 0:
            return url.geturl()
    except ValueError:
        pass
    raise Problem(f'{source} has "{text[:60]}", which is not wss://HOST or ws://HOST:PORT.')
