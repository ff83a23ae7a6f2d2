"""Codes, addresses and invites, as people type and paste them."""

import ipaddress
import os
import re
import secrets
import unicodedata
from dataclasses import dataclass

from level5.app.net.internet.invite import CODE_LETTERS, MISTYPED, InternetInvite, resembles_invite
from level5.app.problems import Problem
from level5.party.text import plain
from netcode import Address

DEFAULT_PORT = 47555
PORTS_TRIED = 5
"""A second copy on one machine takes the next port, so an address without one means these."""
CODE_LENGTH = 6
MAX_CODE_LENGTH = 24
MAX_INVITE_LENGTH = 300
_HOST_NAME = re.compile(r"(?!-)[\w-]{1,63}(\.(?!-)[\w-]{1,63})*\.?")
_EXAMPLES = "Type it like 192.168.1.20, 192.168.1.20:47555, [2001:db8::1]:47555 or a host name."


@dataclass(frozen=True)
class Endpoint:
    """An IP or a host name, and its port if one was given."""

    host: str
    port: int | None = None

    def __str__(self) -> str:
        if self.port is None:
            return self.host
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def ports(self) -> list[int]:
        return default_ports() if self.port is None else [self.port]


def default_ports() -> list[int]:
    text = os.environ.get("PORT", "").strip()
    first = _read_port(text, "PORT in the environment") if text else DEFAULT_PORT
    return list(range(first, min(first + PORTS_TRIED, 65536)))


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str:
    code = _squeeze(text).upper()
    if not code:
        raise Problem("The room code is missing. It is the part of the invite after the slash.")
    if len(code) > MAX_CODE_LENGTH or "/" in code:
        raise Problem(f"A room code has at most {MAX_CODE_LENGTH} characters, and no slash.")
    return code


def write_invite(address: Address, code: str) -> str:
    return f"{Endpoint(*address)}/{code}"


def read_invite(text: str, code: str = "") -> tuple[Endpoint | InternetInvite, str]:
    """An invite, or an address and a code. A code given apart wins over the invite's.

    An internet invite needs no code.
    """
    if invite := InternetInvite.find(text):
        return invite, ""
    if resembles_invite(text) and not code.strip():
        raise Problem(MISTYPED)
    if "://" in text:
        raise Problem(f"A web link is not an address. {_EXAMPLES}")
    address, _, attached = _squeeze(text).partition("/")
    return read_place(address), read_code(code if code.strip() else attached)


def read_place(text: str) -> Endpoint:
    text = _squeeze(text).lower()
    if not text:
        raise Problem(f"The address is missing. {_EXAMPLES}")
    if bracketed := re.fullmatch(r"\[([^\]]*)\](?::(.*))?", text):
        host, port = bracketed.groups()
    elif text.count(":") == 1:
        host, port = text.split(":")
    else:
        host, port = text, None
    try:
        ipaddress.ip_address(host)
    except ValueError:
        # The resolver would take "192.168.1" for an address, and "010.0.0.1" for another one.
        if not _HOST_NAME.fullmatch(host) or re.fullmatch(r"[\d.]+", host):
            raise Problem(f'"{text[:60]}" is not an address. {_EXAMPLES}') from None
    return Endpoint(host, None if port is None else _read_port(port, "The port"))


def _read_port(text: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or not 1 <= int(text) <= 65535:
        raise Problem(f'{what} must be a number from 1 to 65535, not "{text[:20]}".')
    return int(text)


def _squeeze(text: str) -> str:
    """Without spaces, or the quotes and invisible characters that chat programs add."""
    text = plain(unicodedata.normalize("NFKC", text), MAX_INVITE_LENGTH)
    return text.replace(" ", "").strip("\"'`<>“”‘’")
