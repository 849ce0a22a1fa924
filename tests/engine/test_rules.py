"""The classic rules, one test for each, on decks whose every hand is known."""

import pytest

from app.engine.cards import SIDES, force_of
from app.engine.errors import Refused
from app.engine.game import Move, new_game, play
from app.engine.phases import FIRST_PHASE, Honours, certain_winner, endings
from app.engine.rules import CLASSIC, Rules
from app.engine.shuffle import commitment, shuffled
from app.engine.view import view_for
from tests.support.stacked import SECRET, deploy, fought, holding, ids

A, B = SIDES
# Margins, in the Americans' favour, that lead to each phase.
TO_PHASE = {
    1: [],
    2: [1],
    3: [1, 1],
    4: [1, 1, 1],
    5: [1, 1, 1, -1],
    6: [1, 1, 1, -1, -4],
    7: [1, 1, 1, -1, 4],
    8: [1, 1, 1, 1],
    9: [1, 1, 1, 1, -1],
    10: [1, 1, 1, 1, 1],
}


def broken_rule(game, *moves):
    *legal, last = moves
    for move in legal:
        game = play(game, move)
    with pytest.raises(Refused) as caught:
        play(game, last)
    return caught.value.code


def exchange(game, side, count):
    return Move(side, "exchange", ids(game.side_state(side).hand.cards[:count]))


def test_each_side_draws_seven_cards():
    assert [len(fought().side_state(side).hand.cards) for side in SIDES] == [7, 7]


@pytest.mark.parametrize("count", range(4))
def test_up_to_three_cards_are_exchanged_for_as_many(count):
    game = fought()
    before, hand = game.american, play(game, exchange(game, A, count)).american.hand
    assert hand.set_aside == before.hand.cards[:count]
    assert hand.cards == before.hand.cards[count:] + before.piles.draw[:count]


def test_four_cards_cannot_be_exchanged():
    assert broken_rule(fought(), exchange(fought(), A, 4)) == "exchange-too-many"


def test_a_side_exchanges_once():
    assert broken_rule(fought(), *[Move(A, "exchange")] * 2) == "already-exchanged"


def test_the_exchange_comes_before_deploying():
    assert broken_rule(fought(), Move(A, "deploy")) == "exchange-first"


def test_a_side_deploys_once():
    assert (
        broken_rule(fought(), Move(A, "exchange"), *[Move(A, "deploy")] * 2) == "already-deployed"
    )


def test_only_cards_in_the_hand_are_played():
    game = fought()
    for card in (game.british.hand.cards[0], game.american.piles.draw[0]):
        assert broken_rule(game, Move(A, "exchange", (card.id,))) == "not-in-hand"


def test_a_card_set_aside_cannot_be_deployed():
    first = exchange(fought(), A, 1)
    assert broken_rule(fought(), first, first._replace(action="deploy")) == "not-in-hand"


def test_a_card_is_played_once():
    twice = exchange(fought(), A, 1).cards * 2
    assert broken_rule(fought(), Move(A, "exchange", twice)) == "same-card-twice"


@pytest.mark.parametrize(("phase", "side"), [(1, A), (2, A), (2, B)])
def test_a_line_up_has_at_most_one_card_of_each_type(phase, side):
    game = holding(fought(*TO_PHASE[phase]), side, "shoot 2", "shoot 3")
    assert broken_rule(game, deploy(game, side)) == "one-of-each-type"


def test_a_line_up_may_be_empty():
    game = holding(fought(), A)
    assert play(game, deploy(game, A)).american.hand.total == 5


def test_the_total_is_the_force_and_the_bonus_and_a_blunder_adds_to_it():
    game = holding(fought(1), A, "leader 4", "blunder 2")
    assert play(game, deploy(game, A)).american.hand.total == 4 + 2 + 3


def test_neither_side_waits_for_the_other_before_the_reveal():
    game = play(play(fought(), Move(B, "exchange")), Move(B, "deploy"))
    assert (game.american.hand.step, game.british.hand.step, game.reveals) == (
        "exchange",
        "deployed",
        (),
    )


