"""Whatever the table says of a result is what then happens."""

import random
import re

import pytest

from app.decks.reader import builtin
from app.engine.cards import ENEMY, SIDES
from app.engine.game import Move, new_game, play
from app.engine.rule_sets import RULE_SETS
from app.i18n.battle import effect, goal, stake_rows
from app.i18n.messages import translate
from tests.support.games import random_deck_set


def random_battle(seed):
    """With small line-ups, so that ties and every margin are common."""
    rng = random.Random(seed)
    deck_set = random_deck_set(rng) if seed % 2 else builtin()
    rules = rng.choice(list(RULE_SETS.values()))
    game = new_game(f"{rng.getrandbits(128):032x}", deck_set.decks, rules)
    while not game.over and game.turn < 40:
        for side in SIDES:
            game = play(game, Move(side, "exchange"))
            hand = game.side_state(side).hand
            cards = rules.strongest(hand.cards[: rng.choice([1, 2, 3, 7])], hand.deploy_rules)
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
    rest, is_rout = game.reveals[turn:], "total" in game.honours
    if sure := re.fullmatch(r"You are sure to (win|lose)\. Next: (.+)", words):
        return sure.groups() == (result, translate("en", f"phase-{rest[0].phase}"))
    if following := re.fullmatch(r"Next: ([^,]+)(?:, (your|their) chance of a rout)?", words):
        rout_side = {6: "british", 7: "american"}.get(rest[0].phase)
        whose = rout_side and ("your" if rout_side == side else "their")
        return following.groups() == (translate("en", f"phase-{rest[0].phase}"), whose)
    claims = {
        "You win the battle": result == "win" and not is_rout,
        "You lose the battle": result == "lose" and not is_rout,
        "The battle is a draw": result == "draw",
        "A rout: you win the battle": result == "win" and is_rout,
        "A rout: you lose the battle": result == "lose" and is_rout,
        "A rout ends the battle": is_rout,
        "The battle ends": not is_rout,
    }
    return claims[words] and not rest


def stars_by_the_rules(reveals):
    """As the rules page tells it, with no use of the honours."""
    stars = dict.fromkeys(SIDES, 0)
    for reveal in reveals:
        if reveal.winner == "american" and reveal.phase in (2, 3, 4):
            stars["american"] += 1
        if reveal.winner == "british" and reveal.phase in (1, 2, 3, 4, 9):
            stars["british"] = 2
        if (reveal.phase, reveal.winner) in (
            (6, "british"),
            (7, "american"),
        ) and reveal.margin >= 4:
            stars[reveal.winner] = 4
    return stars


@pytest.mark.parametrize("side", SIDES)
def test_one_branch_fits_each_result_and_its_stars_and_words_come_true(side):
    said = set()
    for game in BATTLES:
        for turn, reveal in enumerate(game.reveals, 1):
            lead = reveal.hand(side).total - reveal.hand(ENEMY[side]).total
            shown = stake_rows("en", reveal.phase, reveal.honours_before, side)
            named = [row for row in shown if row.side != "neither" and applies(row.condition, lead)]
            (row,) = named or [row for row in shown if row.side == "neither"]
            assert holds(row.effect, game, turn, side), (row, reveal.phase)
            assert holds(effect("en", reveal.next, reveal.honours_after, side), game, turn, side)
            stars = {army: row.honours.stars(army) for army in SIDES}
            assert stars == stars_by_the_rules(game.reveals[:turn])
            assert not (row.condition.startswith("Win") and "lose" in row.effect)
            said.add(row.effect)
        most = [army for army in SIDES if stars[army] > stars[ENEMY[army]]]
        assert [game.winner] == (most or ["draw"])
    assert len({game.honours for game in BATTLES}) == 11
    assert len(said) == 18


def test_what_a_side_is_said_to_need_is_what_it_then_takes():
    said = set()
    for game in BATTLES:
        for turn, reveal in enumerate(game.reveals):
            words = goal("en", reveal.phase, reveal.honours_before, None)
            before, rest = stars_by_the_rules(game.reveals[:turn]), game.reveals[turn:]
            after = stars_by_the_rules(game.reveals[: turn + 1])
            named = next(
                (army for army in SIDES if translate("en", "side", side=army) in words), None
            )
            wins = [later.winner == game.winner and later.margin >= 4 for later in rest]
            if "sure to win" in words:
                assert game.winner == named
                assert ("add a star" if before[named] == 3 else "add two stars") in words
            elif "the hill would" in words and reveal.winner == "british":
                assert after["british"] - after["american"] == (1 if "ahead" in words else 0)
            elif "a rout" in words:
                assert before[named or "british"] <= before[ENEMY[named or "british"]]
                has_won = game.winner == named if named else game.winner != "draw"
                assert not has_won or ("total" in game.honours and all(wins[-2:]))
            said.add(words)
    assert len(said) == 14
