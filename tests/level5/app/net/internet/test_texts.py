"""Invites, letters, STUN's answers and lists of servers, whole and damaged."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from level5.app.net.addresses import Endpoint, read_invite
from level5.app.net.internet import servers, stun
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.internet.letters import (
    FRESH_SECONDS,
    Answer,
    Done,
    Envelopes,
    Site,
    pack,
    read_letter,
)
from level5.app.net.internet.servers import Servers
from level5.app.problems import Problem
from level5.storage.settings import Settings
from netcode import encode

TOKEN = bytes(range(10))
INVITE = str(InternetInvite(TOKEN))
LARGEST = Answer(
    bytes(12),
    Site(pack([("2001:db8::1", 47555)] * 4), (pack([("203.0.113.1", 9)] * 2),) * 4, True),
    bytes(32),
    "😀" * 24,
)


@given(st.binary(min_size=10, max_size=10))
def test_every_token_has_an_invite_of_27_characters_that_reads_back(token):
    text = str(InternetInvite(token))
    assert len(text) == 27
    assert read_invite(text) == (InternetInvite(token), "")


@pytest.mark.parametrize(
    "text",
    [
        INVITE.lower(),
        INVITE.replace("-", " "),
        INVITE.replace("-", ""),
        INVITE.replace("-", "–"),
        f" “{INVITE}”.\n",
        f"`{INVITE[:9]}\u200b{INVITE[9:]}`",
        f"Level 5 tonight? L5 invite: {INVITE} see you",
    ],
)
def test_an_invite_reads_as_people_paste_it_whatever_is_in_the_code_field(text):
    assert read_invite(text, "OLD") == (InternetInvite(TOKEN), "")


@pytest.mark.parametrize("text", [INVITE[:-1], INVITE[:5] + "O" + INVITE[6:], INVITE[:-2] + "77"])
def test_a_slip_in_an_invite_is_named_before_anything_is_contacted(text):
    with pytest.raises(Problem, match="wrong or missing character"):
        read_invite(text)


def test_a_computer_whose_name_starts_like_an_invite_is_still_an_address():
    name = "l5-living-room-computer"
    assert read_invite(f"{name}/KX7") == read_invite(name, "KX7") == (Endpoint(name), "KX7")


def test_a_letter_opens_only_with_its_token_while_it_is_fresh():
    ours, date = Envelopes(TOKEN), 1_900_000_000
    sealed = ours.seal(LARGEST, date)
    assert ours.open(sealed, date + FRESH_SECONDS) == LARGEST
    assert ours.open(sealed, date + FRESH_SECONDS + 1) is None
    assert Envelopes(bytes(10)).open(sealed, date) is None
    assert ours.open(sealed[:40] + sealed[40:].swapcase(), date) is None


def test_every_letter_has_one_size_on_a_relay_and_fits_in_a_note():
    sizes = {len(Envelopes(TOKEN).seal(letter, 0)) for letter in (LARGEST, Done(bytes(12)))}
    assert len(sizes) == 1
    assert len(encode(LARGEST)) <= 400


def test_a_reply_code_reads_as_people_paste_it():
    code = Envelopes(TOKEN).seal_for_hand(LARGEST)
    pasted = f'Here: "{code[:50]}\n{code[50:].lower()}" '
    assert Envelopes(TOKEN).open_from_hand(pasted) == LARGEST
    assert Envelopes(TOKEN).open_from_hand(code[:-3]) is None


@given(st.text(), st.binary())
def test_junk_is_no_letter_and_no_stun_answer(text, data):
    envelopes = Envelopes(TOKEN)
    assert envelopes.open(text, 0) is envelopes.open_from_hand(f"L5REPLY{text}") is None
    assert read_letter(data) is None
    assert (
        stun.read_response(b"\x01\x01\0\0" + stun.request(bytes(12))[4:] + data, bytes(12)) is None
    )


def test_the_sample_response_of_rfc_5769_is_read_and_only_by_its_asker():
    transaction = bytes.fromhex("b7e7a701bc34d686fa87dfae")
    attributes = "8022000b7465737420766563746f7220002000080001a147e112a643"
    response = bytes.fromhex("0101003c2112a442") + transaction + bytes.fromhex(attributes)
    assert stun.read_response(response, transaction) == ("192.0.2.1", 32853)
    assert stun.read_response(response, bytes(12)) is None


def test_the_environment_replaces_the_settings_which_replace_the_defaults(monkeypatch):
    settings = Settings(stun_servers=("stun:Stun.Example",), relays=("wss://mine.example",))
    assert Servers.chosen(settings) == Servers((), ())
    monkeypatch.setenv("LEVEL5_RENDEZVOUS", ' "WS://a.example:7000, wss://b.example/x," ')
    monkeypatch.delenv("LEVEL5_STUN")
    assert Servers.chosen(settings) == Servers(
        (Endpoint("stun.example"),), ("ws://a.example:7000", "wss://b.example/x")
    )
    monkeypatch.delenv("LEVEL5_RENDEZVOUS")
    assert Servers.chosen(settings).relays == ("wss://mine.example",)
    assert Servers.chosen(Settings()).relays == servers.RELAYS


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        ("LEVEL5_STUN", "a.example:99999"),
        ("LEVEL5_RENDEZVOUS", "https://a.example"),
        ("LEVEL5_RENDEZVOUS", "ws://a.example:port"),
        ("LEVEL5_STUN", ",".join("abcdefghi")),
    ],
)
def test_a_bad_list_is_refused_with_its_source(monkeypatch, variable, text):
    monkeypatch.setenv(variable, text)
    with pytest.raises(Problem, match=variable):
        Servers.chosen(Settings())
