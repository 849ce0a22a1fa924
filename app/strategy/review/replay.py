"""Going back to a phase of a finished game, to try one of its choices again."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from app.engine.cards import ENEMY, SIDES, Cards, Side
from app.engine.errors import Refused
from app.engine.game import Action, Game, Move, Reveal, new_game, play
from app.engine.view import View, view_for
from app.records.record import Record
from app.strategy.chances import judgement
from app.strategy.chances.judgement import JudgedExchange, JudgedLineUp


def after_step(game: Game, side: Side, step: Action, cards: Cards) -> Game:
    """The game after a side exchanges or deploys these cards."""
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
    """A finished game, rewound to just after the deal of this turn. `end` is its final view."""
    assert end.secret is not None
    return next(game for game, _ in deals(end.secret, end) if game.turn == turn)


class Attempt(NamedTuple):
    """A request to "Try again": which choice, and the cards to try in place of the real ones."""

    turn: int
    side: Side
    step: Literal["exchange", "deploy"]
    ids: tuple[str, ...] | None  # None until the player has tried


class Again(NamedTuple):
    """What the "Try again" page shows."""

    played: Reveal
    view: View  # What the side knew when the choice was due.
    would_be: Reveal | None = None  # the attempt against the enemy's real line-up
    in_general: JudgedExchange | JudgedLineUp | None = None  # its grade, without hindsight
    broken_rule: Refused | None = None


def again(record: Record, attempt: Attempt) -> Again | None:
    """Replay one choice with other cards, storing nothing. None if the game has no such phase."""
    end, side = view_for(record.replay(), None), attempt.side
    if attempt.turn > len(end.reveals):
        return None
    played, game = end.reveals[attempt.turn - 1], dealt(end, attempt.turn)
    if attempt.step == "deploy":
        game = after_step(game, side, "exchange", played.hand(side).set_aside)
    result = Again(played, view_for(game, side))
    if attempt.ids is None:
        return result
    try:
        tried = play(game, Move(side, attempt.step, attempt.ids))
    except Refused as error:
        return result._replace(broken_rule=error)
    hand = tried.side_state(side).hand
    judged: JudgedExchange | JudgedLineUp
    if attempt.step == "deploy":
        judged = judgement.judge_deployment(view_for(game, side), hand.line_up)
    else:
        judged = judgement.judge_exchange(view_for(game, side), hand.set_aside)
        same_powder = hand.deploy_rules._replace(stock=played.hand(side).cost)
        tried = after_step(tried, side, "deploy", game.rules.strongest(hand.cards, same_powder))
    would_be = as_played(tried, ENEMY[side], played).reveals[-1]
    return result._replace(would_be=would_be, in_general=judged)
