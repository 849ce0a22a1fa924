"""No room can make the database, or another room's wait, grow without bound."""

import pytest

from app.decks.deck_set import DeckSet, Face
from app.engine.cards import SIDES, Card, card_id
from app.engine.game import Move, new_game, play
from app.records import record
from app.rooms.actions.seating import MAX_BROWSERS
from tests.support.player import Player, at_once, banner, play_out, seated
from tests.support.staged import staged


def test_a_deck_costs_about_its_files_size(own_server):
    words = ",".join(["𠜎" * 40, "𠜎" * 200] * 2)
    rows = [f"{side},troop,1,200,{words}" for side in SIDES]
    file = "\n".join(["side,type,force,count,name,text,name_es,text_es", *rows]).encode()
    player = Player(own_server.url).make_room({"decks": ("d", file)}, opponent="easy")
    assert own_server.query("SELECT length(CAST(decks AS BLOB)) FROM deck_sets")[0][0] < 1.1 * len(
        file
    )
    decks = player.http.get(f"{player.room}/decks.csv").content
    own_server.restart()
    assert player.http.get(f"{player.room}/decks.csv").content == decks


@pytest.mark.slow
def test_past_its_size_new_rooms_and_chat_are_refused_and_games_go_on(own_server):
    host, guest = seated(own_server.url)
    own_server.stop()
    own_server.settings["max_mb"] = 0.01
    own_server.start()
    for answer in (host.http.post("/rooms"), host.post("chat", text="Hello")):
        assert (answer.status_code, "server is full" in banner(answer)) == (503, True)
    play_out(host, guest)
    assert host.record()["moves"]


def test_a_seat_has_so_many_browsers(server, players):
    link = players[0].seat_link()
    http, statuses = Player(server.url).http, []
    for _ in range(MAX_BROWSERS):
        http.cookies.clear()
        statuses.append(http.post("/seat", data={"link": link}).status_code)
    assert statuses == [303] * (MAX_BROWSERS - 1) + [409]


@pytest.mark.slow
def test_a_game_of_thousands_of_phases_is_loaded_once_and_plays_on(server):
    decks = {
        side: tuple(Card(card_id(side, n), "troop", 9) for n in range(1, 11)) for side in SIDES
    }
    deck_set = DeckSet(decks, {card.id: Face("Men") for deck in decks.values() for card in deck})
    game, moves = new_game("0" * 32, decks), []
    while game.turn < 2000:
        for side in SIDES:
            attacks = (side, game.phase) == ("british", 8)
            cards = tuple(card.id for card in game.side_state(side).hand.cards[:attacks])
            for move in (Move(side, "exchange"), Move(side, "deploy", cards)):
                game = play(game, move)
                moves.append(move)
    host, guest = staged(
        server, game=record.Record(game.secret, decks, tuple(moves)), deck_set=deck_set
    )
    forms = at_once(host.form, guest.form)
    at_once(lambda: host.send(forms[0]), lambda: guest.send(forms[1]))
    host.submit("resign")
    assert len(host.record()["moves"]) == len(moves) + 3
    assert host.http.get(f"{host.room}/games/1?phase=1999").is_success
