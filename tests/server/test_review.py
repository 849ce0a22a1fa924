"""Reviews, a choice tried again, the rivalry and the battle of 1775."""

import re

import pytest

from tests.support.player import Player, hear, notice, seated, soup, words
from tests.support.staged import staged

POWDER = "path-1-2-3-4-8-10"


def figures(element):
    return [int(figure) for figure in re.findall(r"\d+", words(element))]


@pytest.mark.parametrize("moves", [0, 6, 8, 12, 16])
def test_the_table_gives_no_percentage(server, moves):
    assert "%" not in staged(server, moves, POWDER)[0].page().select_one("#table").text


def test_a_room_with_its_own_decks_plays_on_until_its_own_chances_are_known(server):
    rows = [f"{side},Men,troop,{force},12" for side, force in (("american", 7), ("british", 1))]
    decks = "\n".join(["side,name,type,force,count", *rows]).encode()
    host = Player(server.url).make_room({"decks": ("d.csv", decks)}, side="american")
    with host.socket() as socket:
        Player(server.url).join(host.room)
        host.press("exchange")
        assert host.form("deploy")
        hear(socket, "[action$=play-out]")


def test_anyone_can_review_a_finished_game_without_its_chat(server):
    host, _ = staged(server)
    host.post("chat", text="Between us")
    answer = Player(server.url).http.get(f"{host.room}/games/1?phase=4")
    page, record = soup(answer.text), host.record()
    assert [len(hand.select(".card")) for hand in page.select(".example")] == [9, 9]
    assert "Line-up of 13.33 on average" in words(page.select_one(".judged"))
    assert "The choice cost 0.67" in words(page.select_one(".judged"))
    assert words(page.select_one("details tfoot .american")) == "A 76.4 −1.1 +5.6 81 +9"
    assert "The draw made the most difference: 6.8 in favour of the Americans" in answer.text
    assert record["secret"] in answer.text
    assert record["commitment"] in answer.text
    assert "Between us" not in answer.text


def test_no_review_before_the_end_nor_of_a_phase_that_was_not_fought(server):
    host, _ = seated(server.url)
    for end in ("1", "1/again?phase=1&side=british&step=exchange"):
        assert host.http.get(f"{host.room}/games/{end}").status_code == 404
    host.press("resign")
    assert host.http.get(f"{host.room}/games/1").status_code == 200
    unfought = "1/again?phase=1&side=british&step=exchange"
    for end in ("1?phase=2", "1?phase=0", "1?phase=x", "2", "0", unfought):
        assert host.http.get(f"{host.room}/games/{end}").status_code == 404


def test_a_reviews_luck_and_choice_add_up_to_the_result(server):
    host, _ = staged(server, game=POWDER)
    page = soup(host.http.get(f"{host.room}/games/1").text)
    turned, luck, choice = page.select(".findings li")
    assert len(page.select(".graph .steps a")) == 6
    assert page.select_one(".steps .turning [aria-hidden]").text in words(turned)
    assert "gave the Americans" in words(luck)
    (lucky,), (american, british) = figures(luck), figures(choice)
    # The Americans won, from an even start.
    assert abs(50 + lucky - american + british - 100) <= 3


def test_a_costly_choice_is_tried_again_and_nothing_is_stored(server):
    host, _ = staged(server, game=POWDER)
    before = host.record()
    link = soup(host.http.get(f"{host.room}/games/1").text).select_one(".again a.american")["href"]
    assert link.endswith("&side=american&step=deploy")
    played = [box["value"] for box in soup(host.http.get(link).text).select("[name=card][checked]")]

    def tried(cards):
        return host.http.get(link + "&tried=1" + "".join(f"&card={card}" for card in cards))

    assert "worth the same as in the game" in tried(played).text
    page = soup(tried([]).text)
    assert words(page.select_one(".tagline")) == "That is worse than in the game."
    advice = words(page.select_one("table + p"))
    best = [
        card.input["value"]
        for card in page.select(".card")
        if card.select_one(".name").text in advice
    ]
    assert "That is a sound choice" in tried(best).text
    assert notice(tried(["B01"]))
    assert host.record() == before


def test_the_rivalry_counts_by_player_and_side_and_shows_habits(server):
    host, guest = staged(server, game=POWDER)
    for loser in (guest, host) * 5:
        host.press("rematch")
        guest.press("rematch")
        loser.press("resign")
    page = soup(host.http.get(host.page().select_one("#series a")["href"]).text)
    rows = [list(row.stripped_strings) for row in page.select(".score tr")[1:]]
    assert rows == [["You", "6", "1", "5"], ["Thomas", "5", "0", "5"]]
    assert page.select_one(".habits .american .spent-before").text == "8"
    older = soup(host.http.get(f"{host.room}/games?page=2").text)
    links = [one["href"] for part in (page, older) for one in part.select(".gallery a")]
    assert [int(link.rsplit("/", 1)[1]) for link in links] == list(range(11, 0, -1))


def test_the_battle_of_1775_is_told_step_by_step(server):
    http = Player(server.url).http
    for start in ("/", "/rules"):
        page = soup(http.get(soup(http.get(start).text).select_one("a[href='/1775']")["href"]).text)
        assert "American Revolution" in words(page.select_one(".telling"))
    for _ in range(6):
        page = soup(http.get("/1775" + page.select_one(".go")["href"]).text)
    assert len(http.get(page.select_one("a[download]")["href"]).json()["moves"]) == 20
