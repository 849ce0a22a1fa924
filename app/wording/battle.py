"""The battle in words, for the table and for `bunker-hill replay`."""

from collections.abc import Iterator, Mapping

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.game import Reveal
from app.engine.phases import ATTACKS, PHASES, Honours
from app.engine.powder import tactic
from app.engine.view import View

from .language import Language, say

# A feint has worked if the enemy spent this much powder on it.
_DRAWN = 3


def verdict(language: Language, reveal: Reveal) -> str:
    """Who won a phase."""
    return say(language, "stalemate" if reveal.stalemate else "phase-won", side=reveal.winner)


def reason(language: Language, reveal: Reveal) -> str:
    """Why the phase went as it did: the margin, the tie rule, or the margin that was needed."""
    margin, needed = reveal.margin, reveal.margin_needed
    if needed:
        key = "reason-decisive" if margin >= needed else "reason-narrow"
    else:
        key = "reason-margin" if margin else "reason-tie"
    if not margin and needed and not reveal.stalemate:
        key = "reason-narrow-tie"
    return say(language, key, side=reveal.winner, margin=margin, needed=needed)


def tactic_of(reveal: Reveal, side: Side) -> str:
    hand, attacks = reveal.hand(side), side == PHASES[reveal.phase].attacker
    return tactic(hand.cost, hand.terms.stock or 0, attacks) if hand.terms.priced else ""


def withdrew(reveal: Reveal) -> bool:
    """Whether the British only feinted, and so went back down the hill in good order."""
    is_attack = reveal.phase in ATTACKS
    return is_attack and reveal.winner == AMERICAN and tactic_of(reveal, BRITISH) == "feint"


def feinter(reveal: Reveal) -> Side | None:
    """The side that spent nothing, drew enemy powder, and won the phase or attacks again."""
    if withdrew(reveal) and reveal.next in ATTACKS:
        side: Side = BRITISH
    elif reveal.margin_needed or tactic_of(reveal, reveal.winner) not in ("feint", "hold"):
        return None
    else:
        side = reveal.winner
    return side if reveal.hand(ENEMY[side]).cost >= _DRAWN else None


def stratagem(language: Language, reveal: Reveal) -> str:
    """The sentence about a feint or a failed storm, or "" if the phase had neither."""
    if side := feinter(reveal):
        key = f"{tactic_of(reveal, side)}-won" if side == reveal.winner else "feint-drew"
        return say(language, key, side=side, cost=reveal.hand(ENEMY[side]).cost)
    if withdrew(reveal):
        return say(language, "feint-only")
    loser = ENEMY[reveal.winner]
    if tactic_of(reveal, loser) in ("storm", "volley") and reveal.phase in ATTACKS:
        return say(language, "storm-wasted", side=loser, cost=reveal.hand(loser).cost)
    return ""


def ending_key(honours: Honours) -> str:
    return f"ending-{honours.american or 'none'}-{honours.british or 'none'}"


def tell(language: Language, view: View) -> Iterator[str]:
    for reveal in view.reveals:
        hands = {str(side): reveal.hand(side) for side in SIDES}
        name, winner = say(language, f"phase-{reveal.phase}"), reveal.winner
        totals = {side: hand.total for side, hand in hands.items()}
        sentences = [say(language, "replay-phase", number=reveal.phase, phase=name, **totals)]
        sentences += [verdict(language, reveal) + ".", reason(language, reveal)]
        if reveal.american.terms.priced:
            spent = {side: hand.cost for side, hand in hands.items()}
            sentences.append(say(language, "replay-spent", **spent))
        if reveal.honour:
            sentences.append(say(language, "honour-earned", side=winner, honour=reveal.honour))
        yield " ".join(sentences)
    yield ""
    for side in SIDES:
        honour = say(language, "honour", honour=getattr(view.honours, side))
        stars = say(language, "stars", side=side, count=view.honours.stars(side))
        yield f"{stars} ({honour})"
    if view.resigned:
        yield say(language, "resigned", side=view.resigned)
    elif view.over:
        yield say(language, f"{ending_key(view.honours)}-story")
    yield say(language, "battle-won", winner=view.winner) + "."


def modifier(language: Language, bonuses: Mapping[Side, int]) -> str:
    return " ".join(
        say(language, "modifier-bonus", side=s, bonus=n) for s, n in bonuses.items() if n
    )
