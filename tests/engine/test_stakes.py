"""Whatever the table says of a result is what then happens."""

import random
import re

import pytest

from app.decks.reader import builtin
from app.engine.cards import ENEMY, SIDES
from app.engine.game import Move, new_game, play
from app.engine.rule_sets import RULE_SETS
from app.i18n.battle import goal, next_phase, stake_rows, verdict
from app.i18n.messages import LANGUAGES, Names, Who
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


def names_for(side):
    return Names(**{side: Who("you"), ENEMY[side]: Who("named", "Thomas")})


def applies(condition, lead):
    """Whether a condition, read as a player would read it, covers this lead over the enemy."""
    pattern = r"(Win|Lose)( or tie)? the phase(?: by (\d) or more)?"
    result, tie, margin = re.fullmatch(pattern, condition).groups()
    least = int(margin) if margin else 0 if tie else 1
    return (lead if result == "Win" else -lead) >= least


# What a side is said to do next: which side that must be, and the phases that it can mean.
DOINGS = {
    "must attack": ("british", [2]),
    "attacks? again": ("british", [3, 4]),
    "takes? the hill": ("british", [5]),
    "falls? back, fighting": ("american", [5]),
    "gives? chase": ("british", [6]),
    "counterattacks?": ("american", [7]),
    "tr(y|ies) to regroup": ("british", [8]),
    "attacks? once more": ("british", [9]),
    "runs? for the boats": ("british", [10]),
}


def holds(sentence, game, turn, side):
    """Whether the rest of the game bore these words out."""
    words, rest, is_rout = sentence.striptags(), game.reveals[turn:], "total" in game.honours
    subject, _, doing = words.partition(" ")
    is_winner = game.winner == (side if subject == "You" else ENEMY[side])
    if re.fullmatch("wins? the battle, and gives? chase", doing):
        return is_winner and game.winner == "british" and rest[0].phase == 6
    if re.fullmatch("ends? it with a rout|still wins? the battle", doing):
        return is_winner and is_rout == ("rout" in doing) and not rest
    for pattern, (army, phases) in DOINGS.items():
        if re.fullmatch(pattern, doing):
            return subject == ("You" if army == side else "Thomas") and rest[0].phase in phases
    claims = {
        "You win the battle": game.winner == side,
        "Thomas wins the battle": game.winner == ENEMY[side],
        "The battle is a draw": game.winner == "draw",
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
            shown = stake_rows("en", reveal.phase, reveal.honours_before, names_for(side))
            named = [row for row in shown if row.side != "neither" and applies(row.condition, lead)]
            (row,) = named or [row for row in shown if row.side == "neither"]
            assert holds(row.effect, game, turn, side), (row, reveal.phase)
            if reveal.next:
                assert holds(next_phase("en", reveal.next, names_for(side)), game, turn, side)
            stars = {army: row.honours.stars(army) for army in SIDES}
            assert stars == stars_by_the_rules(game.reveals[:turn])
            assert not (row.condition.startswith("Win") and "</bdi> wins the battle" in row.effect)
            said.add(row.effect)
        most = [army for army in SIDES if stars[army] > stars[ENEMY[army]]]
        assert [game.winner] == (most or ["draw"])
    assert len({game.honours for game in BATTLES}) == 11
    assert len(said) == 16


@pytest.mark.parametrize("side", SIDES)
def test_whoever_is_said_to_be_sure_to_win_does(side):
    said = set()
    for game in BATTLES:
        for reveal in game.reveals:
            words = goal("en", reveal.phase, reveal.honours_before, names_for(side)).striptags()
            if "sure to win" in words:
                assert game.winner == (side if words.startswith("You") else ENEMY[side])
            said.add(words)
    assert len(said) == 3


@pytest.mark.parametrize("side", SIDES)
def test_a_verdict_names_the_side_that_got_its_way_and_the_true_margin(side):
    for reveal in {reveal for game in BATTLES[:400] for reveal in game.reveals}:
        words, is_short = (
            verdict("en", reveal, names_for(side)),
            reveal.margin < reveal.margin_needed,
        )
        ending = f", by {reveal.margin}" if reveal.margin else ", on a tie"
        assert words.endswith("nobody leads by 4 points" if is_short else ending)
        if not reveal.stalemate:
            assert words.startswith("You") == ((reveal.winner == side) != is_short)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", ["you", "friend", "easy", "seat-1", "british"])
def test_every_sentence_of_a_phase_exists_for_every_kind_of_player(language, kind):
    names = Names(Who(kind), Who(kind))
    for reveal in (reveal for game in BATTLES[:200] for reveal in game.reveals):
        rows = stake_rows(language, reveal.phase, reveal.honours_before, names)
        said = [verdict(language, reveal, names), *(row.effect for row in rows)]
        assert all(sentence[0].isupper() for sentence in said)
