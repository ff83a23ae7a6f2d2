"""The `level5` command."""

import multiprocessing
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence

from level5.app.cli import console
from level5.app.cli.arguments import parse
from level5.app.cli.headless import run_headless
from level5.app.cli.internet import choose_servers, find_room
from level5.app.cli.lines import print_line
from level5.app.cli.simulate import simulate
from level5.app.games import game_commands, installed_games
from level5.app.launch import Finding, Hosting, Joining, Launch, Practising
from level5.app.net.addresses import new_code, read_invite
from level5.app.net.discovery import lan_addresses
from level5.app.net.internet.finder import refuse_loopback
from level5.app.net.internet.gateway import NO_NETWORK
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.sockets import listen, locate
from level5.app.problems import Problem
from level5.app.reports import report_error
from level5.app.session.room_session import LocalPlayer, RoomConfig, RoomSession
from level5.storage.home import home
from level5.ui import assets
from level5.ui.audio import renderer
from netcode import Conditions


def main(argv: Sequence[str] | None = None) -> int:
    console.connect()
    multiprocessing.freeze_support()  # In the executable, a thinker starts through here.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Say goodbye, as on Ctrl+C.
    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] in (commands := game_commands()).names:
        return int(commands[argv[0]].load()(argv[1:], f"level5 {argv[0]}"))
    try:
        _check_home()
        _run(parse(argv, installed_games()))
    except Problem as problem:
        console.complain(str(problem))
        return 1
    except KeyboardInterrupt:
        pass
    except Exception as error:
        if not console.is_broken_pipe(error):
            console.complain(report_error(error))
            return 1
        # Whoever read the events has stopped. Python would complain again as it flushed on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _check_home() -> None:
    try:
        home()
    except RuntimeError:
        chosen = os.environ.get("LEVEL5_HOME", "~")
        raise Problem(f"LEVEL5_HOME is {chosen}, but that user has no home folder.") from None


def _run(args: Namespace) -> None:
    if args.licences:
        _print_licences()
        return
    if args.command == "simulate":
        _simulate(args)
        return
    if args.command == "doctor":
        from level5.app.cli.doctor import (
            print_report,
        )  # A headless run imports nothing of a window.

        print_report()
        return
    start = _prepare(args)
    if args.headless and isinstance(start, Hosting | Joining | Finding):
        run_headless(_session(start, args), args.seconds)
        return
    renderer.start_if_needed()  # Early, so that it works while Arcade loads.
    from level5.app.window.startup import run_window  # Only a window may import Arcade.

    launch = Launch(
        start=start, name=args.name, is_cpu=args.cpu, bind=args.bind, seconds=args.seconds
    )
    run_window(launch)


def _prepare(args: Namespace) -> Practising | Hosting | Joining | Finding | None:
    match args.command:
        case "practice":
            return Practising(
                RoomConfig.to_practise(installed_games()[args.game], options=args.set)
            )
        case "host":
            code = args.code or new_code()
            config = RoomConfig(
                game=args.game,
                options=args.set,
                wait_for=args.wait_for,
                max_observers=args.max_observers,
            )
            return Hosting(listen(args.bind, args.port), code, config, args.internet)
        case "join":
            place, code = read_invite(args.address, args.code)
            if isinstance(place, InternetInvite):
                refuse_loopback(args.bind)
                return Finding(place, args.observe)
            udp = listen(args.bind, 0)
            return Joining(udp, place, locate(place, udp), code, args.observe)
    return None


def _session(start: Hosting | Joining | Finding, args: Namespace) -> RoomSession:
    plays = args.cpu and not (isinstance(start, Joining | Finding) and start.observes)
    role = "Host" if isinstance(start, Hosting) else "Observer"
    player = LocalPlayer(
        name=args.name or ("CPU" if plays else role), wants_seat=plays, is_cpu=plays
    )
    if isinstance(start, Joining):
        return RoomSession.join(player, start.udp, start.place, start.addresses, start.code)
    if isinstance(start, Finding):
        return RoomSession.join_found(player, find_room(listen(args.bind, 0), start.invite))
    servers = choose_servers() if start.is_for_internet else None
    if servers and not lan_addresses(start.udp):
        raise Problem(NO_NETWORK)
    print_line({"event": "listening", "port": start.udp.port, "code": start.code})
    session = RoomSession.host(player, start.udp, start.code, start.config)
    if servers:
        session.open_to_internet(servers)
    return session


def _print_licences() -> None:
    if not (path := assets.root() / "LICENSES.txt").exists():
        print("LEVEL 5 has the MIT licence. Only its executable bundles the work of others.")
        return
    sys.stdout.flush()
    sys.stdout.buffer.write(path.read_bytes())


def _simulate(args: Namespace) -> None:
    conditions = Conditions(rtt=args.rtt / 1000, jitter=args.jitter / 1000, loss=args.loss)
    report = simulate(
        installed_games()[args.game],
        args.set,
        players=args.players,
        seed=args.seed,
        seconds=args.seconds,
        conditions=conditions,
    )
    print_line(report)
