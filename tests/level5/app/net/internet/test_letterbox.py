"""The letterbox against relays on loopback that misbehave."""

import json
import socket
import threading
import time
from contextlib import ExitStack, closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from level5.app.net.internet import nostr
from level5.app.net.internet.letterbox import Letterbox
from level5.app.net.internet.letters import Done, Envelopes
from tests.support.waiting import wait_until

TOKEN = bytes(10)
FIRST, LAST = Done(b"1" * 12), Done(b"2" * 12)


def event(content):
    return json.dumps(["EVENT", "letters", {"content": content}])


def sealed(letter, age=0):
    return event(Envelopes(TOKEN).seal(letter, time.time() - age))


@pytest.fixture
def stack(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(nostr, "RETRY_SECONDS", (0.01, 0.01))
    with ExitStack() as stack:
        yield stack


def relay(stack, *scripts, heard=None, **options):
    """It says the next script to each connection."""
    scripts = iter(scripts)

    def handle(connection):
        with suppress(ConnectionClosed):
            for message in next(scripts, ()):
                connection.send(message)
            for message in connection:
                (heard if heard is not None else []).append(json.loads(message))

    server = stack.enter_context(serve(handle, "127.0.0.1", 0, **options))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


def read_until_last(stack, *urls):
    box, letters = stack.enter_context(closing(Letterbox(TOKEN, urls))), []
    wait_until(lambda: letters.extend(box.take()) or LAST in letters)
    return letters


def test_junk_copies_and_old_or_oversized_letters_are_dropped(stack):
    junk = ["", "[", "[" * 4000, "null", b"\xff", '["EVENT"]', event(7), event("é"), event("AAAA")]
    old, padded = sealed(Done(b"3" * 12), age=3600), sealed(Done(b"4" * 12)) + " " * 5000
    script = [*junk, sealed(FIRST), sealed(FIRST), old, padded, sealed(LAST)]
    assert read_until_last(stack, relay(stack, script)) == [FIRST, LAST]


def test_a_relay_that_sends_too_much_or_ends_the_subscription_is_called_again(stack):
    scripts = ["x" * (nostr.MAX_FRAME_BYTES + 1)], ['["CLOSED", "letters", ""]'], [sealed(LAST)]
    assert read_until_last(stack, relay(stack, *scripts)) == [LAST]


def test_a_relay_that_never_speaks_holds_up_no_other(stack):
    mute = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    urls = f"ws://127.0.0.1:{mute.getsockname()[1]}", relay(stack, [sealed(LAST)])
    assert read_until_last(stack, *urls) == [LAST]


def test_a_relay_cannot_send_the_game_to_another_server(stack):
    elsewhere, requests = relay(stack, [sealed(FIRST)]), []

    def redirect(connection, request):
        requests.append(request)
        response = connection.respond(302, "")
        response.headers["Location"] = elsewhere
        return response

    url = relay(stack, process_request=redirect)
    box = stack.enter_context(closing(Letterbox(TOKEN, [url])))
    wait_until(lambda: len(requests) > 1 or box.take())
    assert len(requests) > 1


def test_a_relay_sees_a_topic_and_sealed_ephemeral_events_under_keys_used_once(stack):
    heard, envelopes = [], Envelopes(TOKEN)
    box = stack.enter_context(closing(Letterbox(TOKEN, [relay(stack, heard=heard)])))
    box.post(FIRST), box.post(LAST)
    wait_until(lambda: len(heard) == 3)
    request, (_, first), (_, last) = heard
    assert request[2] == {"kinds": [first["kind"]], "#t": [envelopes.topic]}
    assert 20000 <= first["kind"] < 30000
    assert first["pubkey"] != last["pubkey"]
    assert envelopes.open(last["content"], time.time()) == LAST