@pytest.mark.parametrize("phase", TO_PHASE)
def test_the_higher_total_wins_and_the_american_wins_a_tie(phase):
    winners = [fought(*TO_PHASE[phase], margin).reveals[-1].winner for margin in (1, 0, -1)]
    assert winners == [A, A, B]


def test_all_cards_of_a_phase_are_discarded_and_no_hand_is_kept():
    game = fought()
    game = play(game, exchange(game, A, 3))
    hand = game.american.hand
    for move in (Move(A, "deploy"), Move(B, "exchange"), Move(B, "deploy")):
        game = play(game, move)
    assert set(game.american.piles.discards) == {*hand.cards, *hand.set_aside}
    assert set(game.american.hand.cards).isdisjoint(game.american.piles.discards)


def test_in_the_bombardment_the_british_play_no_attack():
    game = holding(fought(), B, "attack 4")
    assert broken_rule(game, deploy(game, B)) == "barred-type"


def test_in_the_bombardment_the_british_play_any_number_of_shoot_and_of_nothing_else():
    game = holding(fought(), B, "shoot 1", "shoot 2", "shoot 4")
    assert force_of(play(game, deploy(game, B)).british.hand.line_up) == 7
    game = holding(fought(), B, "troop 1", "troop 2")
    assert broken_rule(game, deploy(game, B)) == "one-of-each-type"


def test_the_american_adds_five_then_three_then_one():
    bonuses = [fought(*margins).american.hand.deploy_rules.bonus for margins in TO_PHASE.values()]
    assert bonuses == [5, 3, 1, 0, 0, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("margins", "bonus"), [([1, -1], 3), ([1, 1, -1], 1), (TO_PHASE[5], 0), ([*TO_PHASE[9], -1], 0)]
)
def test_in_phases_5_and_6_the_british_add_more_the_sooner_they_took_the_hill(margins, bonus):
    games = fought(*margins), fought(*margins, -4), fought(*margins, 4)
    assert [(game.phase, game.british.hand.deploy_rules.bonus) for game in games] == [
        (5, bonus),
        (6, bonus),
        (7, 0),
    ]


BRANCHES = {
    "a failed bombardment leads to the first attack": (1, 1, None, 2),
    "a bombardment that succeeds ends the battle": (1, -1, "strategic", None),
    "one attack repelled is a minor moral victory": (2, 1, "minor_moral", 3),
    "the first attack takes the hill": (2, -1, "strategic", 5),
    "two attacks repelled are a moral victory": (3, 1, "moral", 4),
    "the second attack takes the hill": (3, -1, "strategic", 5),
    "three attacks repelled are a major moral victory": (4, 1, "major_moral", 8),
    "the third attack takes the hill": (4, -1, "strategic", 5),
    "the americans counterattack after winning by 4": (5, 4, None, 7),
    "an american margin of 3 stops the fighting": (5, 3, None, None),
    "a british margin of 3 stops the fighting": (5, -3, None, None),
    "the british pursue after winning by 4": (5, -4, None, 6),
    "a pursuit won by 4 is a total victory": (6, -4, "total", None),
    "from a pursuit won by 3 the americans get away": (6, -3, None, None),
    "a pursuit lost ends the battle": (6, 4, None, None),
    "a counterattack won by 4 is a total victory": (7, 4, "total", None),
    "a counterattack won by 3 ends the battle": (7, 3, None, None),
    "a counterattack lost ends the battle": (7, -4, None, None),
    "the british withdraw if they lose the decision": (8, 1, "strategic", 10),
    "the british regroup if they win the decision": (8, -1, None, 9),
    "an extra attack repelled leads back to the decision": (9, 1, None, 8),
    "an extra attack takes the hill": (9, -1, "strategic", 5),
    "the americans follow a withdrawal if they win": (10, 1, None, 7),
    "the americans stay on the hill if they lose": (10, -1, None, None),
}


