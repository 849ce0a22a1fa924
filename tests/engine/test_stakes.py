"""Whatever the table says of a result is what then happens."""

import random
import re

import pytest

from app.decks.reader import builtin
from app.engine.cards import ENEMY, SIDES
from app.engine.game import Move, new_game, play
from app.engine.rule_sets import RULE_SETS
from app.wording.language import say
from app.wording.stakes import goal, rows
from tests.support.games import random_pack


def random_battle(seed):
    """With small line-ups, so that ties and every margin are common."""
    rng = random.Random(seed)
    pack = random_pack(rng) if seed % 2 else builtin()
    rules = rng.choice(list(RULE_SETS.values()))
    game = new_game(f"{rng.getrandbits(128):032x}", pack.decks, rules)
    while not game.over and game.turn < 40:
        for side in SIDES:
            game = play(game, Move(side, "exchange"))
            hand = game.army(side).hand
            cards = rules.strongest(hand.cards[: rng.choice([1, 2, 3, 7])], hand.terms)
            game = play(game, Move(side, "deploy", tuple(card.id for card in cards)))
    return game


BATTLES = [game for game in map(random_battle, range(1500)) if game.over]


def applies(condition, lead):
    """Whether a condition, read as a player would read it, covers this lead over the enemy."""
    result, margin = re.fullmatch(r"(Win|Lose)(?: by (\d) or more| or tie)?", condition).groups()
    least = int(margin) if margin else 0 if condition.endswith("tie") else 1
    return (lead if result == "Win" else -lead) >= least


def holds(words, game, turn, side):
    """Whether the rest of the game bore these words out."""
    result = "draw" if game.winner == "draw" else "win" if game.winner == side else "lose"
    is_rout, rest = "total" in game.honours, [one.phase for one in game.reveals[turn:]]
    claims = {
        "The attacks begin.": rest[:1] == [2],
        "The hill holds, with two attacks to go.": rest[:1] == [3],
        "You win the battle.": result == "win",
        "You lose the battle.": result == "lose",
        "The battle is a draw.": result == "draw",
        "You win the battle, barring a comeback.": result == "win" or is_rout,
        "You lose the battle, barring a comeback.": result == "lose" or is_rout,
        "You are still winning the battle.": rest and (result == "win" or is_rout),
        "You are still losing the battle, but fight on.": rest and (result == "lose" or is_rout),
        "The battle is a draw, barring a rout.": result == "draw" or is_rout,
        "You draw the battle at worst, barring a rout.": result != "lose" or is_rout,
        "You draw the battle at best, barring a rout.": result != "win" or is_rout,
        "You get a last chance to win the battle.": len(rest) == 1 and (result == "win") == is_rout,
        "They get a last chance to win the battle.": len(rest) == 1
        and (result == "lose") == is_rout,
    }
    return claims[words]


@pytest.mark.parametrize("side", SIDES)
def test_one_branch_fits_each_result_and_its_words_come_true(side):
    said = set()
    for game in BATTLES:
        for turn, reveal in enumerate(game.reveals, 1):
            lead = reveal.hand(side).total - reveal.hand(ENEMY[side]).total
            shown = rows("en", reveal.phase, reveal.honours_before, side)
            named = [row for row in shown if row.side != "neither" and applies(row.condition, lead)]
            (row,) = named or [row for row in shown if row.side == "neither"]
            assert holds(row.battle, game, turn, side), (row, reveal.phase)
            if reveal.honour:
                assert row.detail.endswith(say("en", "honour", honour=reveal.honour))
            else:
                assert row.detail in ("", say("en", "comes-next", phase=reveal.next))
            said.add(row.battle)
    assert len({game.honours for game in BATTLES}) == 11
    assert len(said) == 12


def test_a_goal_that_names_the_winner_or_the_one_way_out_is_true():
    for game in BATTLES:
        for reveal in game.reveals:
            words = goal("en", reveal.phase, reveal.honours_before, None)
            if "will win" in words:
                assert say("en", "side", side=game.winner) in words
            elif "Total Victory" in words:
                assert game.winner == reveal.honours_before.leader or "total" in game.honours
            else:
                assert reveal.phase <= 4
