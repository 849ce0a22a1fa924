"""The computer's three opponents, and the record of which have been beaten."""

from tests.support.forked import ForkedServer
from tests.support.player import Player, soup, words
from tests.support.staged import match_against


def start_page(player):
    return soup(player.http.get("/").text)


def beaten(player):
    """For each mark, its level, and whether it waits for a reveal."""
    marks = start_page(player).select("beaten-mark")
    return [(mark.parent["value"], bool(mark["data-reveal"])) for mark in marks]


def test_all_three_are_open_and_a_first_visit_suggests_the_first(server):
    player = Player(server.url)
    buttons = start_page(player).select(".opponent:not([disabled])")
    assert [button["value"] for button in buttons] == ["easy", "medium", "hard"]
    assert ["Start here" in button.text for button in buttons] == [True, False, False]
    assert all(player.http.get(button.img["src"]).is_success for button in buttons)
    player.make_room(opponent="hard").submit("resign")
    assert "Start here" not in start_page(player).text


def test_only_a_match_that_was_won_beats_an_opponent(server):
    player = match_against(server, "easy", last="ending-total-none")
    assert (beaten(player), player.page().select(".challenge")) == ([], [])
    match_against(server, "medium", player)
    assert (beaten(player), beaten(Player(server.url))) == ([("medium", True)], [])
    player.submit("rematch")
    assert beaten(player) == [("medium", False)]


def test_winning_a_match_offers_the_next_opponent_to_its_winner(server):
    player = match_against(server, "easy")
    assert words(player.page().select_one(".ending .primary")) == "Take on the Colonel"
    assert not Player(server.url, room=player.room).page().select(".challenge")
    player.room = server.url + player.send(player.form("rooms")).headers["location"]
    assert "The Colonel" in player.page().select_one(".enemy").text
    assert words(match_against(server, "hard").page().select_one(".ending .primary")) == "New match"


def test_the_next_opponent_needs_the_servers_password_too(tmp_path):
    with ForkedServer(tmp_path, password="secret") as server:
        player = match_against(server, "easy")
        answer = player.send(player.form("rooms"))
        assert (answer.status_code, bool(soup(answer.text).select("[name=password]"))) == (
            403,
            True,
        )
