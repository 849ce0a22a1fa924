"""Matches, and the way back to a friend."""

from itertools import product

import pytest

from app.decks.reader import builtin
from app.engine.game import Move
from app.engine.rules import CLASSIC
from app.rooms.actions import seating
from app.rooms.room import Result
from tests.support.player import Player, find_form, soup, words
from tests.support.screens import after_a_draw
from tests.support.staged import staged


def room_after(seats):
    """A room whose earlier battles were won by these seats, with None for a draw."""
    room = seating.new_room("a", "", "american", builtin(), "easy")
    for number, seat in enumerate(seats, 1):
        winner = "draw" if seat is None else room.side_of(seat, number)
        room = room.with_earlier(Result("", winner, CLASSIC, "resigned"))
    return room


def test_a_match_goes_to_the_first_with_two_wins_and_draws_do_not_count():
    for seats in (one for size in range(7) for one in product((0, 1, None), repeat=size)):
        *finished, current = matches = room_after(seats).matches
        assert sum((match.winners for match in matches), ()) == seats
        assert [match.first_game for match in matches[1:]] == [
            match.first_game + len(match.winners) for match in finished
        ]
        for match in finished:
            assert (match.winners[-1], match.wins(match.winner)) == (match.winner, 2)
            assert match.wins(1 - match.winner) < 2
        assert current.winner is None


def test_a_finished_battle_counts_at_once_and_its_match_stays_the_last():
    room = room_after([1])
    (winner,) = room.matches[0].winners
    over = room._replace(battle=room.battle.after(Move(room.side_of(1 - winner), "resign")))
    assert [match.winner for match in over.matches] == [winner]


def start_page(player):
    return soup(player.http.get("/").text)


def test_the_ending_says_how_the_match_stands_and_names_its_winner(own_server):
    host, guest = after_a_draw(own_server, 1)
    ending = host.page().select_one(".ending")
    assert words(ending.select_one(".match-score")).startswith("Match: Thomas 0–1 You")
    assert [words(each)[-1] for each in host.page().select(".since .totals b")] == ["0", "1"]
    assert words(ending.select_one(".primary")) == "Next battle"
    for player in (host, guest):
        player.submit("rematch")
    assert words(host.page().select_one(".track")) == "Match You 1 Thomas 0"
    guest.submit("resign")
    own_server.restart()
    for player, title in ((host, "You win the match 2–0"), (guest, "Abigail wins the match 2–0")):
        ending = player.page().select_one(".ending")
        assert (words(ending.h1), words(ending.select_one(".primary"))) == (title, "New match")
        pictures = [
            one["src"].split("/")[-1].split(".")[0] for one in ending.select(".battles img")
        ]
        assert pictures == ["moral-strategic", "resigned", "resigned"]
    rivalry = soup(host.http.get(f"{host.room}/games").text)
    assert "Match 1 You win the match 2–0" in words(rivalry.main)
    assert len(rivalry.select(".gallery li")) == 3


def test_one_press_on_each_start_page_begins_the_next_battle(server):
    host, guest = after_a_draw(server, 1)
    guest.page()
    page = start_page(host)
    assert [words(one) for one in page.select(".letter .primary")] == [
        "Play Thomas again Classic rules"
    ]
    assert words(page.select_one(".rival > p")) == "Match: You 1–0 Thomas"
    stale = find_form(page, "rematch")
    assert host.send(stale).headers["location"].endswith(host.room_id)
    assert words(host.page().select_one(".nudge textarea")).endswith(host.room)
    assert words(start_page(host).select_one(".rival .primary")) == "Keep playing Thomas"
    guest.send(find_form(start_page(guest), "rematch"))
    assert words(host.page().select_one(".track")) == "Match You 1 Thomas 0"
    late = host.send(stale._replace(hidden=stale.hidden | {"press": "another"}))
    assert (late.status_code, bool(host.form("exchange"))) == (303, True)


@pytest.mark.parametrize("game", ["won-by-bombardment", "ending-none-total"])
def test_the_start_page_is_the_same_whatever_a_waiting_reveal_holds(server, game):
    host, guest = staged(server, 0, game)
    record = staged(server, game=game)[0].record()["moves"][:4]
    for player, side in ((host, "american"), (guest, "british")):
        for move in (one for one in record if one["side"] == side):
            player.submit(move["do"], cards=move["cards"])
    shown = words(start_page(host).select_one(".rival"))
    assert shown == "Keep playing Thomas Match: You 0–0 Thomas"
    is_over = bool(host.page().select(".ending"))
    assert is_over == (game == "won-by-bombardment")
    assert ("0–1" in words(start_page(host).select_one(".rival"))) == is_over


def test_a_hidden_room_an_invitation_and_the_computer_do_not_lead(server):
    host, _ = staged(server, 4)
    host.submit("unlist")
    for opponent in ("friend", "easy", "here"):
        host.make_room(opponent=opponent)
    assert words(start_page(host).select_one(".letter .primary")) == "Invite a friend"


def test_the_start_page_remembers_the_rules_last_played_for_a_guest_too(server):
    def offered(player):
        return start_page(player).select_one("[name=rules][checked]")["value"]

    host, guest = Player(server.url), Player(server.url)
    assert offered(guest) == "classic"
    guest.join(host.make_room(rules="powder").room)
    assert offered(guest) == "powder"
    game = host.form().hidden["game"]
    host.submit("resign")
    assert not host.page().select(".ending .note:-soup-contains('Powder adds')")
    for player in (host, guest):
        player.post("rematch", game=game, rules="classic")
    host.submit("exchange")
    assert [offered(host), offered(guest)] == ["classic", "classic"]


def test_only_a_first_classic_battle_is_followed_by_what_powder_adds(server):
    assert "Powder adds" in after_a_draw(server)[0].html()
    assert "Powder adds" not in after_a_draw(server, 0)[0].html()


def test_an_invitations_lesson_leads_back_to_the_invitation(server):
    host, reader = Player(server.url).make_room(), Player(server.url)
    link = soup(reader.http.get(host.room).text).select_one("#lobby [href*='1775']")["href"]
    while "/r/" not in link:
        page = soup(reader.http.get("/1775?" + link.partition("?")[2]).text)
        link = page.select_one(".go")["href"]
    assert link == f"/r/{host.room_id}"
    assert reader.http.get("/1775?room=//example.org").status_code == 404
