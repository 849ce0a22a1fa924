"""The battle of 1775 teaches the game, and all that it says is true."""

import re

import pytest

from app.engine.cards import HAND_SIZE, MAX_EXCHANGE, force_of
from app.engine.phases import ATTACKS, DECISIVE_MARGIN, LEVELS, PHASES, outcome, stakes
from app.engine.powder import STOCKS
from app.i18n.messages import LANGUAGES, translate
from app.records.examples import STEPS, battle_of_1775, feint
from tests.support.player import Player, soup, words

GAME = battle_of_1775().replay()
BOMBARDMENT, FIRST, SECOND, THIRD, LAST = GAME.reveals
KEPT = [card for card in FIRST.american.cards if card not in FIRST.american.drawn]
IN_LINE = ".slot:not(.apart) .card"


def screen(server, step):
    return soup(Player(server.url).http.get(f"/1775?phase={step}").text)


def forces(cards):
    return [int(card["data-force"]) for card in cards]


def test_links_lead_through_it_in_two_minutes_of_reading(server):
    http = Player(server.url).http
    for start in ("/", "/rules"):
        assert soup(http.get(start).text).select_one("a[href='/1775']")
    link, pages = "", []
    while link != "/":
        pages.append(soup(http.get("/1775" + link).text))
        link = pages[-1].select_one(".go")["href"]
    assert len(pages) == len(STEPS)
    for unseen in (part for page in pages for part in page.select(".unseen")):
        unseen.decompose()
    teaching = ".telling > p, .shown > p, .outcome"
    assert sum(len(words(part).split()) for page in pages for part in page.select(teaching)) <= 360
    assert translate("en", "telling-stars") in words(pages[0])


def test_each_phase_and_the_record_have_an_address(server):
    for reveal in GAME.reveals:
        assert translate("en", f"phase-{reveal.phase}") in words(screen(server, reveal.phase).h1)
    http = Player(server.url).http
    assert len(http.get(screen(server, 6).select_one("a[download]")["href"]).json()["moves"]) == 20
    assert {http.get(f"/1775?phase={step}").status_code for step in (-1, 7, "x")} == {404}


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_figures_are_the_games(language):
    figures = {
        "hand": [force_of(BOMBARDMENT.american.line_up), BOMBARDMENT.american.deploy_rules.bonus],
        "exchanged": [force_of(KEPT), force_of(FIRST.american.line_up)],
        "2": [PHASES[attack].american_bonus for attack in ATTACKS if PHASES[attack].american_bonus],
        "5": [DECISIVE_MARGIN],
        "powder": [STOCKS["american"], STOCKS["british"], 1, 1],
        "feint": [feint().american.cost],
    }
    for key, expected in figures.items():
        assert list(map(int, re.findall(r"\d+", translate(language, f"telling-{key}")))) == expected


def test_the_hands_shown_are_those_told_of(server):
    hand = screen(server, "hand")
    assert len(hand.select(".card")) == HAND_SIZE == 7
    assert sum(forces(hand.select(IN_LINE))) == force_of(BOMBARDMENT.american.line_up)
    before, after = screen(server, "exchange").select(".line")
    assert len(before.select(".discard")) == len(after.select(".new")) == MAX_EXCHANGE == 3
    assert sum(forces(before.select(IN_LINE))) == force_of(KEPT)
    assert sum(forces(after.select(".counts"))) == force_of(FIRST.american.line_up)
    dealt = (*KEPT, *FIRST.american.set_aside)
    assert set(GAME.rules.strongest(dealt, FIRST.american.deploy_rules)) == set(KEPT)


def test_only_the_british_shoots_of_the_bombardment_repeat_a_type():
    deploy_rules = BOMBARDMENT.british.deploy_rules
    assert (deploy_rules.barred, deploy_rules.unlimited) == ("attack", "shoot")
    for hand in (BOMBARDMENT.american, *(r.hand(s) for r in GAME.reveals[1:] for s in STOCKS)):
        assert len({card.type for card in hand.line_up}) == len(hand.line_up)


def test_the_stakes_are_as_told():
    def if_the_british_win(reveal):
        _, stake = stakes(reveal.phase, reveal.honours_before)
        return stake.honours.stars("american"), stake.honours.stars("british"), stake.next

    assert [if_the_british_win(reveal) for reveal in (BOMBARDMENT, THIRD)] == [
        (0, 2, None),
        (2, 2, 5),
    ]
    assert {outcome(attack, 9, 9)[0] for attack in ATTACKS} == {"american"}
    assert [LEVELS["american"][PHASES[attack].american.honour] for attack in ATTACKS] == [1, 2, 3]
    assert (THIRD.winner, LAST.margin_needed, GAME.winner) == ("british", DECISIVE_MARGIN, "draw")


def test_the_feint_is_as_told(server):
    example = feint()
    assert (example.phase, example.winner, example.british.cost) == (ATTACKS[0], "american", 0)
    assert len(screen(server, "powder").select(".british .card")) == 2
