"""Rematches and chat."""

import pytest

from tests.support.player import at_once, banner, soup, words
from tests.support.staged import staged


@pytest.mark.parametrize("order", [(0, 0, 1, 1), (1, 0, 1), "at once"])
def test_a_rematch_starts_once_when_both_have_asked(server, order):
    players = staged(server)
    form = players[0].form("rematch")
    if order == "at once":
        answers = at_once(*(lambda player=player: player.send(form) for player in players * 2))
    else:
        answers = [players[order[0]].send(form)]
        assert players[0].form() is None
        assert "offers the next battle" in players[1 - order[0]].html()
        answers += [players[seat].send(form) for seat in order[1:]]
    assert {answer.status_code for answer in answers} == {303}
    assert [player.form().hidden["side"] for player in players] == ["british", "american"]
    assert server.query("SELECT count(*) FROM games WHERE room = ?", players[0].room_id) == [(2,)]


def test_a_room_keeps_its_score_games_and_chat_over_a_restart(own_server):
    host, guest = staged(own_server)
    for loser in (host, guest, host):
        host.submit("rematch")
        guest.submit("rematch")
        assert host.post("rematch", game=host.form().hidden["game"]).status_code == 409
        loser.submit("resign")
    guest.post("chat", text="Again?")
    guest.submit("rematch")
    before = host.html()
    own_server.restart()
    assert host.html() == before
    assert words(host.page().select_one(".ending h1")).startswith("Thomas wins the match 2–")
    assert [host.record(n)["players"]["british"] for n in (1, 2)] == ["Thomas", "Abigail"]
    assert host.record(4)["moves"] == [{"side": "british", "do": "resign"}]


def test_two_who_resign_at_once_end_the_game_once(players):
    answers = at_once(*(lambda p=p, form=p.form("resign"): p.send(form) for p in players))  # noqa: B008
    assert sorted(answer.status_code for answer in answers) == [303, 409]
    assert len(players[0].record()["moves"]) == 1


@pytest.mark.parametrize(
    "text", ["<b>&amp;</b>{{ 1 }}'; --", "مرحبا يا صديقي", "𠜎" * 500, "👨‍👩‍👧"], ids=range(4)
)
def test_chat_stays_text_in_any_script(players, text):
    host, guest = players
    assert host.post("chat", text=text).status_code == 303
    assert guest.page().select_one(".theirs > bdi").text == text


def test_a_long_line_is_refused_and_kept(players):
    answer = players[0].post("chat", text="ñ" * 501)
    assert (answer.status_code, banner(answer)) == (
        422,
        "A message can have 500 characters, and that one has 501.",
    )
    assert soup(answer.text).select_one("[name=text]")["value"] == "ñ" * 501
    assert players[1].page().select(".theirs") == []


def test_older_lines_are_a_link_away(players):
    guest = players[1]
    for number in range(17):
        at_once(*(lambda p=p, number=number: p.post("chat", text=number) for p in players))
    page = guest.page()
    older = soup(guest.http.get(page.select_one(".lines a")["href"]).text)
    lines = [line.text for part in (older, page) for line in part.select(".lines li > bdi")]
    assert lines == [str(number // 2) for number in range(34)]


def test_each_send_of_a_line_counts_once_by_its_own_id(players):
    for press in ("a", "b", "a", "", ""):
        players[0].post("chat", text="Ha", press=press)
    for _ in range(2):
        form = players[0].form("chat")
        for _ in range(2):
            players[0].post("chat", text="Ha", **form.hidden)
    assert len(players[1].page().select(".theirs")) == 4 + 2


def test_the_list_says_who_offered_another_battle(server):
    host, guest = staged(server)
    host.submit("rematch")
    own, friends = (words(soup(p.http.get("/").text).select_one(".listed")) for p in (host, guest))
    assert "You offered another battle" in own
    assert "Another battle offered" in friends
