"""Powder, wherever a room offers rules."""

import json

import pytest

from app.engine.game import play
from app.engine.powder import POWDER
from app.records import record
from app.wording.battle import stratagem
from tests.support.games import DECKS
from tests.support.player import Player, find_form, notice, play_out, soup, words
from tests.support.stacked import deploy, fought, holding
from tests.support.staged import staged

GAME = "path-1-2-3-4-8-10"


def stocks(player):
    return [int(stock["data-stock"]) for stock in player.page().select("#sides .stock")]


def rematch_forms(player):
    return [find_form(soup(str(form)), "rematch") for form in player.page().select(".ending form")]


def test_classic_is_the_default_and_its_record_stays_format_1(server, players):
    players[0].press("resign")
    assert (players[0].record()["format"], "rules" in players[0].record()) == (1, False)
    assert stocks(players[0]) == []
    assert Player(server.url).http.post("/rooms", data={"rules": "chess"}).status_code == 422


@pytest.mark.slow
def test_friends_are_told_the_rules_play_through_a_restart_and_get_a_record(own_server):
    host = Player(own_server.url).make_room(rules="powder")
    guest = Player(own_server.url, room=host.room)
    assert all(
        "Powder rules" in words(player.page().select_one("#lobby")) for player in (host, guest)
    )
    assert "Powder" in soup(host.http.get("/").text).select_one(".listed").text
    guest.join(host.room).play_phase()
    own_server.stop()
    own_server.start()
    assert stocks(Player(own_server.url, room=host.room)) == [15, 11]
    play_out(host, guest)
    written = host.record()
    assert (written["format"], written["rules"]) == (2, "powder")
    assert record.read(json.dumps(written).encode()).replay().over
    assert "chance of winning the battle" in host.http.get(f"{host.room}/games/1").text


@pytest.mark.parametrize("opponent", ["here", "easy", "medium", "hard"])
def test_one_device_and_the_computer_with_own_decks(server, opponent):
    files = {"decks": ("d.csv", (DECKS / "spanish.csv").read_bytes())}
    player = Player(server.url).make_room(files, opponent=opponent, rules="powder")
    play_out(player)
    assert player.record()["rules"] == "powder"


def test_a_line_up_that_costs_too_much_says_so_and_keeps_the_ticks(server):
    host, _ = staged(server, 12, GAME)
    host.press("exchange")
    form = host.form()
    answer = host.send(form, form.cards)
    assert answer.status_code == 422
    assert notice(answer).endswith(" powder, and the stock is 1.")
    assert find_form(soup(answer.text), "deploy").ticked == form.cards


def test_the_thrifty_line_up_is_chosen_and_only_a_first_game_has_lessons(server):
    host, guest = staged(server, 6, GAME)
    page = host.page()
    assert words(page.select_one(".bill")).startswith("costs 2, leaves 13")
    assert "keep some powder" in page.select_one(".lesson").text
    host.press("resign")
    for step in ("rematch", "exchange"):
        for player in (host, guest):
            player.press(step)
    assert (stocks(host), host.page().select(".lesson")) == ([15, 11], [])


def test_the_reveal_shows_both_spends(server):
    reveal = staged(server, 8, GAME)[0].page().select_one("#reveal")
    assert all(
        spend in words(reveal) for spend in ("spent 8 of 15", "spent 7 of 11", "lost all the same")
    )


@pytest.mark.parametrize(
    ("american", "british", "says"),
    [
        (["fort 2"] * 3, ["troop 1"], "The British feinted, and drew 3"),
        (["fort 9"], ["troop 1"] * 3, "The Americans won without burning"),
        (["fort 1"] * 4, ["troop 9"] * 2, "The Americans burnt 5 powder, and lost"),
        (["fort 4"] * 4, ["troop 1"] * 2, "where far less would have won"),
        (["fort 2"] * 2, ["troop 1"] * 2, ""),
    ],
)
def test_a_feint_that_worked_or_a_wasted_storm_is_named(american, british, says):
    game = fought(1, rules=POWDER)
    for side, cards in (("american", american), ("british", british)):
        game = holding(game, side, *cards)
        game = play(game, deploy(game, side))
    said = stratagem("en", game.reveals[-1])
    assert says in said if says else not said


def test_a_rematch_starts_when_both_ask_for_the_same_rules(own_server):
    host, guest = staged(own_server)
    same, other = rematch_forms(host)
    assert ("rules" in same.hidden, other.hidden["rules"]) == (False, "powder")
    host.send(other)
    guest.send(same)
    own_server.stop()
    own_server.start()
    assert "asks for a rematch with the classic rules" in host.html()
    host.send(other)
    assert (host.form(), guest.form()) == (None, None)
    guest.send(rematch_forms(guest)[1])
    assert stocks(host) == [15, 11]
    host.press("resign")
    assert rematch_forms(host)[1].hidden["rules"] == "classic"
    for player in (host, guest):
        player.press("rematch")
    assert stocks(host) == [15, 11]
    assert [host.record(number)["format"] for number in (1, 2)] == [1, 2]


def test_hints_speak_of_the_battle_and_of_a_mix_and_work_without_javascript(server):
    host, _ = staged(server, 4, GAME, hints=True)
    assert "to win the battle" in host.http.get(f"{host.room}/hint").text
    host, _ = staged(server, 6, GAME, hints=True)
    hint = soup(host.http.get(f"{host.room}/hint").text)
    assert "Good play is a mix" in hint.text
    page = soup(host.http.get(hint.select_one("[data-ticks]")["href"]).text)
    assert len(find_form(page, "deploy").ticked) == 2


@pytest.mark.slow
def test_the_builtin_decks_are_fair_under_powder(server):
    report = soup(
        Player(server.url)
        .http.post("/decks", data={"rules": "powder"}, timeout=120, follow_redirects=True)
        .text
    )
    assert words(report.select_one(".tagline")).startswith("Yes")
    assert report.select_one("[name=rules][checked]")["value"] == "powder"
