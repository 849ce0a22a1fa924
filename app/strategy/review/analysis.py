"""The figures of `bunker-hill replay --analyse`. docs/reference.md says what each one means."""

from collections.abc import Iterator, Mapping
from typing import Any

from app.engine.cards import SIDES, Side, in_order
from app.engine.game import Game, Hand, Reveal
from app.engine.view import view_for
from app.strategy.chances import book_cache, judgement, odds
from app.strategy.chances.judgement import SOUND, Evaluator, Option, best_of
from app.strategy.chances.position import Chances, Position

from .replay import after_step, deals

Figures = dict[str, Any]


def analyse(game: Game) -> Iterator[tuple[Reveal, Mapping[Side, Figures]]]:
    """Each phase's figures. Under Powder with custom decks this takes seconds."""
    if game.rules.has_stock:
        book_cache.learn(game.decks, game.rules)  # or the built-in decks' book would stand in
    figures = _powder_figures if game.rules.has_stock else _classic_figures
    for dealt, reveal in deals(game.secret, view_for(game, None)):
        yield reveal, {side: figures(dealt, side, reveal.hand(side)) for side in SIDES}


def chances(game: Game) -> list[Chances]:
    """The chances at the start of each revealed phase. With custom decks this takes seconds."""
    book = book_cache.learn(game.decks, game.rules)
    return [book.chances[Position.before(reveal)] for reveal in game.reveals]


def _classic_figures(dealt: Game, side: Side, played: Hand) -> Figures:
    means = odds.means(view_for(dealt, side))
    return {"made": means[in_order(played.set_aside)], "best": max(means.values())}


def _powder_figures(dealt: Game, side: Side, played: Hand) -> Figures:
    view, exchanged = view_for(dealt, side), after_step(dealt, side, "exchange", played.set_aside)
    exchange = judgement.judge_exchange(view, played.set_aside)
    line_up = judgement.judge_line_up(view_for(exchanged, side), played.line_up)
    evaluator = Evaluator(view)
    options = evaluator.options(played.cards)
    losses = [judged.best.score - judged.made.score for judged in (exchange, line_up)]
    sound = [option for option in options if option.score >= best_of(options).score - SOUND]
    return {
        "chance": evaluator.opening_score,
        "exchange": {"made": exchange.made.score, "best": exchange.best.score},
        "made": _spend(line_up.made),
        "best": _spend(line_up.best),
        "mix": [_spend(option) for option in sound],
        "lost": sum(loss for loss in losses if loss > SOUND),
    }


def _spend(option: Option) -> Figures:
    return {"force": option.line_up.force, "cost": option.line_up.cost, "chance": option.score}
