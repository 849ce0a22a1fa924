"""A finished game's turning point in words. Every page that tells it uses these sentences."""

from typing import NamedTuple

from markupsafe import Markup

from app.decks.deck_set import DeckSet
from app.engine.cards import ENEMY, Cards, in_order
from app.engine.game import Reveal
from app.engine.phases import FIRST_PHASE, PHASES
from app.engine.view import View
from app.i18n.messages import Language, Names, translate, translate_html
from app.strategy.review.turning_point import Change, TurningPoint
from app.strategy.review.turning_point import turning_point as find_turning_point


class Ending(NamedTuple):
    """A finished game. Finding its turning point is slow, so that is left until it is shown."""

    view: View

    @property
    def turning_point(self) -> TurningPoint:
        return find_turning_point(self.view)


def moment_words(
    language: Language, end: View, turning_point: TurningPoint, names: Names
) -> Markup:
    """Which phase decided the battle."""
    reveal = turning_point.reveal
    if end.resigned:
        phase = reveal.next if reveal else FIRST_PHASE
        return translate_html(
            language, "turning-point-resigned", names.of(end.resigned), phase=phase
        )
    assert reveal is not None
    sentence = translate_html(
        language,
        f"turning-point-{turning_point.moment}",
        names.of(reveal.winner),
        phase=reveal.phase,
        own=reveal.hand(reveal.winner).total,
        other=reveal.hand(ENEMY[reveal.winner]).total,
    )
    return sentence if reveal.margin else sentence + " " + translate(language, "turning-point-tie")


def change_words(
    language: Language, deck_set: DeckSet, turning_point: TurningPoint, names: Names
) -> Markup:
    """What the loser of that phase could have done instead."""
    reveal, change = turning_point.reveal, turning_point.change
    if reveal is None or change is None:
        return Markup()
    side = ENEMY[reveal.winner]
    hand, enemy = reveal.hand(side), reveal.hand(reveal.winner).total
    total = change.line_up.force + hand.deploy_rules.bonus
    key, cards = _sentence_for(change, reveal)
    sentence = translate_html(
        language,
        key,
        names.of(side),
        moment=turning_point.moment,
        own=total,
        other=enemy,
        cards=_card_names(language, deck_set, cards),
        cost=change.line_up.cost,
        more=change.line_up.cost - hand.cost,
        stock=hand.deploy_rules.stock,
        priced="yes" if hand.deploy_rules.priced else "no",
    )
    if change.winner_as_dealt is not None:
        return (
            sentence
            + " "
            + _winners_draw(language, deck_set, reveal, change.winner_as_dealt, names)
        )
    if change.kind == "nothing" or total > enemy:
        return sentence
    # The totals alone would not show why they were enough.
    why = "change-margin" if turning_point.moment == "rout" else "turning-point-tie"
    return sentence + " " + translate(language, why, margin=reveal.margin_needed)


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


def _score(language: Language, reveal: Reveal) -> str:
    american, british = reveal.american.total, reveal.british.total
    return translate(language, "again-score", american=american, british=british)


def _winners_draw(
    language: Language, deck_set: DeckSet, reveal: Reveal, as_dealt: int, names: Names
) -> Markup:
    hand, who = reveal.hand(reveal.winner), names.of(reveal.winner)
    best = max((card for card in hand.line_up if card in hand.drawn), key=lambda card: card.force)
    card, priced = (
        _card_names(language, deck_set, (best,)),
        "yes" if hand.deploy_rules.priced else "no",
    )
    return translate_html(language, "change-drew", who, card=card, total=as_dealt, priced=priced)


def _sentence_for(change: Change, reveal: Reveal) -> tuple[str, Cards]:
    """The message, and the cards that it names."""
    played = reveal.hand(ENEMY[reveal.winner])
    if change.kind == "exchange":
        return "change-exchange" if change.out else "change-keep", change.out
    if change.kind == "line-up" and change.line_up.cost > played.cost:
        return "change-powder", ()
    unplayed = tuple(card for card in change.line_up.cards if card not in played.line_up)
    return f"change-{change.kind}", unplayed


def _card_names(language: Language, deck_set: DeckSet, cards: Cards) -> str:
    names = [
        f"{deck_set.faces[card.id].name_in(language)} ({card.force})" for card in in_order(cards)
    ]
    if len(names) < 2:
        return "".join(names)
    return translate(language, "and-last", first=", ".join(names[:-1]), last=names[-1])
