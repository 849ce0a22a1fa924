"""Going back to a phase of a finished game, to play it again in the engine."""

from collections.abc import Iterator

from app.engine.cards import SIDES, Cards, Side
from app.engine.game import Action, Game, Move, Reveal, new_game, play
from app.engine.view import View


def after_step(game: Game, side: Side, step: Action, cards: Cards) -> Game:
    return play(game, Move(side, step, tuple(card.id for card in cards)))


def as_played(game: Game, side: Side, reveal: Reveal) -> Game:
    """The game once this side has made both of the moves that it really made."""
    hand = reveal.hand(side)
    game = after_step(game, side, "exchange", hand.set_aside)
    return after_step(game, side, "deploy", hand.line_up)


def deals(secret: str, end: View) -> Iterator[tuple[Game, Reveal]]:
    """Each phase that was revealed, with the game as its hands were dealt."""
    game = new_game(secret, end.decks, end.rules)
    for reveal in end.reveals:
        yield game, reveal
        for side in SIDES:
            game = as_played(game, side, reveal)


def dealt(end: View, turn: int) -> Game:
    assert end.secret is not None
    return next(game for game, _ in deals(end.secret, end) if game.turn == turn)
