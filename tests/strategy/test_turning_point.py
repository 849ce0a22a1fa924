"""Each claim of a turning point is checked by replaying its phase. GAMES=1000 plays more games."""

import json
import os
import re
from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from app.decks.reader import builtin
from app.engine.cards import ENEMY, SIDES, force_of
from app.engine.errors import Refused
from app.engine.game import Move, new_game, play
from app.engine.phases import ENDINGS
from app.engine.rule_sets import RULE_SETS
from app.engine.view import view_for
from app.i18n.messages import LANGUAGES, Names, Who, translate
from app.records.record import read
from app.strategy.review.turning_point import turning_point
from app.views.turning_point import change_words, moment_words
from tests.support.games import long_game, random_deck_set, worked

GAMES = int(os.environ.get("GAMES", 50))
NAMES = Names(Who("named", "Abigail"), Who("named", "Thomas"))


def move(game, side, step, cards):
    return play(game, Move(side, step, tuple(card.id for card in cards)))


def careless_game(seed):
    """A deck set, the end of a game with it, and each phase's deal."""
    chance = Random(seed)
    deck_set = builtin() if seed % 3 else random_deck_set(chance)
    rules = RULE_SETS["powder" if seed % 2 else "classic"]
    game, deals = new_game(f"{seed:032x}", deck_set.decks, rules), []
    while not game.over:
        deals.append(game)
        if chance.random() < 0.03 or game.turn > 40:
            return deck_set, play(game, Move(chance.choice(SIDES), "resign")), deals
        for side in SIDES:
            hand = game.side_state(side).hand
            game = move(game, side, "exchange", chance.sample(hand.cards, chance.randint(0, 3)))
            cards = tuple(
                chance.sample(game.side_state(side).hand.cards, chance.choice([5, 7, 7, 7]))
            )
            useful = rules.useful_line_ups(cards, hand.deploy_rules)
            game = move(game, side, "deploy", chance.choice([*useful, *useful[-1:] * 3]).cards)
    return deck_set, game, deals


def again(dealt, real, out, line_up, stock=None):
    """The phase, had its loser made these moves, perhaps with another stock of powder."""
    side, enemy = ENEMY[real.winner], real.hand(real.winner)
    if stock:
        side_state = dealt.side_state(side)
        hand = side_state.hand._replace(
            deploy_rules=side_state.hand.deploy_rules._replace(stock=stock)
        )
        dealt = dealt._replace(**{side: side_state._replace(hand=hand)})
    game = move(move(dealt, side, "exchange", out), side, "deploy", line_up)
    game = move(game, real.winner, "exchange", enemy.set_aside)
    return move(game, real.winner, "deploy", enemy.line_up).reveals[-1]


def score_of(reveal, side, language):
    """With this side's total first."""
    to = {"en": "to", "es": "a"}[language]
    return f", {reveal.hand(side).total} {to} {reveal.hand(ENEMY[side]).total}"


def first_named(words):
    return "american" if re.search("Abigail|Thomas", words)[0] == "Abigail" else "british"


def costs_of_changing_it(dealt, real):
    """Of all the legal line-ups of the loser's hand that would have changed the phase."""
    hand, costs = real.hand(ENEMY[real.winner]), []
    for line_up in (cards for count in range(8) for cards in combinations(hand.cards, count)):
        with suppress(Refused):
            other = again(dealt, real, hand.set_aside, line_up)
            if other.broke_through != real.winner:
                costs.append(other.hand(ENEMY[real.winner]).cost)
    return costs


def strongest_after(dealt, real, side, out):
    """The strongest line-up that an exchange leaves, for the powder that was really spent."""
    hand = move(dealt, side, "exchange", out).side_state(side).hand
    return dealt.rules.strongest(hand.cards, hand.deploy_rules._replace(stock=real.hand(side).cost))


def check_that_nothing_would_do(dealt, real, words):
    side, winner = ENEMY[real.winner], real.winner
    for out in (
        out for n in range(4) for out in combinations(dealt.side_state(side).hand.cards, n)
    ):
        assert (
            again(dealt, real, out, strongest_after(dealt, real, side, out)).broke_through == winner
        )
    unchanged = real.hand(winner)._replace(
        set_aside=(), line_up=strongest_after(dealt, real, winner, ())
    )
    lost = real.hand(side)
    other = again(dealt, real._replace(**{winner: unchanged}), lost.set_aside, lost.line_up)
    assert (f"made only {other.hand(winner).total}" in words) == (other.broke_through != winner)


