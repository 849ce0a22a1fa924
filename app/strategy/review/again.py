"""One choice of a finished game, made again against what the enemy really played."""

from typing import Literal, NamedTuple

from app.engine.cards import ENEMY, Cards, Side
from app.engine.game import Game, Hand, Move, Reveal, play
from app.engine.refused import Refused
from app.engine.view import view
from app.records.record import Record
from app.strategy.chances.judgement import JudgedExchange, JudgedLineUp, judge_exchange

from .choices import judge_deployment
from .phases import after_step, as_played, dealt


class Attempt(NamedTuple):
    turn: int
    side: Side
    step: Literal["exchange", "deploy"]
    ids: tuple[str, ...] | None  # None until the player has tried


class Again(NamedTuple):
    played: Reveal
    hand: Hand  # as it was when the choice was due
    would_be: Reveal | None = None
    in_general: JudgedExchange | JudgedLineUp | None = None
    broken_rule: Refused | None = None


def again(record: Record, attempt: Attempt) -> Again | None:
    """None if the game has no such phase. Nothing is stored."""
    end, side = view(record.replay(), None), attempt.side
    if attempt.turn > len(end.reveals):
        return None
    played, game = end.reveals[attempt.turn - 1], dealt(end, attempt.turn)
    if attempt.step == "deploy":
        game = after_step(game, side, "exchange", played.hand(side).set_aside)
    result = Again(played, game.army(side).hand)
    if attempt.ids is None:
        return result
    try:
        tried = play(game, Move(side, attempt.step, attempt.ids))
    except Refused as error:
        return result._replace(broken_rule=error)
    hand = tried.army(side).hand
    if attempt.step == "deploy":
        result = result._replace(in_general=judge_deployment(view(game, side), hand.line_up))
    else:
        result = result._replace(in_general=judge_exchange(view(game, side), hand.set_aside))
        tried = after_step(tried, side, "deploy", _for_the_same_powder(tried, side, played))
    return result._replace(would_be=as_played(tried, ENEMY[side], played).reveals[-1])


def _for_the_same_powder(game: Game, side: Side, played: Reveal) -> Cards:
    hand = game.army(side).hand
    return game.rules.strongest(hand.cards, hand.terms._replace(stock=played.hand(side).cost))
