"""The computer and hints."""

import asyncio

import pytest

from app.decks.reader import builtin
from app.engine.powder import POWDER
from app.rooms.actions import autoplay, seating
from app.rooms.room import HOST, Autoplay
from tests.support.player import Player, play_out, soup
from tests.support.server import run_async
from tests.support.staged import staged

POWDER_GAME = "path-1-2-3-4-8-10"


@pytest.mark.parametrize(
    ("level", "side"), [("easy", "american"), ("medium", "british"), ("hard", "american")]
)
def test_the_computer_never_keeps_a_player_waiting_and_accepts_a_rematch(server, level, side):
    player = Player(server.url).make_room(opponent=level, side=side)
    assert Player(server.url, room=player.room).post("join").status_code == 409
    rank = {"easy": "Sergeant", "medium": "Colonel", "hard": "General"}[level]
    assert f"The {rank}" in player.page().select_one(".enemy").text
    assert f"/opponents/{level}.svg" in player.page().select_one(".portrait")["src"]
    play_out(player)
    player.submit("rematch")
    assert player.form().hidden["side"] != side
    assert player.page().select_one("[data-step=deployed]")
    assert f"computer ({level})" in player.record()["players"].values()


def test_the_computer_carries_on_after_a_restart(own_server):
    player = Player(own_server.url).make_room(opponent="hard")
    player.submit("exchange")
    own_server.restart()
    play_out(player)
    assert player.page().select_one(".ending")


def test_hints_are_for_rooms_that_allow_them_and_both_players_are_told(server, players):
    assert players[0].http.get(f"{players[0].room}/hint").status_code == 403
    assert not players[0].page().select(".ask")
    host = Player(server.url).make_room(hints="on")
    guest = Player(server.url, room=host.room)
    assert all("may ask for hints" in player.html() for player in (host, guest))
    assert guest.http.get(f"{host.room}/hint").status_code == 403
    cards = guest.join(host.room).form().cards
    page = soup(guest.http.get(f"{host.room}/hint", params={"card": cards[:2]}).text)
    assert "With the 2 that you chose" in page.select_one(".ticked").text
    guest.submit("exchange")
    assert guest.http.get(f"{host.room}/hint").status_code == 409


@pytest.mark.parametrize("opponent", ["friend", "here"])
def test_a_press_on_the_reach_lists_the_cards_that_the_enemy_can_hold(server, opponent):
    player, _ = staged(server, 12, POWDER_GAME, opponent=opponent)
    player.submit("exchange")
    link = player.page().select_one(".reach a[data-sheet]")
    assert "deck is weak" in link.text
    sheet = server.url + link["href"]
    pile, discards = soup(player.http.get(sheet).text).select("main .loose")
    assert [card["data-force"] for card in pile.select(".card")] == list("42222111")
    assert len(discards.select(".card")) == 28
    for wrong in ("turn=0", "turn=5", "side=french", "game=other"):
        assert player.http.get(f"{sheet}&{wrong}").status_code == 404


def test_a_hint_of_one_row_says_nothing_of_a_choice(server):
    player, _ = staged(server, 20, POWDER_GAME, hints=True)
    player.submit("exchange")
    hint = soup(player.http.get(f"{player.room}/hint").text).select_one(".hint")
    assert len(hint.select("[data-ticks]")) == 1
    assert not hint.select("p:not(.note)")


@pytest.mark.parametrize(("game", "moves"), [(None, 4), (POWDER_GAME, 4), (POWDER_GAME, 6)])
def test_on_one_device_a_hint_shows_no_link_to_cards_without_javascript(server, game, moves):
    player, _ = staged(server, moves, game, hints=True, opponent="here")
    hint = soup(player.http.get(f"{player.room}/hint", params=player.form().hidden).text)
    links = hint.select("main a")
    assert links
    assert links == hint.select("main a.with-js, main .with-js a")


def test_other_rooms_get_a_turn_between_the_phases_that_the_server_plays(monkeypatch):
    monkeypatch.setattr(autoplay, "is_unsettled", lambda *_: False)
    room = seating.new_room("host", "", "american", builtin(), "hard", rules=POWDER)
    room = room._replace(battle=room.battle.with_autoplay(HOST, Autoplay("american", 1, 1)))

    async def play():
        playing, turns = asyncio.create_task(autoplay.with_servers_moves(room)), 0
        while not playing.done():
            await asyncio.sleep(0)
            turns += 1
        return playing.result().battle.game, turns

    game, turns = run_async(play())
    assert game.over
    assert turns > len(game.reveals)
