"""The review's main Try again, its graph and its judgements, over many seeded games."""

from collections import Counter
from itertools import pairwise
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from app.decks.reader import builtin
from app.engine.cards import ENEMY, SIDES
from app.engine.game import Move, new_game, play
from app.engine.rule_sets import RULE_SETS
from app.engine.view import view_for
from app.records.record import Record
from app.strategy.review.turning_point import turning_point
from tests.support.player import soup, words
from tests.support.staged import staged

POWDER = "path-1-2-3-4-8-10"


def careless_record(rules, seed):
    rng, moves = Random(seed), []
    game = new_game(f"{seed:032x}", builtin().decks, rules)
    while not game.over:
        for side in SIDES * 2:
            hand = game.side_state(side).hand
            cards = rng.sample(hand.cards, rng.randint(0, 3))
            if hand.step == "deploy":
                menu = rules.useful_line_ups(hand.cards[: rng.choice([5, 7, 7])], hand.deploy_rules)
                cards = rng.choice([*menu, menu[-1]]).cards
            moves.append(Move(side, hand.step, tuple(card.id for card in cards)))
            game = play(game, moves[-1])
    return Record(game.secret, game.decks, tuple(moves), rules)


@pytest.fixture(scope="module", params=RULE_SETS)
def reviews(server, request):
    """Games that were played carelessly: each one's end, its review, and a player."""
    found = []
    for seed in range(24):
        played = careless_record(RULE_SETS[request.param], seed)
        host, _ = staged(server, game=played)
        page = soup(host.http.get(f"{host.room}/games/1").text)
        found.append((view_for(played.replay(), None), page, host))
    return found


def test_the_main_try_again_opens_the_step_that_the_account_names_and_it_can_be_won(reviews):
    seen = Counter()
    for end, page, host in reviews:
        told, link = turning_point(end), page.select_one("a.primary")
        side, sentence = ENEMY[told.reveal.winner], words(page.select_one(".account"))
        if "No other line-up" in sentence or "powder. With" in sentence or "left. With" in sentence:
            seen["none"] += 1
            assert link is None
            continue
        step = "exchange" if "By exchanging" in sentence or "By keeping" in sentence else "deploy"
        seen[step] += 1
        asked = {"phase": [str(told.turn)], "side": [side], "step": [step]}
        assert parse_qs(urlsplit(link["href"]).query) == asked
        cards = told.change.out if step == "exchange" else told.change.line_up.cards
        ticks = "".join(f"&card={card.id}" for card in cards)
        answer = words(soup(host.http.get(f"{link['href']}&tried=1{ticks}").text).main)
        if told.moment == "rout":
            assert "would have won the phase" in answer
        else:
            assert f"the {side}" in answer.lower().partition(" would have won")[0][-14:]
    assert seen.keys() == {"none", "exchange", "deploy"}


def figures(row):
    return {one["class"][1]: words(one).split()[-1] for one in row.select(".chances > b")}


def test_the_graph_gives_a_chance_to_all_that_can_still_happen(reviews):
    printed = set()
    for end, page, _ in reviews:
        rows = page.select(".graph > :not(.heads)")
        shown = [figures(row) for row in rows]
        assert shown[-1] == {end.winner: "100%"}
        assert shown[0].keys() == {"american", "draw", "british"}
        assert all(after.keys() <= before.keys() for before, after in pairwise(shown))
        # The deciding phase could have gone another way, so nothing was certain before it.
        assert len(shown[turning_point(end).turn - 1]) > 1
        for row, chances in zip(rows, shown, strict=True):
            assert ("100%" in chances.values()) == (len(chances) == 1)
            assert [bar["class"][0] for bar in row.select("rect")] == list(chances)
            assert all(int(bar["width"]) > 0 for bar in row.select("rect"))
            printed |= set(chances.values())
    assert "0%" not in printed
    assert {"<1%", ">99%"} <= printed


def test_the_graph_says_whose_each_total_is_with_the_americans_first(reviews):
    for end, page, _ in reviews:
        assert [words(totals) for totals in page.select(".graph a .totals")] == [
            f"Americans {one.american.total} British {one.british.total}" for one in end.reveals
        ]


def test_a_line_up_is_judged_only_where_there_was_something_to_choose(reviews):
    forced = 0
    for end, page, _ in reviews:
        reveal = turning_point(end).reveal
        for side in SIDES:
            hand, said = reveal.hand(side), words(page.select_one(f".deck.{side}"))
            menu = end.rules.useful_line_ups(hand.cards, hand.deploy_rules)
            if len(menu) > 1 and reveal.phase not in (6, 7):
                assert "Line-up:" in said
                continue
            assert "Line-up: a good choice" not in said
            if hand.total == menu[-1].force + hand.deploy_rules.bonus:
                forced += 1
                assert "Line-up:" not in said
                if side != reveal.winner:
                    assert "line-up" not in words(page.select_one(".foresight"))
    assert forced


def test_a_line_up_with_no_powder_is_tried_again_without_a_grade(reviews):
    end, _, host = next(one for one in reviews if one[0].reveals[0].winner == "american")
    for turn, reveal in enumerate(end.reveals, 1):
        hand = reveal.british
        menu = end.rules.useful_line_ups(hand.cards, hand.deploy_rules)
        ticks = "".join(f"&card={card.id}" for card in menu[-1].cards)
        link = f"{host.room}/games/1/again?phase={turn}&side=british&step=deploy&tried=1{ticks}"
        page = soup(host.http.get(link).text)
        assert page.select_one(".would-be")
        is_a_choice = len(menu) > 1 and reveal.phase not in (6, 7)
        assert bool(page.select_one(".in-general")) == is_a_choice


@pytest.mark.parametrize(
    ("game", "result"),
    [
        ("phase-6-british-by-4", "the British would have routed the Americans"),
        ("phase-6-british-by-3", "the British would have won the phase, but without a rout"),
        ("phase-5-tie", "nobody would have led by 4"),
    ],
)
def test_trying_again_says_what_a_margin_would_have_brought(server, game, result):
    host, _ = staged(server, game=game)
    turn = len(host.record()["moves"]) // 4
    link = f"{host.room}/games/1/again?phase={turn}&side=british&step=deploy"
    played = soup(host.http.get(link).text).select("[name=card][checked]")
    ticks = "".join(f"&card={box['value']}" for box in played)
    assert result in words(soup(host.http.get(f"{link}&tried=1{ticks}").text).main)


def test_only_try_again_keeps_ticked_cards_in_its_language_and_theme_links(server):
    host, _ = staged(server, 6, POWDER)
    card = host.form().cards[0]
    page = soup(host.http.get(f"{host.room}?step=deploy&tried=1&card={card}").text)
    links = [link["href"] for link in page.select("a[hreflang], a.theme")]
    assert links
    assert not any("card=" in link for link in links)