@pytest.mark.parametrize("rule", BRANCHES)
def test_what_follows_a_phase(rule):
    phase, margin, honour, following = BRANCHES[rule]
    game = fought(*TO_PHASE[phase], margin)
    assert (game.reveals[-1].phase, game.reveals[-1].honour, game.phase) == (
        phase,
        honour,
        following,
    )


def test_in_phase_5_alone_neither_side_prevails_under_a_margin_of_4():
    prevailed = [fought(*TO_PHASE[5], margin).reveals[-1].prevailed for margin in (4, 3, -3, -4)]
    assert prevailed == [A, "neither", "neither", B]
    assert fought(*TO_PHASE[6], -1).reveals[-1].prevailed == B


def test_phases_8_and_9_alternate_without_limit():
    assert fought(*TO_PHASE[8], *[-1, 1] * 60).phase == 8


@pytest.mark.parametrize(
    ("repelled", "winner"), [([], B), ([1], B), ([1, 1], "draw"), ([1, 1, 1, -1], A)]
)
def test_both_sides_keep_their_honours_the_higher_level_wins_and_equals_draw(repelled, winner):
    game = fought(1, *repelled, -1, 0)
    assert (game.honours.british, game.winner) == ("strategic", winner)


def test_a_total_victory_beats_any_other():
    assert fought(1, -1, 4, 4).winner == A
    assert fought(*TO_PHASE[9], -1, -4, -4).winner == B


def test_there_are_eleven_endings():
    moral = (None, "minor_moral", "moral", "major_moral")
    assert endings(FIRST_PHASE, Honours()) == {
        *((american, british) for american in moral for british in ("strategic", "total")),
        ("total", "strategic"),
        ("strategic", None),
        ("total", None),
    }


@pytest.mark.parametrize(
    ("margins", "winner"),
    [
        *((TO_PHASE[phase], None) for phase in range(1, 10)),
        (TO_PHASE[10], A),
        ([*TO_PHASE[10], 1], A),
        ([1, -1], None),
        ([1, -1, -4], B),
        ([1, 1, -1, -4], B),
        ([1, 1, -1, 4], None),
        ([*TO_PHASE[9], -1, -4], None),
        ([*TO_PHASE[9], -1, 4], A),
    ],
)
def test_the_winner_is_certain_only_when_every_ending_left_gives_the_same(margins, winner):
    game = fought(*margins)
    assert certain_winner(game.phase, game.honours) == view_for(game, None).certain_winner == winner


def test_a_side_that_resigns_loses_whatever_its_honour():
    assert play(fought(*TO_PHASE[10]), Move(A, "resign")).winner == B


def test_nothing_is_played_after_the_end():
    assert broken_rule(fought(-1), Move(A, "resign")) == "game-over"


def test_the_discards_are_shuffled_only_when_a_card_is_needed_and_none_is_left():
    game = fought(1, 1, 1)  # 28 cards have been drawn: the whole deck
    piles = game.american.piles
    assert (len(piles.draw), len(piles.discards), piles.shuffles) == (0, 21, 1)
    drawn = play(game, exchange(game, A, 3)).american.hand.drawn
    assert drawn == shuffled(piles.discards, SECRET, A, 1)[:3]


def test_until_the_reveal_a_side_learns_only_the_others_step():
    game = fought()
    seen = {view_for(play(game, exchange(game, A, count)), B).american for count in range(4)}
    assert seen == {view_for(game, B).american._replace(step="deploy")}


def test_the_commitment_is_shown_from_the_first_deal_and_the_secret_at_the_end():
    views = view_for(fought(), A), view_for(fought(-1), A)
    assert [(view.commitment, view.secret) for view in views] == [
        (commitment(SECRET), None),
        (commitment(SECRET), SECRET),
    ]


def test_a_game_is_classic_unless_it_is_given_other_rules():
    class Lawless(Rules):
        def check(self, line_up, deploy_rules):
            pass

    decks, rules = fought().decks, Lawless("lawless")
    assert new_game(SECRET, decks).rules == CLASSIC
    game = holding(new_game(SECRET, decks, rules), B, "attack 4")
    assert view_for(play(game, deploy(game, B)), None).rules == rules
