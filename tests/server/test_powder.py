"""Powder, wherever a room offers rules."""

import json
import re

import pytest

from app.engine.cards import SIDES
from app.engine.game import play
from app.engine.powder import POWDER
from app.i18n.battle import stratagem
from app.i18n.messages import Names, Who
from app.records import record
from tests.support.games import DECKS, worked
from tests.support.player import Player, banner, find_form, play_out, soup, words
from tests.support.stacked import deploy, fought, holding
from tests.support.staged import staged

GAME = "path-1-2-3-4-8-10"


def stocks(player):
    return [int(stock["data-stock"]) for stock in player.page().select("#sides .stock")]


def rematch_forms(player):
    return [
        find_form(soup(str(form)), "rematch") for form in player.page().select(".rematches form")
    ]


def test_classic_is_the_default_and_its_record_stays_format_1(server, players):
    players[0].submit("resign")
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
    own_server.restart()
    assert stocks(Player(own_server.url, room=host.room)) == [15, 11]
    play_out(host, guest)
    written = host.record()
    assert (written["format"], written["rules"]) == (2, "powder")
    assert record.read(json.dumps(written).encode()).replay().over
    assert "chances are estimates" in host.http.get(f"{host.room}/games/1").text


@pytest.mark.parametrize("opponent", ["here", "hard"])
def test_one_device_and_the_computer_with_own_decks(server, opponent):
    files = {"decks": ("d.csv", (DECKS / "spanish.csv").read_bytes())}
    player = Player(server.url).make_room(files, opponent=opponent, rules="powder")
    play_out(player)
    assert player.record()["rules"] == "powder"


def test_a_line_up_that_costs_too_much_says_so_and_keeps_the_ticks(server):
    host, _ = staged(server, 12, GAME)
    host.submit("exchange")
    form = host.form()
    answer = host.send(form, form.cards)
    assert answer.status_code == 422
    assert banner(answer).endswith(" powder, and the stock is 1.")
    assert find_form(soup(answer.text), "deploy").checked == form.cards


def test_only_a_first_game_has_lessons(server):
    host, guest = staged(server, 6, GAME)
    assert "may be bluffing" in host.page().select_one(".tip").text
    host.submit("resign")
    for step in ("rematch", "exchange"):
        for player in (host, guest):
            player.submit(step)
    assert (stocks(host), host.page().select(".tip")) == ([15, 11], [])