def check_the_moment(end, point):
    real, attacks = point.reveal, [reveal for reveal in end.reveals if reveal.phase in (2, 3, 4)]
    assert real == end.reveals[point.turn - 1]
    if point.moment == "held":
        assert (end.winner, [attack.winner for attack in attacks]) == ("american", ["american"] * 3)
        assert real in attacks
        assert real.margin == min(attack.margin for attack in attacks)
    elif point.moment == "rout":
        assert (real.honour, real.winner) == ("total", end.winner)
        assert real.honours_before.leader != end.winner
    else:
        expected = {"bombardment": [1], "taken": [2, 3], "drawn": [4]}[point.moment]
        assert (real.winner, real.phase in expected) == ("british", True)
        assert end.winner == ("draw" if point.moment == "drawn" else "british")


def check_the_change(deck_set, dealt, point):
    real, (kind, line_up, out, _) = point.reveal, point.change
    side, words = ENEMY[real.winner], change_words("en", deck_set, point, NAMES).striptags()
    hand, costs = real.hand(side), costs_of_changing_it(dealt, real)
    assert first_named(words) == first_named(change_words("es", deck_set, point, NAMES)) == side
    assert bool(costs) == (kind == "line-up")
    if kind == "nothing":
        check_that_nothing_would_do(dealt, real, words)
        return
    stock = line_up.cost if kind == "stock" else None
    other = again(dealt, real, out if kind == "exchange" else hand.set_aside, line_up.cards, stock)
    assert other.broke_through != real.winner
    assert score_of(other, side, "en") in words
    more = other.hand(side).cost - hand.cost
    if kind == "stock":
        assert f"With {stock}, {NAMES.of(side).name}" in words
        assert stock > hand.deploy_rules.stock
    elif more > 0:
        assert kind == "line-up"
        assert f"With {more} more powder" in words
        assert other.hand(side).cost == min(costs)
    else:
        named = out if kind == "exchange" else set(line_up.cards) - set(hand.line_up)
        assert sum(map(int, re.findall(r"\((\d)\)", words))) == force_of(named)
        assert all(deck_set.faces[card.id].name in words for card in named)


def check(deck_set, game, deals):
    end = view_for(game, None)
    point = turning_point(end)
    for language in LANGUAGES:
        words = moment_words(language, end, point, NAMES) + change_words(
            language, deck_set, point, NAMES
        )
        if (real := point.reveal) and not game.resigned:
            assert score_of(real, real.winner, language) in words
        assert not re.search(r"\d–\d|swap|discard|descart", words)
    if game.resigned:
        assert first_named(moment_words("en", end, point, NAMES)) == game.resigned
        assert (point.moment, point.change) == ("resigned", None)
        return ["resigned"]
    check_the_moment(end, point)
    if game.winner != "draw":
        assert first_named(moment_words("en", end, point, NAMES)) == game.winner
    check_the_change(deck_set, deals[point.turn - 1], point)
    return [point.moment, point.change.kind]


def test_every_claim_of_a_turning_point_is_true():
    kinds = Counter(kind for seed in range(GAMES) for kind in check(*careless_game(seed)))
    assert set(kinds) >= {"resigned", "taken", "drawn", "held", "rout", "bombardment"}
    assert set(kinds) >= {"line-up", "stock", "exchange", "nothing"}


def test_a_long_game_has_the_turning_point_of_the_whole_game():
    deck_set, played = long_game()
    positions = list(played.positions())
    assert "resigned" not in check(deck_set, positions[-1], positions[::4])


@pytest.mark.parametrize("ending", ["ending-moral-total", "ending-total-strategic"])
def test_a_rout_that_turns_the_battle_is_told_for_either_side(ending):
    positions = list(read(json.dumps(worked(ending)).encode()).positions())
    assert "rout" in check(builtin(), positions[-1], positions[::4])


@pytest.mark.parametrize("game", ["path-1-2-3-4-8-10", "ending-major-moral-strategic"])
def test_a_turning_point_claims_only_three_attacks_since_the_hill_may_fall_later(game):
    end = view_for(read(json.dumps(worked(game)).encode()).replay(), None)
    assert "held the first three attacks" in moment_words("en", end, turning_point(end), NAMES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_title_of_an_ending_gives_a_verdict_that_the_winner_or_the_loser_would_dispute(language):
    verdicts = "victor|triumph|triunfo|defeat|derrota|glor|brave|courage|valor|enough|bastó"
    for honours in ENDINGS:
        assert not re.search(
            verdicts, translate(language, f"ending-{honours.ending}"), re.IGNORECASE
        )
