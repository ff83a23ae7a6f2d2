"""Internet play as the screens show it. The players share one network, in a namespace."""

import asyncio
import os
import socket
import threading

from nostr_sdk import LocalRelayBuilder

from level5.app.launch import Launch
from level5.app.net.internet.invite import InternetInvite
from level5.storage.keys import RejoinInfo
from tests.support.namespaces import ANA, BO, ROUTER, in_a_namespace
from tests.support.nats import stun_response
from tests.support.players import Player, Table


def start_stun():
    """Returns the list of those who have asked."""
    askers = []

    def serve(udp):
        while True:
            request, asker = udp.recvfrom(2048)
            askers.append(asker[0])
            udp.sendto(stun_response(request, asker), asker)

    for port in (3478, 3479):
        udp = socket.socket(type=socket.SOCK_DGRAM)
        udp.bind((ROUTER, port))
        threading.Thread(target=serve, args=(udp,), daemon=True).start()
    os.environ["LEVEL5_STUN"] = f"{ROUTER}:3478,{ROUTER}:3479"
    return askers


def start_relay():
    relay = LocalRelayBuilder().addr(ROUTER).port(7000).build()
    asyncio.run(relay.run())
    os.environ |= {"LEVEL5_RENDEZVOUS": f"ws://{ROUTER}:7000", "no_proxy": "*"}
    return relay


def arrive(table, name, bind):
    table.players.append(player := Player(table, Launch(name=name, bind=bind)))
    return player


def paste_invite(player, invite):
    player.click("Join")
    player.window.clipboard = invite
    player.click("Paste")
    player.press("ENTER")


def copy_invite(host):
    host.sees("Send this invite to friends anywhere")
    host.click("Copy the invite")
    return host.window.clipboard


@in_a_namespace()
def test_an_invite_lets_in_changes_at_a_removal_and_outlives_its_host():
    askers, table, _relay = start_stun(), Table(), start_relay()
    ana, bo, cy = arrive(table, "Ana", ANA), arrive(table, "Bo", BO), arrive(table, "Cy", BO)
    ana.click("Host"), ana.click("Off"), ana.click("Open the room")
    ana.sees("never see names, codes or play")
    assert (askers, ana.app.model.invitations.gateway) == ([], None)
    ana.click("Continue")
    ana.sees("Listening at 1 of 1")
    first = copy_invite(ana)
    for guest in (bo, cy):
        paste_invite(guest, f'"{first.lower()}"')
        guest.click("Continue")
        guest.sees("Finding the room")
        guest.sees("This invite works from anywhere")
        assert guest.invite == first
    ana.app.model.remove(cy.app.model.member)
    cy.sees("removed you")
    table.until(lambda: first != bo.invite and InternetInvite.find(bo.invite))
    second = bo.invite
    cy.click("OK")
    paste_invite(cy, first)
    cy.sees("That room has closed")
    table.leave(ana)
    bo.sees("Ana left")
    di = arrive(table, "Di", ANA)
    di.app._rejoin(RejoinInfo("Di", "", (), second))
    if "Continue" in di.words:
        di.click("Continue")
    bo.sees("Di joined")


@in_a_namespace()
def test_with_no_relay_a_reply_code_and_its_answer_let_a_friend_in():
    start_stun()
    table = Table()
    ana, bo = arrive(table, "Ana", ANA), arrive(table, "Bo", BO)
    ana.click("Host"), ana.click("Open the room")
    ana.sees("Invite by IP")
    ana.click("Internet"), ana.click("Continue")
    paste_invite(bo, copy_invite(ana))
    bo.click("Continue")
    bo.sees("No relay can be reached")
    bo.click("Reply code")
    bo.sees("Your reply code is ready")
    ana.click("Paste a reply code")
    ana.sees("That is not a reply code")
    bo.click("Copy the reply code")
    bo.click("Paste the answer")
    bo.sees("That is not the answer")
    ana.window.clipboard = bo.window.clipboard
    ana.click("Paste a reply code")
    table.until(lambda: ana.window.clipboard != bo.window.clipboard)
    bo.window.clipboard = ana.window.clipboard
    bo.click("Paste the answer")
    bo.sees("Bo joined")
