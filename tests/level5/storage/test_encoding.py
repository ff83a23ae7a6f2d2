import pytest

from level5.party import decode_text
from tests.level5.storage.sample_decks import DECKS


@pytest.mark.parametrize("language", DECKS)
def test_a_short_deck_keeps_its_letters_in_its_code_page_and_in_unicode(language):
    code_page, cards = DECKS[language]
    text = cards.replace("/", "\r\n")
    for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        assert decode_text(text.encode(encoding)) == text


def test_one_borrowed_word_among_english_cards_keeps_its_letters():
    cards = (
        "Snack,Feast\nSoggy,Crunchy\nSummer food,Winter food\nClumsy animal,Graceful animal\n"
        "Fur,Scales\nCosy,Bleak\nWorse with age,Better with age\nIndoors,Outdoors\n"
    )
    words = (
        "Jalapeño Café Piñata Naïve Pokémon Doppelgänger Smörgåsbord Façade Déjà "
        "Crêpe Château Tromsø Açaí Città Zoë £5 90° Rock’n’roll Wait…"
    )
    texts = [f"{cards}{word},Plain\n" for word in words.split()]
    assert [decode_text(text.encode("cp1252")) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_file_is_read(encoding):
    text = "F5D6\n" * 50_000 + '[Event "Café"]\n'
    assert decode_text(text.encode(encoding)) == text
