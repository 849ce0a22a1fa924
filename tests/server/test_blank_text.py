"""Text that shows nothing is not kept, as a name, a line of chat or a card's name."""

import pytest

from app.i18n.text import one_line
from tests.support.player import Player, soup, words
from tests.support.stored import stored_view

# Unicode's Default_Ignorable_Code_Point, from DerivedCoreProperties.txt.
IGNORABLE = """00AD 034F 061C 115F-1160 17B4-17B5 180B-180F 200B-200F 202A-202E 2060-206F 3164
    FE00-FE0F FEFF FFA0 FFF0-FFF8 1BCA0-1BCA3 1D173-1D17A E0000-E0FFF"""
BLANK_GLYPHS = "2800 303F FFFC 13441-13442 1D159"
BLANK = "\U0001d159 \u2065"


@pytest.mark.parametrize("span", f"{IGNORABLE} {BLANK_GLYPHS}".split())
def test_no_such_character_makes_a_line(span):
    ends = [int(end, 16) for end in span.split("-")]
    assert {one_line(chr(code), 40) for code in range(ends[0], ends[-1] + 1)} == {""}


def test_neither_a_new_name_nor_a_line_of_chat_is_kept(server, players):
    host, _ = players
    host.post("name", name=BLANK)
    for text in (BLANK, "Hello"):
        host.post("chat", text=text)
    assert stored_view(server, host).players[0].name == ""
    assert [words(line) for line in host.page().select("#chat .said")] == ["Hello"]


def test_a_card_with_such_a_name_has_none(server):
    def faults(name):
        rows = f"side,type,force,name\nAmerican,Fort,2,{name}\n".encode()
        answer = Player(server.url).http.post("/rooms", files={"decks": ("decks.csv", rows)})
        return words(soup(answer.text).select_one(".faults"))

    assert faults(BLANK) == faults("") != faults("Fence")
