"""Reviews, a choice tried again, and the rivalry."""

import pytest

from app.i18n.messages import translate
from app.records.examples import battle_of_1775
from tests.support.player import Player, banner, hear, seated, soup, words
from tests.support.staged import staged

POWDER = "path-1-2-3-4-8-10"


@pytest.mark.parametrize("moves", [0, 6, 8, 12, 16])
def test_the_table_gives_no_percentage(server, moves):
    assert "%" not in staged(server, moves, POWDER)[0].page().select_one("#table").text


def test_a_room_with_its_own_decks_plays_on_until_its_own_chances_are_known(server):
    rows = [f"{side},Men,troop,{force},12" for side, force in (("american", 7), ("british", 1))]
    decks = "\n".join(["side,name,type,force,count", *rows]).encode()
    host = Player(server.url).make_room({"decks": ("d.csv", decks)}, side="american")
    with host.socket() as socket:
        Player(server.url).join(host.room)
        host.submit("exchange")
        assert host.form("deploy")
        hear(socket, "[action$=play-out]")


def test_anyone_can_review_a_finished_game_without_its_chat(server):
    host, _ = staged(server)
    host.post("chat", text="Between us")
    answer = Player(server.url).http.get(f"{host.room}/games/1?phase=4")
    page, record = soup(answer.text), host.record()
    assert [len(hand.select(".card")) for hand in page.select("section.deck")] == [9, 9]
    assert record["secret"] in answer.text
    assert record["commitment"] in answer.text
    assert "Between us" not in answer.text


def test_no_review_before_the_end_nor_of_a_phase_that_was_not_fought(server):
    host, _ = seated(server.url)
    for end in ("1", "1/again?phase=1&side=british&step=exchange"):
        assert host.http.get(f"{host.room}/games/{end}").status_code == 404
    host.submit("resign")
    assert host.http.get(f"{host.room}/games/1").status_code == 200
    unfought = "1/again?phase=1&side=british&step=exchange"
    for end in ("1?phase=2", "1?phase=0", "1?phase=x", "2", "0", unfought):
        assert host.http.get(f"{host.room}/games/{end}").status_code == 404


@pytest.mark.parametrize(
    ("game", "language"),
    [(None, "en"), (POWDER, "es"), ("resigned", "en"), ("ending-total-strategic", "es")],
)
def test_the_ending_the_review_its_preview_and_the_rivalry_tell_one_account(server, game, language):
    host, _ = staged(server, game=game)
    host.http.headers["accept-language"] = language
    pages = [soup(host.http.get(host.room + end).text) for end in ("", "/games/1", "/games")]
    told = {words(page.select_one(".account")) for page in pages}
    assert told == {pages[1].select_one("[property='og:description']")["content"]}
    assert not any(scale in pages[1].text for scale in ("points", "puntos perdidos", "half a win"))


def test_the_account_of_a_resignation_is_the_resignation(server):
    host, _ = staged(server, 12)
    host.submit("resign")
    assert words(host.page().select_one(".account")) == "You resigned in the third attack."


def test_the_graph_names_each_phase_as_the_table_does(server):
    host, _ = staged(server, game=POWDER)
    page = soup(host.http.get(f"{host.room}/games/1").text)
    names = [words(name) for name in page.select(".graph .phase-name")]
    assert names == [translate("en", f"phase-{phase}") for phase in (1, 2, 3, 4, 8, 10)]
    assert page.select_one(".graph .deciding")["aria-current"] == "step"


def test_a_choice_is_tried_again_against_the_real_line_up_and_nothing_is_stored(server):
    host, _ = staged(server, game=POWDER)
    before = host.record()
    link = f"{host.room}/games/1/again?phase=2&side=american&step=deploy"
    played = [box["value"] for box in soup(host.http.get(link).text).select("[name=card][checked]")]

    def tried(cards):
        return host.http.get(link + "&tried=1" + "".join(f"&card={card}" for card in cards))

    page = soup(tried(played).text)
    assert "the Americans would have won the phase: Americans 18, British 17" in words(page)
    assert "a poor choice" in words(page.select_one(".in-general"))
    page = soup(tried([]).text)
    assert "the British would have won the phase: Americans 3, British 17" in words(page)
    assert banner(tried(["B01"]))
    assert host.record() == before


def test_trying_again_gives_both_sides_real_terms_and_the_real_draw(server):
    host, _ = staged(server)
    reveal = battle_of_1775().replay().reveals[2]
    link = f"{host.room}/games/1/again?phase=3&side=british&step=exchange&tried=1"
    cards = "".join(f"&card={card.id}" for card in reveal.british.set_aside)
    page = soup(host.http.get(link + cards).text)
    assert "The American army's bonus: +1" in words(page.select_one(".terms"))
    assert f"phase: Americans {reveal.american.total}, British {reveal.british.total}" in words(
        page
    )


def test_the_rivalry_counts_by_player_and_side(server):
    host, guest = staged(server, game=POWDER)
    for loser in (guest, host) * 5:
        host.submit("rematch")
        guest.submit("rematch")
        loser.submit("resign")
    page = soup(host.http.get(host.page().select_one(".match-score")["href"]).text)
    rows = [list(row.stripped_strings) for row in page.select(".score tr")[1:]]
    assert rows == [["You", "2", "1", "5"], ["Thomas", "2", "0", "5"]]
    older = soup(host.http.get(f"{host.room}/games?page=2").text)
    links = [one["href"] for part in (page, older) for one in part.select(".gallery a")]
    assert [int(link.rsplit("/", 1)[1]) for link in links] == list(range(11, 0, -1))


def test_an_exchange_is_tried_again_for_no_more_powder_than_was_spent(server):
    host, guest = staged(server, 4, POWDER)
    host.submit("exchange", cards=[])
    host.submit("deploy", cards=[])
    guest.play_phase()
    host.submit("resign")
    link = f"{host.room}/games/1/again?phase=2&side=american&step=exchange&tried=1"
    # Two free cards, a 4 and a 3, and the bonus of 3.
    assert ": Americans 10, British" in words(soup(host.http.get(link).text))
