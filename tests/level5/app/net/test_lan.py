"""Discovery and port mapping. Each trial runs in a network namespace that holds nothing else."""

import socket
from contextlib import closing

from level5.app.games import release
from level5.app.launch import Hosting, Launch
from level5.app.net.discovery import Listing, nearest, read_listing
from level5.app.net.sockets import listen
from level5.app.net.upnp import LEASE_SECONDS
from tests.support.namespaces import ANA, BO, ROUTER, in_a_namespace
from tests.support.players import PatientConfig, Player, Table
from tests.support.processes import Headless
from tests.support.router import Router

OUTSIDE = "93.184.100.7"


def arrive(table, name, bind, hosts=False):
    start = Hosting(listen(bind), "SESAME", PatientConfig()) if hosts else None
    table.players.append(player := Player(table, Launch(start=start, name=name, bind=bind)))
    player.sees("Invite by IP" if hosts else "Practice")
    return player


@in_a_namespace()
def test_a_room_is_listed_without_its_code_kept_up_to_date_and_withdrawn():
    wiretap = socket.socket(type=socket.SOCK_DGRAM)
    wiretap.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    wiretap.bind(("224.0.0.251", 5353))
    group = socket.inet_aton("224.0.0.251") + socket.inet_aton(ROUTER)
    wiretap.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
    table = Table()
    ana, bo, cy = arrive(table, "Ana", ANA, True), arrive(table, "Bo", BO), arrive(table, "Cy", BO)
    arrive(table, "Hermit", "127.0.0.1", True)
    bo.click("Join"), cy.click("Join")
    bo.sees(f"Ana LEVEL 5 1/5 players {release()}")
    bo.click("1/5 players")
    bo.press(*"sesame", "ENTER")
    ana.sees("Bo joined")
    cy.sees("2/5 players")
    table.leave(ana)
    cy.sees("Bo LEVEL 5 1/5 players")
    cy.misses("2/5 players")
    heard = b""
    while b"host=Bo" not in heard:
        heard += wiretap.recv(9000)
    assert b"host=Ana" in heard
    assert b"SESAME" not in heard.upper()
    assert b"Hermit" not in heard


@in_a_namespace()
def test_the_room_of_a_host_that_crashed_leaves_the_list():
    table = Table()
    with closing(Headless("host", "--game", "othello", bind=ANA)):
        bo = arrive(table, "Bo", BO)
        bo.click("Join")
        bo.sees("Host Othello 0/5 players")
    bo.misses("0/5 players")


@in_a_namespace()
def test_the_router_opens_a_free_port_for_the_public_invite_and_closes_it_on_exit():
    router, table = Router(ROUTER, OUTSIDE), Table()
    router.mappings[47555] = neighbours = (BO, 47555), 0
    ana = arrive(table, "Ana", ANA, True)
    ana.click("Internet"), ana.click("Continue")
    ana.sees("The port is open")
    ana.click("Copy the invite")
    assert ana.window.clipboard == f"{OUTSIDE}:47556/SESAME"
    (_, port), lease = router.mappings[47556]
    assert (port, lease) == (47555, LEASE_SECONDS)
    table.leave(ana)
    assert router.mappings == {47555: neighbours}


@in_a_namespace()
def test_no_upnp_and_carrier_grade_nat_are_named_with_the_ways_out():
    ana = arrive(Table(), "Ana", ANA, True)
    ana.click("Internet"), ana.click("Continue")
    ana.sees("No router answered")
    assert "Forward UDP port 47555" in ana.words
    router = Router(ROUTER, "100.70.1.2")
    ana.click("Try again")
    ana.sees("carrier-grade NAT")
    assert "Let a friend on another network host" in ana.words
    assert router.mappings == {}
    router.outer_address, router.takes_leases = OUTSIDE, False
    ana.click("Try again")
    ana.sees("The port is open")


def test_whatever_is_announced_is_listed_as_short_plain_text():
    properties = {b"host": "\u202eAna\n".encode() + b"\xff" * 99, b"game": None, b"players": b"2/5"}
    assert read_listing(properties) == Listing("Ana " + "\ufffd" * 12, "?", "2/5", "?")


def test_of_a_hosts_addresses_the_one_on_our_network_is_used():
    assert nearest(["172.17.0.1", "192.168.1.9", "10.8.0.2"], ["192.168.1.30"]) == "192.168.1.9"
