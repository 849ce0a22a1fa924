"""The computer and hints."""

import pytest

from tests.support.player import Player, play_out, soup


@pytest.mark.parametrize(
    ("level", "side"), [("easy", "american"), ("medium", "british"), ("hard", "american")]
)
def test_the_computer_never_keeps_a_player_waiting_and_accepts_a_rematch(server, level, side):
    player = Player(server.url).make_room(opponent=level, side=side)
    assert Player(server.url, room=player.room).post("join").status_code == 409
    assert f"Computer ({level})" in player.page().select_one(".enemy").text
    play_out(player)
    player.press("rematch")
    assert player.form().hidden["side"] != side
    assert player.page().select_one("[data-step=deployed]")
    assert f"computer ({level})" in player.record()["players"].values()


def test_the_computer_carries_on_after_a_restart(own_server):
    player = Player(own_server.url).make_room(opponent="hard")
    player.press("exchange")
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
    assert "with 2 ticked" in page.select_one(".ticked").text
    guest.press("exchange")
    assert guest.http.get(f"{host.room}/hint").status_code == 409
