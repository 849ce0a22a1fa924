"""A finished game's turning point in words. Every page that tells it uses these sentences."""

from typing import NamedTuple

from app.decks.deck_set import DeckSet
from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Cards, in_order
from app.engine.game import Reveal
from app.engine.phases import FIRST_PHASE, PHASES
from app.engine.view import View
from app.i18n.messages import Language, translate
from app.strategy.review.turning_point import Change, TurningPoint
from app.strategy.review.turning_point import turning_point as find_turning_point

_EXTRA_ATTACK = 9


class Ending(NamedTuple):
    """A finished game. Finding its turning point is slow, so that is left until it is shown."""

    view: View

    @property
    def turning_point(self) -> TurningPoint:
        return find_turning_point(self.view)


def moment_words(language: Language, end: View, turning_point: TurningPoint) -> str:
    """Which phase decided the battle."""
    reveal, sentences = turning_point.reveal, []
    if end.resigned:
        phase = reveal.next if reveal else FIRST_PHASE
        sentences.append(
            translate(language, "turning-point-resigned", side=end.resigned, phase=phase)
        )
    if reveal:
        key = "turning-point-before" if end.resigned else f"turning-point-{turning_point.moment}"
        extra = [past.winner for past in end.reveals if past.phase == _EXTRA_ATTACK]
        sentences.append(
            translate(
                language,
                key,
                side=reveal.winner,
                phase=reveal.phase,
                score=_score(language, reveal),
                extra=extra[-1] if extra else None,
            )
        )
        if not reveal.margin:
            sentences.append(translate(language, "turning-point-tie"))
    return " ".join(sentences)


def change_words(language: Language, deck_set: DeckSet, turning_point: TurningPoint) -> str:
    """What the loser of that phase could have done instead."""
    reveal, change = turning_point.reveal, turning_point.change
    if reveal is None or change is None:
        return ""
    side = ENEMY[reveal.winner]
    hand, enemy = reveal.hand(side), reveal.hand(reveal.winner).total
    total = change.line_up.force + hand.deploy_rules.bonus
    key, cards = _sentence_for(change, reveal)
    sentence = translate(
        language,
        key,
        side=side,
        moment=turning_point.moment,
        score=_score(language, reveal, **{side: total}),
        cards=_names(language, deck_set, cards),
        cost=change.line_up.cost,
        more=change.line_up.cost - hand.cost,
        stock=hand.deploy_rules.stock,
        priced="yes" if hand.deploy_rules.priced else "no",
    )
    if change.winner_as_dealt is not None:
        return f"{sentence} {_winners_draw(language, deck_set, reveal, change.winner_as_dealt)}"
    if change.kind == "nothing" or total > enemy:
        return sentence
    # The totals alone would not show why they were enough.
    why = "change-margin" if turning_point.moment == "rout" else "turning-point-tie"
    return f"{sentence} {translate(language, why, margin=reveal.margin_needed)}"


def would_be_words(language: Language, would_be: Reveal, played: Reveal) -> str:
    """How a phase would have gone, with another choice, and how it did go."""
    result = "neither" if would_be.stalemate else "won"
    if PHASES[would_be.phase].branch(would_be.winner).honour == "total":
        result = "rout" if would_be.honour else "no-rout"
    elif not would_be.margin and not would_be.stalemate:
        result = "tie"
    return translate(
        language,
        "again-would",
        result=result,
        side=would_be.winner,
        margin=would_be.margin_needed,
        score=_score(language, would_be),
        was=_score(language, played),
    )


def _score(language: Language, reveal: Reveal, **changed: int) -> str:
    totals = {side: changed.get(side, reveal.hand(side).total) for side in SIDES}
    return translate(
        language, "turning-point-score", american=totals[AMERICAN], british=totals[BRITISH]
    )


def _winners_draw(language: Language, deck_set: DeckSet, reveal: Reveal, as_dealt: int) -> str:
    hand = reveal.hand(reveal.winner)
    best = max((card for card in hand.line_up if card in hand.drawn), key=lambda card: card.force)
    card, priced = _names(language, deck_set, (best,)), "yes" if hand.deploy_rules.priced else "no"
    return translate(
        language, "change-drew", side=reveal.winner, card=card, total=as_dealt, priced=priced
    )


def _sentence_for(change: Change, reveal: Reveal) -> tuple[str, Cards]:
    """The message, and the cards that it names."""
    played = reveal.hand(ENEMY[reveal.winner])
    if change.kind == "exchange":
        return "change-exchange" if change.out else "change-keep", change.out
    if change.kind == "line-up" and change.line_up.cost > played.cost:
        return "change-powder", ()
    unplayed = tuple(card for card in change.line_up.cards if card not in played.line_up)
    return f"change-{change.kind}", unplayed


def _names(language: Language, deck_set: DeckSet, cards: Cards) -> str:
    names = [
        f"{deck_set.faces[card.id].name_in(language)} ({card.force})" for card in in_order(cards)
    ]
    if len(names) < 2:
        return "".join(names)
    return translate(language, "and-last", first=", ".join(names[:-1]), last=names[-1])
