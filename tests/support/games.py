"""Worked records, and random games on random decks."""

import json
import random
from functools import cache
from itertools import count, islice
from pathlib import Path

from app.decks.deck_set import DeckSet, Face
from app.decks.reader import builtin, read
from app.engine.cards import ENEMY, FOREIGN_TYPE, SIDES, TYPES, Card, card_id
from app.engine.game import Move, new_game, play
from app.engine.rules import best_line_up
from app.engine.view import view_for
from app.records.record import Record
from app.strategy import simulation
from app.strategy.by_rules import BY_RULES
from app.strategy.classic import POLICIES

_GAMES = Path(__file__).parents[1] / "games"
DECKS = _GAMES.with_name("decks")
LEGAL = sorted(_GAMES.glob("**/legal/*.json"))
ILLEGAL = sorted(_GAMES.glob("**/illegal/*.json"))


def worked(name):
    return json.loads(next(path for path in LEGAL if path.stem == name).read_text())


def random_deck_set(rng, sizes=(10, 11, 13, 17, 36, 200)):
    decks = {}
    for side in SIDES:
        types = rng.sample([t for t in TYPES if t != FOREIGN_TYPE[side]], rng.randint(1, 6))
        decks[side] = tuple(
            Card(card_id(side, place), rng.choice(types), rng.randint(1, 9))
            for place in range(1, rng.choice(sizes) + 1)
        )
    return DeckSet(decks, {c.id: Face(f"Card {c.id}") for deck in decks.values() for c in deck})


def deck_file(seed):
    """A file of fairly even decks, which differ for each seed."""
    rng, types = random.Random(seed), ("leader", "troop", "shoot", "blunder", "strategy")
    rows = [
        f"{side},Card {number},{rng.choice(types)},{rng.randint(1, 4)}"
        for side in SIDES
        for number in range(30)
    ]
    return "\n".join(["side,name,type,force", *rows]).encode()


def random_move(rng, game):
    side = rng.choice([side for side in SIDES if game.side_state(side).hand.step != "deployed"])
    hand = game.side_state(side).hand
    if rng.random() < 0.005:
        return Move(side, "resign")
    if hand.step == "exchange":
        cards = rng.sample(hand.cards, rng.randint(0, 3))
    else:
        cards = best_line_up(
            tuple(rng.sample(hand.cards, rng.choice([0, 5, 7, 7]))), hand.deploy_rules
        )
    return Move(side, hand.step, tuple(card.id for card in cards))


def random_game(seed, **options):
    """A pack, the moves of one game, and the game before the first move and after each."""
    rng = random.Random(seed)
    deck_set = random_deck_set(rng, **options)
    games, moves = [new_game(f"{rng.getrandbits(128):032x}", deck_set.decks)], []
    while not games[-1].over and len(moves) < 80:
        moves.append(random_move(rng, games[-1]))
        games.append(play(games[-1], moves[-1]))
    return deck_set, tuple(moves), games


@cache
def long_game():
    """A pack, and the record of a game of over 40 phases with it."""
    deck_set = read((DECKS / "endless.csv").read_bytes()).deck_set
    deals = count()
    while True:
        game, moves = new_game(f"{next(deals):032x}", deck_set.decks), []
        while not game.over and game.turn < 200:
            for side in SIDES * 2:
                moves.append(POLICIES["spares"].move(view_for(game, side), random.Random()))
                game = play(game, moves[-1])
        if game.over and game.turn > 40:
            return deck_set, Record(game.secret, deck_set.decks, tuple(moves))


def with_other_secrets(rng, game, viewer):
    """The same game for `viewer`, with all that is hidden from them dealt afresh."""
    armies = {}
    for side in SIDES:
        hand, piles, dealt = game.side_state(side)
        if side == viewer:
            piles = piles._replace(draw=tuple(rng.sample(piles.draw, len(piles.draw))))
            dealt = dealt._replace(draw=tuple(rng.sample(dealt.draw, len(dealt.draw))))
            armies[side] = game.side_state(side)._replace(piles=piles, dealt_piles=dealt)
            continue
        unseen = [card for card in game.decks[side] if card not in dealt.discards]
        rng.shuffle(unseen)
        dealt = dealt._replace(draw=tuple(unseen[7:]))
        fresh = hand._replace(
            step="exchange", cards=tuple(unseen[:7]), set_aside=(), drawn=(), line_up=()
        )
        side_state = game.side_state(side)._replace(hand=fresh, piles=dealt, dealt_piles=dealt)
        # The other side is reset too, so that nothing is revealed on the way.
        alone = game._replace(**dict.fromkeys(SIDES, side_state))
        if hand.step != "exchange":
            ids = [card.id for card in rng.sample(fresh.cards, rng.randint(0, 3))]
            alone = play(alone, Move(side, "exchange", tuple(ids)))
        if hand.step == "deployed":
            best = best_line_up(alone.side_state(side).hand.cards, hand.deploy_rules)
            alone = play(alone, Move(side, "deploy", tuple(card.id for card in best)))
        armies[side] = alone.side_state(side)
    return game._replace(**armies)


def score(rules, policy, enemy, games, seed=1):
    """A policy's, over so many games with sides alternated and a draw as a half."""
    known, points = BY_RULES[rules].policies, 0
    for side in SIDES:
        policies = {side: known[policy], ENEMY[side]: known[enemy]}
        played = simulation.games(builtin().decks, policies, seed, rules)
        winners = simulation.Tally.of(islice(played, games // 2)).winners
        points += winners[side] + winners["draw"] / 2
    return points / games