@pytest.mark.parametrize("game", [GAME, "path-1-2-5-7", "path-1-2-3-5-6", "path-1-2-3-4-8-9-5"])
def test_a_line_up_comes_ticked_only_where_there_is_no_spend_to_choose(server, game):
    for turn in range(len(worked(game)["moves"]) // 4):
        for player in staged(server, 4 * turn, game):
            player.submit("exchange")
            page = player.page()
            phase, form = int(page.select_one(".orders")["data-phase"]), find_form(page, "deploy")
            has_choice = phase not in (1, 6, 7) and page.select_one(".bill")["data-stock"] != "0"
            assert bool(form.checked) != has_choice
            assert bool(page.select("[name=waits]")) == has_choice
            assert not page.select("[name=spend][checked]")


def test_deploy_does_not_wait_where_the_powder_that_is_left_buys_nothing(server):
    rows = [f"{side},Card,{kind},2,5" for side in SIDES for kind in ("troop", "leader")]
    decks = {"decks": ("decks.csv", "\n".join(["side,name,type,force,count", *rows]))}
    british = Player(server.url).make_room(decks, rules="powder", side="british")
    players = british, Player(server.url).join(british.room)
    for player in players:
        player.play_phase()
    for player in players:
        player.submit("exchange")
        player.submit("deploy", cards=player.form().cards)
    british.submit("exchange")
    assert stocks(british) == [5, 1]
    assert (len(british.form().checked), british.page().select("[name=waits]")) == (2, [])


def test_without_scripts_play_no_card_plays_none_whatever_is_selected(server):
    host, guest = staged(server, 6, GAME)
    for player, field in ((host, "spend"), (guest, "card")):
        form, button = player.form(), player.page().select_one(".no-card")
        selected = {"spend": " ".join(form.spends[2]), "card": form.spends[2]}[field]
        fields = form.hidden | {field: selected, button["name"]: button["value"]}
        assert player.post("deploy", **fields).status_code == 303
    assert [one.select(".card") for one in host.page().select("#reveal .line-up")] == [[], []]


def test_without_scripts_deploy_waits_for_a_step_or_a_tick_and_no_card_stays_legal(server):
    host, guest = staged(server, 6, GAME)
    form = host.form()
    waiting = host.post("deploy", **form.hidden, waits=1)
    assert (waiting.status_code, banner(waiting)[:12]) == (422, "First choose")
    assert soup(waiting.text).select_one(".waits.keeping.touched .no-card")
    step = " ".join(form.spends[2])
    both = host.post("deploy", **form.hidden, waits=1, spend=step, card=form.cards[:1])
    assert (both.status_code, find_form(soup(both.text), "deploy").checked) == (422, form.cards[:1])
    assert host.post("deploy", **form.hidden, waits=1, spend=step).status_code == 303
    assert words(host.page().select_one(".bill")).startswith("costs 2 powder, leaves 13")
    assert guest.post("deploy", **guest.form().hidden).status_code == 303
    assert host.page().select_one("#reveal .british .line-up").select(".card") == []


def test_on_one_device_no_address_holds_a_choice_and_only_a_lifted_cover_plays_out(server):
    host, _ = staged(server, 6, GAME, opponent="here", hints=True)
    page = host.page()
    assert page.select_one("[name=spend]")
    assert not page.select("#play [formmethod=get], #play [href*=card]")
    page = staged(server, 20, GAME, opponent="here")[0].page()
    assert page.select("[form=play-out]") == page.select(".cover .primary[form=play-out]") != []


def test_the_reveal_shows_both_spends(server):
    reveal = staged(server, 8, GAME)[0].page().select_one("#reveal")
    assert all(
        spend in words(reveal)
        for spend in ("volley: 8", "Storm: 7", "Thomas spent 7 powder in vain")
    )
    assert not reveal.select(".price")


@pytest.mark.parametrize(
    ("american", "british", "says"),
    [
        (["fort 2"] * 3, ["troop 1"], "Only a feint! You burnt 3 powder."),
        (["fort 9"], ["troop 1"] * 3, "Not a shot wasted! Your friend burnt 3 powder."),
        (["fort 1"] * 4, ["troop 9"] * 2, "You spent 5 powder in vain."),
        (["fort 2"] * 2, ["troop 1"], "Your friend only feinted."),
        (["fort 2"] * 2, ["troop 1"] * 2, ""),
    ],
)
def test_a_feint_that_worked_or_a_wasted_storm_is_named(american, british, says):
    game = fought(1, rules=POWDER)
    for side, cards in (("american", american), ("british", british)):
        game = holding(game, side, *cards)
        game = play(game, deploy(game, side))
    said = stratagem("en", game.reveals[-1], Names(Who("you"), Who("friend")))
    assert says in said if says else not said


def test_a_rematch_starts_when_both_ask_for_the_same_rules(own_server):
    host, guest = staged(own_server)
    same, other = rematch_forms(host)
    assert ("rules" in same.hidden, other.hidden["rules"]) == (False, "powder")
    host.send(other)
    guest.send(same)
    own_server.restart()
    assert "offers the next battle, with the classic rules" in host.html()
    host.send(rematch_forms(host)[1])
    assert (host.form(), guest.form()) == (None, None)
    guest.send(rematch_forms(guest)[0])
    assert stocks(host) == [15, 11]
    host.submit("resign")
    assert rematch_forms(host)[1].hidden["rules"] == "classic"
    for player in (host, guest):
        player.submit("rematch")
    assert stocks(host) == [15, 11]
    assert [host.record(number)["format"] for number in (1, 2)] == [1, 2]


def test_hints_speak_of_the_battle_and_of_a_mix_and_work_without_javascript(server):
    host, _ = staged(server, 4, GAME, hints=True)
    assert "% win" in host.http.get(f"{host.room}/hint").text
    host, _ = staged(server, 6, GAME, hints=True)
    hint = soup(host.http.get(f"{host.room}/hint").text)
    assert "Mix them up" in hint.text
    page = soup(host.http.get(hint.select_one("[data-ticks]")["href"]).text)
    assert len(find_form(page, "deploy").checked) == 2


@pytest.mark.slow
def test_the_builtin_decks_are_fair_under_powder(server):
    report = soup(
        Player(server.url)
        .http.post("/decks", data={"rules": "powder"}, timeout=120, follow_redirects=True)
        .text
    )
    assert words(report.select_one(".tagline")).startswith("Yes")
    assert report.select_one("[name=rules][checked]")["value"] == "powder"


def test_a_feint_leaves_no_fallen_on_the_map(server):
    host, guest = staged(server, 6, GAME)
    host.submit("deploy", cards=host.form().cards[:6])
    guest.submit("deploy", cards=guest.form().cards[:1])
    reveal = guest.page().select_one(".reveal")
    assert (reveal["data-result"], reveal["data-cue"]) == ("withdrawn", "won")
    assert "loss" not in reveal.select_one(".scene-data")["data-fight"]
    assert "Only a feint! Abigail burnt 6 powder" in words(reveal.select_one(".triumph"))


def test_a_spend_is_shown_with_the_enemys_reach_and_the_friends_last_spends(server):
    host, guest = staged(server, game=GAME)
    for resigns in (True, False):
        for player in (host, guest):
            player.submit("rematch")
        if resigns:
            host.submit("resign")
    host.play_phase()
    guest.submit("exchange")
    guest.submit("deploy", cards=[])
    host.submit("exchange")
    # The figures depend on the cards that this game's shuffle has shown.
    said = r"Thomas.* total .*\d+ (and \d+|with no powder, \d+ with all.*)\. "
    said += r"Spent 7 here last time\."
    assert re.fullmatch(said, words(host.page().select_one(".reach")))


def test_phase_10_does_not_say_that_nothing_is_left_to_save_for(server):
    host, guest = staged(server, 4, GAME)
    while host.page().select_one(".orders")["data-phase"] != "10":
        for player, count in ((host, 1), (guest, 0)):
            player.submit("exchange")
            player.submit("deploy", cards=player.form().cards[:count])
    host.submit("exchange")
    assert "a counterattack may follow" in host.page().select_one(".tip").text


def test_rules_opened_at_a_table_begin_with_its_own(server):
    for game, says in ((GAME, "two cards are free"), (None, "at most one card of each type")):
        host, _ = staged(server, 0, game)
        page = soup(host.http.get(f"{host.room}/rules", follow_redirects=True).text)
        assert says in words(page.select_one("ol.brief"))


def test_the_start_page_remembers_the_last_rules(server):
    def chosen(player):
        return soup(player.http.get("/").text).select_one("[name=rules][checked]")["value"]

    player = Player(server.url)
    assert chosen(player) == "classic"
    assert chosen(player.make_room(opponent="hard", rules="powder")) == "powder"
    assert chosen(Player(server.url, cookie="bunker_hill_choice=powder.hard")) == "powder"
