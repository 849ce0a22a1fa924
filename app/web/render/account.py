"""A finished game's account in words. Every page that tells it uses these sentences."""

from app.decks.pack import Pack
from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Cards, in_order
from app.engine.game import Reveal
from app.engine.phases import FIRST_PHASE, PHASES
from app.engine.view import View
from app.strategy.review.account import Account, Change
from app.wording.language import Language, say

_EXTRA_ATTACK = 9


def moment_words(language: Language, end: View, account: Account) -> str:
    reveal, sentences = account.reveal, []
    if end.resigned:
        phase = reveal.next if reveal else FIRST_PHASE
        sentences.append(say(language, "account-resigned", side=end.resigned, phase=phase))
    if reveal:
        key = "account-before" if end.resigned else f"account-{account.moment}"
        extra = [one.winner for one in end.reveals if one.phase == _EXTRA_ATTACK]
        sentences.append(
            say(
                language,
                key,
                side=reveal.winner,
                phase=reveal.phase,
                score=_score(language, reveal),
                extra=extra[-1] if extra else None,
            )
        )
        if not reveal.margin:
            sentences.append(say(language, "account-tie"))
    return " ".join(sentences)


def change_words(language: Language, pack: Pack, account: Account) -> str:
    reveal, change = account.reveal, account.change
    if reveal is None or change is None:
        return ""
    side = ENEMY[reveal.winner]
    hand, enemy = reveal.hand(side), reveal.hand(reveal.winner).total
    total = change.line_up.force + hand.terms.bonus
    key, cards = _sentence_for(change, reveal)
    sentence = say(
        language,
        key,
        side=side,
        moment=account.moment,
        score=_score(language, reveal, **{side: total}),
        cards=_names(language, pack, cards),
        cost=change.line_up.cost,
        more=change.line_up.cost - hand.cost,
        stock=hand.terms.stock,
        priced="yes" if hand.terms.priced else "no",
    )
    if change.winner_as_dealt is not None:
        return f"{sentence} {_winners_draw(language, pack, reveal, change.winner_as_dealt)}"
    if change.kind == "nothing" or total > enemy:
        return sentence
    # The totals alone would not show why they were enough.
    why = "change-margin" if account.moment == "rout" else "account-tie"
    return f"{sentence} {say(language, why, margin=reveal.margin_needed)}"


def would_be_words(language: Language, would_be: Reveal, played: Reveal) -> str:
    """How a phase would have gone, with another choice, and how it did go."""
    result = "neither" if would_be.stalemate else "won"
    if PHASES[would_be.phase].branch(would_be.winner).honour == "total":
        result = "rout" if would_be.honour else "no-rout"
    elif not would_be.margin and not would_be.stalemate:
        result = "tie"
    return say(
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
    return say(language, "account-score", american=totals[AMERICAN], british=totals[BRITISH])


def _winners_draw(language: Language, pack: Pack, reveal: Reveal, as_dealt: int) -> str:
    hand = reveal.hand(reveal.winner)
    best = max((card for card in hand.line_up if card in hand.drawn), key=lambda card: card.force)
    card, priced = _names(language, pack, (best,)), "yes" if hand.terms.priced else "no"
    return say(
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


def _names(language: Language, pack: Pack, cards: Cards) -> str:
    names = [f"{pack.faces[one.id].name_in(language)} ({one.force})" for one in in_order(cards)]
    if len(names) < 2:
        return "".join(names)
    return say(language, "and-last", first=", ".join(names[:-1]), last=names[-1])
