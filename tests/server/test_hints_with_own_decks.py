"""A hint gives no chances until the book for the room's own decks is ready."""

import pytest

from app.decks.reader import read
from app.engine.powder import POWDER
from app.i18n.messages import translate
from app.records.record import Record
from tests.support.player import banner, soup
from tests.support.server import eventually
from tests.support.staged import staged


def player_with_new_decks(server, american_force):
    """The room has not been loaded yet, so the player's first request starts work on its book."""
    rows = f"side,name,type,force,count\namerican,Men,troop,{american_force},12\n"
    deck_set = read(f"{rows}british,Men,troop,1,12".encode()).deck_set
    game = Record("0" * 32, deck_set.decks, (), rules=POWDER)
    return staged(server, game=game, deck_set=deck_set, hints=True)[0]


def test_a_hint_says_that_the_chances_are_still_being_worked_out(own_server):
    player = player_with_new_decks(own_server, american_force=2)
    answer = player.http.get(f"{player.room}/hint")
    assert translate("en", "refused-hint-not-ready") in banner(answer)
    assert not soup(answer.text).select(".hint")


@pytest.mark.slow
def test_the_hint_comes_once_the_book_is_ready(own_server):
    player = player_with_new_decks(own_server, american_force=3)
    eventually(lambda: soup(player.http.get(f"{player.room}/hint").text).select(".hint"), 120)
