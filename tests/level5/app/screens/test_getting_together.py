"""Hosting, joining and invitations, as the players see them."""

import re
import socket
import threading

import pytest
from arcade import key

from level5.app.screens.menus.join_dialogs import GUARD_SECONDS
from level5.party.rules import RoomRules
from netcode.protocol import greetings
from netcode.transport import invitation


@pytest.fixture
def silent_address():
    with socket.socket(type=socket.SOCK_DGRAM) as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{deaf.getsockname()[1]}"


def join_by_typing(table, address, code=None):
    player = table.launch("Bo")
    player.click("Join")
    player.type(address)
    if code is not None:
        player.press("DOWN")
        player.type(code)
    player.press("ENTER")
    return player


def invite(host, *addresses):
    host.click("Invite by IP")
    for address in addresses:
        host.type(address)
        host.press("ENTER")


def test_hosting_generates_a_code_and_shows_one_invite_to_copy(table, port):
    ana = table.launch("Ana")
    ana.press("ENTER", "ENTER")
    ana.sees(f"127.0.0.1:{port}/")
    ana.click("Copy")
    assert re.fullmatch(rf"127\.0\.0\.1:{port}/[A-Z0-9]{{6}}", ana.window.clipboard)
    assert ana.window.clipboard in ana.words


def test_the_host_may_choose_the_code(table):
    ana = table.launch("Ana")
    ana.press("ENTER", "UP")
    ana.type("pizza night")
    ana.press("ENTER")
    ana.sees("/PIZZANIGHT")


@pytest.mark.parametrize(("code", "message"), [(" ", "needs a code"), ("a/b", "no slash")])
def test_a_bad_custom_code_is_explained(table, code, message):
    ana = table.launch("Ana")
    ana.press("ENTER", "UP", *code, "ENTER")
    assert message in ana.words


def test_an_invite_may_be_pasted_with_stray_spaces_lines_and_any_case(table):
    ana, bo = table.host(), table.launch("Bo")
    bo.window.clipboard = f"\n {ana.invite.lower()} \r\n"
    bo.click("Join")
    bo.window.down("V", modifiers=key.MOD_CTRL)
    bo.press("ENTER")
    ana.sees("Bo joined")


def test_a_pasted_invite_replaces_a_code_typed_before(table):
    ana, bo = table.host(), table.launch("Bo")
    bo.window.clipboard = ana.invite
    bo.click("Join")
    bo.press("DOWN", *"OLD")
    bo.click("Paste")
    bo.press("ENTER")
    ana.sees("Bo joined")


@pytest.mark.parametrize("address", ["127.0.0.1", "127.0.0.1:{port}", "LocalHost"])
def test_join_takes_an_ip_a_port_or_a_host_name_with_the_code(table, port, address):
    ana = table.launch("Ana")
    ana.press("ENTER", "UP", *"sesame", "ENTER")
    ana.sees("/SESAME")
    join_by_typing(table, address.format(port=port), "Sesame")
    ana.sees("Bo joined")


@pytest.mark.parametrize(
    ("address", "code", "message"),
    [
        ("", "X", "The address is missing"),
        ("192.168.1", "X", "is not an address"),
        ("127.0.0.1:99999", "X", "The port must be a number"),
        ("127.0.0.1", "", "The room code is missing"),
    ],
)
def test_a_slip_in_the_fields_has_its_own_message(table, address, code, message):
    assert message in join_by_typing(table, address, code).words


def test_a_wrong_code_says_so_and_keeps_what_was_typed(table):
    address = table.host().invite.removesuffix("/SESAME")
    bo = join_by_typing(table, address, "barley")
    bo.sees("Wrong code")
    assert f"address {address} " in bo.words
    assert "barley" in bo.words
    assert "Connecting" not in bo.words


def test_an_address_that_does_not_answer_says_so(table, silent_address):
    join_by_typing(table, f"{silent_address}/X").sees(f"No answer from {silent_address}")


def test_a_misspelt_name_says_so_and_its_lookup_does_not_freeze_the_window(table, monkeypatch):
    may_answer = threading.Event()

    def resolve(host, port):
        may_answer.wait()
        raise OSError

    monkeypatch.setattr("level5.app.net.sockets.resolve", resolve)
    bo = join_by_typing(table, "anas-laptpo/X")
    assert "Connecting" in bo.words
    may_answer.set()
    bo.sees('Cannot find a computer named "anas-laptpo"')


