"""Games whose hands are put there by the test."""

from app.engine.cards import SIDES, Card, card_id
from app.engine.game import Move, new_game, play
from app.engine.rules import CLASSIC

SECRET = "0" * 32
_DECKS = {side: tuple(Card(card_id(side, n), "troop", 1) for n in range(1, 29)) for side in SIDES}


def ids(cards):
    return tuple(card.id for card in cards)


def holding(game, side, *cards):
    """The game with a side about to deploy, and holding just these cards, such as "shoot 3"."""
    held = [Card(f"X{n}", card.split()[0], int(card.split()[1])) for n, card in enumerate(cards)]
    side_state = game.side_state(side)
    hand = side_state.hand._replace(step="deploy", cards=tuple(held))
    return game._replace(**{side: side_state._replace(hand=hand)})


def deploy(game, side):
    return Move(side, "deploy", ids(game.side_state(side).hand.cards))


def fought(*margins, rules=CLASSIC):
    """A game after phases that the Americans led by these margins."""
    game = new_game(SECRET, _DECKS, rules)
    for margin in margins:
        for side, total in zip(SIDES, (20 + margin, 20), strict=True):
            side_state = game.side_state(side)
            first, *others = side_state.hand.cards
            cards = (first._replace(force=total - side_state.hand.deploy_rules.bonus), *others)
            hand = side_state.hand._replace(step="deploy", cards=cards)
            game = game._replace(**{side: side_state._replace(hand=hand)})
            game = play(game, Move(side, "deploy", (first.id,)))
    return game
