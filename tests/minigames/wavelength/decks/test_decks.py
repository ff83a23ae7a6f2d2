"""Own decks: files as people save them, and the way to the room."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from level5.party import decode_text
from level5.party.commands import Play
from minigames.wavelength.agent import DeckUpload
from minigames.wavelength.decks.reader import parse, read_deck
from minigames.wavelength.decks.rows import DeckError
from minigames.wavelength.rules.card_pool import CardPool, Deck, receive
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.rules.commands import DeckPiece
from netcode import MAX_COMMAND_BYTES, encode
from tests.minigames.wavelength.matches import Match

CARDS = (Card("Cold", "Hot"), Card("Well-known", "Crème brûlée"))


@pytest.mark.parametrize(
    "text",
    [
        "Cold,Hot\nWell-known,Crème brûlée",
        "Cold; Hot\r\nWell-known; Crème brûlée\r\n",
        "Cold\tHot\rWell-known\tCrème brûlée\r",
        "Cold - Hot\n\n\nWell-known - Crème brûlée",
        "Cold–Hot\nWell-known—Crème brûlée",
        "Cold, Hot\nWell-known – Crème brûlée\nCold, Hot",
        "Left,Right\n,\nCold,Hot\n , \nWell-known,Crème brûlée",
        "sep=;\nOur deck;;\n\nLEFT END;Right end;\nCold;Hot;\nWell-known;Crème brûlée;",
        "Cards, for Friday\n\nleft,right\nCold,Hot\nWell-known,Crème brûlée",
        "id,right,left,notes\n1,Hot,Cold,easy\n2,Crème brûlée,Well-known,",
        "ENGLISH L,ENGLISH R,DUTCH L,DUTCH R\nCold,Hot,Koud,Heet\nWell-known,Crème brûlée,,",
        "Cold ↔ Hot\nWell-known↔\ufe0fCrème brûlée",
        "Cold <-> Hot\nWell-known <=> Crème brûlée",
        '[["Cold", "Hot"], ["Well-known", "Cr\\u00e8me brûlée"]]',
        '[{"a": "Cold", "b": "Hot"},\n{"high": "Crème brûlée", "low": "Well-known"}]',
        '{"tags": ["fun"], "cards": [{"id": 1, "right": "Hot", "left": "Cold"},\n'
        '{"leftWord": "Well-known", "rightWord": "Crème brûlée", "tags": []}]}',
        '```json\r// Ours\r[["Cold", "Hot"], ["Well-known", "Crème brûlée"]]\r```',
        "1,Cold,Hot\n2,Well-known,Crème brûlée",
        "# Ours\n1. Cold - Hot\n2. Well-known - Crème brûlée",
        "| Left | Right |\n|---|---|\n| Cold | Hot |\n| Well-known | Crème brûlée |",
        '"Cold","Hot"\n"Well-known","Crème\nbrûlée"',
        '"Cold - Hot"\n"Well-known - Crème brûlée"',
        "Cold,Hot\nCold,Hot\n\u202eWell-known,Cre\u0300me\xa0brûlée",
    ],
)
def test_a_deck_reads_the_same_however_it_is_laid_out(text):
    assert parse(text) == (CARDS, ())


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ('"Sweet, sticky",Sour', ("Sweet, sticky", "Sour")),
        ("Sweet, sticky - Sour", ("Sweet, sticky", "Sour")),
        ("Hot-Cold", ("Hot", "Cold")),
        ('"Art" film,A 12" pizza', ('"Art" film', 'A 12" pizza')),
        ("Stage left,Stage right", ("Stage left", "Stage right")),
        ("Plan A,Plan B", ("Plan A", "Plan B")),
        ("[Redacted],<3", ("[Redacted]", "<3")),
        ("Sweet, sticky ↔ Sour - very", ("Sweet, sticky", "Sour - very")),
        ("[[1, 2.50]]", ("1", "2.50")),
        ("Low,High", ("Low", "High")),
        ("#1 fan;Hater", ("#1 fan", "Hater")),
    ],
)
def test_marks_inside_an_end_belong_to_it(text, card):
    assert parse(text) == ((Card(*card),), ())


def test_left_and_right_further_down_is_a_card_and_not_a_header():
    assert len(parse("Cold - Hot\n\nLeft - Right\n\nWet - Dry").cards) == 3


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_in_every_encoding(tmp_path, encoding):
    path = tmp_path / "deck.csv"
    path.write_bytes("Cold – Hot\r\nWell-known – Crème brûlée\r\n".encode(encoding))
    assert read_deck(path) == (CARDS, ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<?xml version="1.0"?>\n<deck>\n<left>A,B</left>', "It is XML"),
        ("<deck>\n<card>A,B</card>", "It is XML"),
        ("<!DOCTYPE html><p>A,B", "It is HTML"),
        ('const cards = [\n["A", "B"],\n];', "It is JavaScript"),
        ("- left: A\n  right: B", "It is YAML"),
        ('[[card]]\nleft = "A, B"', "It is TOML"),
        ('{"A": "B", "C": "D"}', "JSON with no list"),
        ('["A", "B"]', "JSON with no list"),
        ('{"en": [["A", "B"]], "de": [["C", "D"]]}', "JSON with 2 lists"),
        ('[{"name": "A", "age": "B"}]', "JSON whose card 1 has name, age"),
        ('[["A", "B"],\n["C" "D"]]', "JSON with a slip on line 2"),
        ("[" * 5000, "JSON that is nested"),
    ],
    ids=range(12),
)
def test_any_other_structure_is_refused_by_its_name(text, cause):
    with pytest.raises(DeckError, match=cause):
        parse(text)


def test_a_bad_card_in_json_is_named_by_its_number():
    cards, slips = parse('[["Cold", "Hot"], ["Alone", null], "Wet"]')
    assert cards == CARDS[:1]
    assert slips == ("Card 2 lacks an end: “Alone”.", "Card 3 lacks an end: “Wet”.")


def test_each_bad_line_is_named_by_its_number_and_the_good_ones_are_kept():
    cards, slips = parse(f"Left,Right\n\nCold,Hot\nAlone\n1,000,Few\n{'x' * 41},y\nWet,Dry\n,Hot")
    assert cards == (Card("Cold", "Hot"), Card("Wet", "Dry"))
    assert [slip.partition(":")[0] for slip in slips] == [
        "Line 4 lacks an end",
        "Line 5 has 3 parts, and a card has two",
        "Line 6 has an end of over 40 characters",
        "Line 8 lacks an end",
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no cards"),
        (b"PK\x03\x04 a spreadsheet", "Save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0", "not plain text"),
        (b"a,b\n" * 250_001, "over a megabyte"),
        ("".join(f"a{n},b\n" for n in range(501)).encode(), "Line 501 is one card too many"),
        ("".join(f"{n:040},{n:040}\n" for n in range(400)).encode(), "holds 32,000"),
    ],
    ids=range(6),
)
def test_a_file_of_no_use_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "deck").write_bytes(data)
    with pytest.raises(DeckError, match=cause):
        read_deck(tmp_path / "deck")


def test_a_folder_or_a_missing_file_is_refused_with_its_cause(tmp_path):
    with pytest.raises(DeckError, match="not a file"):
        read_deck(tmp_path)
    with pytest.raises(DeckError, match="cannot be read"):
        read_deck(tmp_path / "gone.csv")


def deliver(upload):
    pool, pieces = CardPool(), []
    while not upload.has_delivered(pool):
        pieces.append(piece := upload.owed(pool))
        assert upload.owed(pool) == piece
        pool = receive(pool, piece.start, piece.piece)
    return pool, pieces


@given(st.binary(max_size=60) | st.text('ab,;-"\t\n 1#|–\u200b', max_size=60).map(str.encode))
def test_any_bytes_give_a_message_or_a_deck_that_the_room_takes(data):
    with suppress(DeckError):
        cards = parse(decode_text(data)).cards
        assert deliver(DeckUpload("Any", cards))[0].deck.cards == cards


@pytest.mark.parametrize("end", ["x", "x" * 30, "𝄞" * 40])
def test_a_deck_goes_one_sealed_piece_at_a_time_and_each_fits_in_a_command(end):
    cards = (Card(end, end),) * 90
    pool, pieces = deliver(DeckUpload("𝄞" * 99, cards))
    assert pool.deck.cards == cards
    assert max(len(encode(Play(2**39, encode(piece)))) for piece in pieces) <= MAX_COMMAND_BYTES


def test_pieces_of_two_decks_never_mix():
    pool = receive(CardPool(), 0, Deck("Ana's", 1, 2, CARDS[:1]))
    pool = receive(pool, 0, Deck("Bo's", 2, 2, CARDS[1:]))
    pool = receive(pool, 1, Deck("Ana's", 1, 2, CARDS[1:]))
    assert not pool.deck.cards
    assert receive(pool, 1, Deck("", 2, 2, CARDS[:1])).deck == Deck("Bo's", 2, 2, CARDS[::-1])


@pytest.mark.parametrize(
    ("sender", "deck"),
    [
        (None, Deck("An observer's", 1, 2, CARDS)),
        (1, Deck("Overfull", 1, 1, CARDS)),
        (1, Deck("Not plain", 1, 1, (Card("a\nb", " "),))),
        (1, Deck("Heavy", 1, 400, (Card("x" * 40, "y" * 40),) * 400)),
    ],
)
def test_the_room_refuses_a_deck_that_no_honest_player_sends(sender, deck):
    match = Match()
    match.send(sender, DeckPiece(0, deck))
    assert match.state.pool == CardPool()
