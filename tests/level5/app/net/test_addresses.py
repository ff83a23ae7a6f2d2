import pytest

from level5.app.net.addresses import (
    Endpoint,
    new_code,
    read_code,
    read_invite,
    read_place,
    write_invite,
)
from level5.app.problems import Problem


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("192.168.1.20", Endpoint("192.168.1.20")),
        (" 192.168. 1.20 : 5000\n", Endpoint("192.168.1.20", 5000)),
        ("[2001:DB8::1]:5000", Endpoint("2001:db8::1", 5000)),
        ("[::1]", Endpoint("::1")),
        ("2001:db8::1", Endpoint("2001:db8::1")),
        ("Anas-Laptop.local:9", Endpoint("anas-laptop.local", 9)),
        ("１９２．１６８．１．２０", Endpoint("192.168.1.20")),
    ],
)
def test_an_address_is_an_ip_or_a_host_name_with_or_without_a_port(typed, place):
    assert read_place(typed) == place


@pytest.mark.parametrize("address", [("192.168.1.20", 47555), ("2001:db8::1", 9)])
def test_an_invite_reads_back_despite_stray_spaces_case_and_quotes(address):
    code = new_code()
    pasted = f" “{write_invite(address, code).lower().replace('/', ' / ')}”\u200b\r\n"
    assert read_invite(pasted) == (Endpoint(*address), code)


def test_a_code_given_apart_wins():
    assert read_invite("host/old", " n e w ") == (Endpoint("host"), "NEW")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "address is missing"),
        ("192.168.1.20", "code is missing"),
        ("192.168.1/A", "not an address"),
        ("192.168.1.256/A", "not an address"),
        ("192,168,1,20/A", "not an address"),
        ("[::1/A", "not an address"),
        ("http://192.168.1.20/A", "not an address"),
        ("host:0/A", "1 to 65535"),
        ("host:port/A", "1 to 65535"),
        ("host/" + "A" * 25, "at most 24"),
    ],
)
def test_a_bad_invite_says_what_is_wrong(typed, words):
    with pytest.raises(Problem, match=words):
        read_invite(typed)


def test_a_generated_code_is_short_and_has_no_look_alikes():
    codes = {new_code() for _ in range(200)}
    assert len(codes) > 190
    assert all(len(code) == 6 and read_code(code) == code for code in codes)
    assert not set("".join(codes)) & set("0O1IL5S8B2Z")