def test_another_version_says_so(table, monkeypatch):
    ana, initialise = table.host(), RoomRules.__init__

    def newer(rules, games):
        initialise(rules, games)
        rules.version = "party 99"

    monkeypatch.setattr(RoomRules, "__init__", newer)
    join_by_typing(table, ana.invite).sees("runs another version")


def test_connecting_can_be_cancelled(table, silent_address):
    bo = join_by_typing(table, f"{silent_address}/X")
    assert "Connecting" in bo.words
    bo.press("ESCAPE")
    assert "Connecting" not in bo.words
    assert silent_address in bo.words
    assert bo.app.listener


def test_a_failed_join_from_the_command_line_lands_on_the_join_screen(table):
    bo = table.dial("Bo", table.host().invite + "X")
    bo.sees("Wrong code")
    assert "Join a room" in bo.words
    assert "SESAMEX" in bo.words


def test_an_invited_friend_accepts_with_one_key_and_the_host_sees_it(table):
    ana, bo = table.host(), table.launch("Bo")
    invite(ana, bo.address)
    bo.sees("Ana invites you")
    assert "waiting" in ana.words
    bo.sees("Enter Accept")
    bo.press("ENTER")
    ana.sees("✓ joined")
    bo.sees("Yellow (you)")


def test_a_key_meant_for_the_menu_does_not_accept(table):
    ana, bo = table.host(), table.launch("Bo")
    invite(ana, bo.address)
    bo.sees("Ana invites you")
    # Not even if the frame that showed it took long.
    bo.window.dispatch_event("on_update", 2 * GUARD_SECONDS)
    bo.press("ENTER")
    assert "Ana invites you" in bo.words
    assert "Connecting" not in bo.words


@pytest.mark.parametrize("screen", ["Join", "Options"])
def test_escape_declines_and_returns_to_where_the_friend_was(table, screen):
    ana, bo = table.host(), table.launch("Bo")
    bo.click(screen)
    before = bo.words
    invite(ana, bo.address)
    bo.sees("Esc Decline")
    bo.press("ESCAPE")
    ana.sees("declined")
    assert bo.words == before


def test_four_friends_can_be_invited_at_once(table):
    ana, friends = table.host(), [table.launch(name) for name in ("Bo", "Cy", "Di", "Ed")]
    invite(ana, *(friend.address for friend in friends))
    for friend in friends:
        friend.sees("Enter Accept")
        friend.press("ENTER")
    table.until(lambda: ana.words.count("✓ joined") == 4)


def test_on_no_answer_the_host_is_shown_the_invite_to_copy(table, silent_address, monkeypatch):
    monkeypatch.setattr(invitation, "SILENCE_SECONDS", 0.1)
    ana = table.host()
    invite(ana, silent_address)
    ana.sees("no answer")
    assert f"Send them this invite: {ana.invite}" in ana.words
    ana.click("Copy the invite")
    assert ana.window.clipboard == ana.invite


def test_the_host_sees_that_a_friend_runs_another_version(table):
    ana = table.host()
    with socket.socket(type=socket.SOCK_DGRAM) as friend:
        friend.bind(("127.0.0.1", 0))
        invite(ana, f"127.0.0.1:{friend.getsockname()[1]}")
        table.until(lambda: ana.app.model.frame.invitations)
        data, sender = friend.recvfrom(2000)
        reply = bytearray(greetings.wrap(greetings.unwrap(data).nonce, None))
        reply[len(greetings.MAGIC)] += 1
        friend.sendto(reply, sender)
        ana.sees("other version")


def test_a_mistyped_friend_is_explained(table):
    ana = table.host()
    invite(ana, "192.168..1")
    assert "is not an address" in ana.words


def test_an_inviters_name_is_shown_as_plain_text(table):
    ana, bo = table.host(), table.launch("Bo")
    ana.app.model._session.invite("x", [("127.0.0.1", bo.app.listener.udp.port)], "A\u202en\x1ba\n")
    bo.sees("Ana invites you")
