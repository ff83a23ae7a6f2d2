"""The grammar of the command line. docs/command-line.md is its manual."""

import argparse
import ipaddress
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from level5.app.games import DEFAULT_GAME, game_commands, release
from level5.app.net.addresses import read_code
from level5.app.problems import Problem
from level5.party import SEATS, Game
from level5.party.options import read_options

N = TypeVar("N", int, float)


def parse(argv: Sequence[str], games: Mapping[str, Game[Any]]) -> argparse.Namespace:
    """A wrong call ends the program, with status 2."""
    parser = argparse.ArgumentParser(
        prog="level5",
        description="A party game for five friends. With no command: the title screen.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"level5 {release()}")
    parser.add_argument(
        "--licences", action="store_true", help="print those of all that is bundled"
    )
    _add_bind(parser, default=None)
    parser.set_defaults(name=None, cpu=False, headless=False, seconds=None, game=None, set=[])
    parser.set_defaults(internet=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    game: dict[str, Any] = {"choices": list(games), "metavar": "GAME", "help": ", ".join(games)}
    practice = command("practice", "play alone, with no network")
    practice.add_argument("game", nargs="?", default=DEFAULT_GAME, **game)
    _add_set(practice)
    _add_host(command("host", "open a room"), game)
    _add_join(command("join", "join a room"))
    _add_simulate(command("simulate", "play CPU against CPU on a fake network"), game)
    command("doctor", "print what a bug report needs; contacts nothing")
    for name in game_commands().names:
        command(name, f"tools for that game: see level5 {name} --help")

    for argument in argv:
        if (typed := argument.encode(errors="backslashreplace").decode()) != argument:
            parser.error(f'"{typed}" has a byte that is not UTF-8')
    args = parser.parse_args(argv)
    if args.command in game_commands().names:
        parser.error(f"{args.command} must come first")
    if args.internet and args.bind and ipaddress.ip_address(args.bind).is_loopback:
        commands.choices["host"].error("--internet cannot work with a loopback --bind")
    if args.game:
        try:
            _check_against_game(args, games[args.game])
        except ValueError as error:
            commands.choices[args.command].error(str(error))
    return args


def _check_against_game(args: argparse.Namespace, game: Game[Any]) -> None:
    args.set = tuple(dict(args.set).items())
    read_options(game, args.set)
    if args.command == "simulate":
        args.players = args.players or max(game.min_players, min(2, game.max_players))
        if not game.min_players <= args.players <= game.max_players:
            raise ValueError(f"{game.title} takes {game.min_players} to {game.max_players} players")


def _add_host(parser: argparse.ArgumentParser, game: dict[str, Any]) -> None:
    add = parser.add_argument
    add("--game", default=DEFAULT_GAME, **game)
    add("--code", type=_code, help="the room code (default: a random one)")
    add("--port", type=_number(int, 0, 65535), metavar="N", help="UDP port; 0 picks a free one")
    add(
        "--wait-for",
        type=_number(int, 1, SEATS),
        default=0,
        metavar="N",
        help="start no match until N seats are taken",
    )
    add(
        "--max-observers", type=_number(int, 0, 1000), metavar="N", help="admit at most N observers"
    )
    add("--internet", action="store_true", help="get an invite that works from other homes")
    _add_set(parser)
    _add_member(parser)


def _add_join(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("address", metavar="ADDRESS", help="an invite, IP, IP:port, [IPv6]:port or host name")
    add("--code", default="", help="the room code, unless the invite has it")
    add("--observe", action="store_true", help="watch and chat, without a seat")
    _add_member(parser)


def _add_member(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--name", help="the player's name")
    _add_bind(parser, default=argparse.SUPPRESS)
    add("--headless", action="store_true", help="no window: print events as JSON lines")
    add("--cpu", action="store_true", help="a CPU plays this member's seat")
    add("--seconds", type=_number(float, 0, 1e9), metavar="N", help="leave after that long")


def _add_simulate(parser: argparse.ArgumentParser, game: dict[str, Any]) -> None:
    add = parser.add_argument
    add("game", **game)
    add("--players", type=_number(int, 1, SEATS), metavar="N", help="default: 2")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--seconds", type=_number(float, 1, 1e6), metavar="N", help="default: 60, or a match")
    add("--rtt", type=_number(float, 0, 2000), default=0, metavar="MS", help="round trip")
    add("--jitter", type=_number(float, 0, 2000), default=0, metavar="MS", help="its spread")
    add("--loss", type=_number(float, 0, 1), default=0, metavar="FRACTION", help="such as 0.05")
    _add_set(parser)


def _add_bind(parser: argparse.ArgumentParser, default: object) -> None:
    summary = "listen there only; with a loopback address, nothing leaves the machine"
    parser.add_argument("--bind", type=_ip, default=default, metavar="ADDRESS", help=summary)


def _add_set(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set", type=_pair, action="append", default=[], metavar="KEY=VALUE", help="a game option"
    )


def _number(kind: Callable[[str], N], low: float, high: float) -> Callable[[str], N]:
    def read(text: str) -> N:
        try:
            if low <= (number := kind(text)) <= high:
                return number
        except ValueError:
            pass
        what = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{text!r} is not {what} from {low} to {math.floor(high)}")

    return read


def _ip(text: str) -> str:
    text = text.strip().strip("[]")
    try:
        return str(ipaddress.ip_address("127.0.0.1" if text.lower() == "localhost" else text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IP address") from None


def _code(text: str) -> str:
    try:
        return read_code(text)
    except Problem as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None


def _pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip(), value.strip()
