"""One-tap reactions: chat messages that each friend reads in their own language."""

import pytest

from tests.support.player import Player, soup, words
from tests.support.staged import staged
from tests.support.stored import give_up_phase


def react(player, phrase="well-played", **changed):
    return player.post("react", **player.form("react").hidden | {"phrase": phrase} | changed)


def chat(page):
    return [words(line) for line in page.select(".lines li[data-number]")]


def test_each_friend_reads_a_reaction_in_their_language_and_it_outlasts_a_restart(own_server):
    host, guest = staged(own_server, 8)
    assert react(host).status_code == 303
    own_server.restart()
    guest.http.headers["accept-language"] = "es"
    assert chat(host.page()) == ["You: Well played First attack"]
    assert chat(guest.page()) == ["Abigail: Bien jugado Primer ataque"]


def test_a_late_reaction_names_its_own_phase_or_battle(server):
    host, guest = staged(server, 8)
    to_the_reveal = host.form("react").hidden
    for player in (host, guest):
        player.play_phase()
    host.post("react", **to_the_reveal, phrase="close")
    host.submit("resign")
    to_the_ending = host.form("react").hidden
    for player in (host, guest):
        player.submit("rematch")
    host.post("react", **to_the_ending, phrase="ouch")
    assert chat(guest.page()) == [
        "Abigail: So close! First attack, in an earlier game",
        "Abigail: Ouch! End of the battle, in an earlier game",
    ]


def test_the_last_reveal_and_the_ending_take_the_same_reaction_once(server):
    host, guest = staged(server)
    for turn in ({"turn": 5}, {}):
        host.post("react", game=host.form("rematch").hidden["game"], phrase="huzzah", **turn)
    assert chat(guest.page()) == ["Abigail: Huzzah! End of the battle"]


@pytest.mark.parametrize("text", ["well-played", "Well played", '<span class="reaction">Ouch!'])
def test_a_chat_message_cannot_pass_for_a_reaction(server, text):
    host, guest = staged(server, 8)
    host.post("chat", text=text, phrase="ouch", reaction="ouch", turn=2)
    line = guest.page().select_one(".lines li")
    assert (line.select(".reaction, small"), line.select_one("bdi.said").text) == ([], text)


@pytest.mark.parametrize("wrong", [{"phrase": "<b>"}, {"turn": 3}, {"turn": 0}, {"turn": ""}])
def test_only_a_known_phrase_answers_and_only_what_has_happened(server, wrong):
    host, guest = staged(server, 8)
    assert (react(host, **wrong).status_code, chat(guest.page())) == (422, [])


def test_reactions_have_the_chats_privacy_and_limits(server):
    host, _ = staged(server, 8)
    fields, spectator = (
        host.form("react").hidden | {"phrase": "ouch"},
        Player(server.url, room=host.room),
    )
    react(host)
    assert spectator.post("react", **fields).status_code == 403
    assert not spectator.page().select(".reaction, .reactions")
    for number in range(29):
        host.post("chat", text=number)
    assert react(host, "close").status_code == 429
    for opponent in ("here", "easy"):
        alone, _ = staged(server, 8, opponent=opponent)
        assert not alone.page().select(".reactions")
        assert alone.post("react", **fields).status_code == 409


def test_the_chats_own_page_withholds_a_reaction_until_its_reveal_has_been_seen(server):
    host, guest = staged(server, 4)
    for player in (guest, host):
        give_up_phase(server, player)
    react(host)
    assert chat(soup(guest.http.get(f"{host.room}/chat").text)) == []
    guest.page()
    assert len(chat(soup(guest.http.get(f"{host.room}/chat").text))) == 1
