"""A battle in words: what is at stake in a phase, how it went, and how the battle ended."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.engine import phases, powder
from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.game import Reveal
from app.engine.phases import ATTACKS, FIRST_PHASE, LEVELS, PHASES, Honours, Stake, certain_winner
from app.engine.view import View

from .messages import Language, translate

# A feint has worked if the enemy spent this much powder on it.
_DRAWN = 3


def verdict(language: Language, reveal: Reveal) -> str:
    """Who won a phase."""
    return translate(language, "stalemate" if reveal.stalemate else "phase-won", side=reveal.winner)


def reason(language: Language, reveal: Reveal) -> str:
    """Why the phase went as it did: the margin, the tie rule, or the margin that was needed."""
    margin, needed = reveal.margin, reveal.margin_needed
    if needed:
        key = "reason-decisive" if margin >= needed else "reason-narrow"
    else:
        key = "reason-margin" if margin else "reason-tie"
    if not margin and needed and not reveal.stalemate:
        key = "reason-narrow-tie"
    return translate(language, key, side=reveal.winner, margin=margin, needed=needed)


def tactic_of(reveal: Reveal, side: Side) -> str:
    hand, attacks = reveal.hand(side), side == PHASES[reveal.phase].attacker
    stock = hand.deploy_rules.stock or 0
    return powder.tactic(hand.cost, stock, attacks) if hand.deploy_rules.priced else ""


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
        return translate(language, key, side=side, cost=reveal.hand(ENEMY[side]).cost)
    if withdrew(reveal):
        return translate(language, "feint-only")
    loser = ENEMY[reveal.winner]
    if tactic_of(reveal, loser) in ("storm", "volley") and reveal.phase in ATTACKS:
        return translate(language, "storm-wasted", side=loser, cost=reveal.hand(loser).cost)
    return ""


def ending_key(honours: Honours) -> str:
    return f"ending-{honours.american or 'none'}-{honours.british or 'none'}"


def tell(language: Language, view: View) -> Iterator[str]:
    for reveal in view.reveals:
        hands = {str(side): reveal.hand(side) for side in SIDES}
        name, winner = translate(language, f"phase-{reveal.phase}"), reveal.winner
        totals = {side: hand.total for side, hand in hands.items()}
        sentences = [translate(language, "replay-phase", number=reveal.phase, phase=name, **totals)]
        sentences += [verdict(language, reveal) + ".", reason(language, reveal)]
        if reveal.american.deploy_rules.priced:
            spent = {side: hand.cost for side, hand in hands.items()}
            sentences.append(translate(language, "replay-spent", **spent))
        if earned := reveal.honour:
            sentences.append(translate(language, "honour-earned", side=winner, honour=earned))
        yield " ".join(sentences)
    yield ""
    for side in SIDES:
        honour = translate(language, "honour", honour=getattr(view.honours, side))
        stars = translate(language, "stars", side=side, count=view.honours.stars(side))
        yield f"{stars} ({honour})"
    if view.resigned:
        yield translate(language, "resigned", side=view.resigned)
    elif view.over:
        yield translate(language, f"{ending_key(view.honours)}-story")
    yield translate(language, "battle-won", winner=view.winner) + "."


def modifier(language: Language, bonuses: Mapping[Side, int]) -> str:
    given = [(side, bonus) for side, bonus in bonuses.items() if bonus]
    return " ".join(translate(language, "modifier-bonus", side=s, bonus=n) for s, n in given)


class StakeRow(NamedTuple):
    side: str  # It has this side's colour.
    condition: str
    honours: Honours
    effect: str


def goal(language: Language, phase: int, honours: Honours, viewer: Side | None) -> str:
    """What the side behind still needs or, once the winner is certain, which stars are left."""
    rout_side, leader = PHASES[phase].rout_side, honours.leader
    if leader != "draw" and certain_winner(phase, honours):
        left, who = LEVELS[leader]["total"] - honours.stars(leader), _who(leader, viewer)
        return translate(language, "goal-certain", who=who, side=leader, left=left, phase=phase)
    if honours == Honours():
        return translate(language, f"goal-{phase}", side=viewer)
    behind = rout_side or (None if leader == "draw" else ENEMY[leader])
    return translate(language, "needs" if behind else "needs-any", phase=phase, side=behind)


def effect(language: Language, following: int | None, honours: Honours, viewer: Side | None) -> str:
    """The phase that comes next or, if none does, the result that these honours give."""
    if following is None:
        key = "effect-rout" if "total" in honours else "effect-end"
        return translate(language, key, who=_who(honours.leader, viewer), side=honours.leader)
    words = _next(language, following)
    if rout_side := PHASES[following].rout_side:
        who = _who(rout_side, viewer)
        return translate(language, "effect-chance", next=words, who=who, side=rout_side)
    return words


def stake_rows(
    language: Language, phase: int, honours: Honours, viewer: Side | None
) -> list[StakeRow]:
    """The viewer's win comes first, and a result that lacks the margin last."""
    first, is_certain = viewer or AMERICAN, certain_winner(phase, honours)

    def words(stake: Stake) -> str:
        if stake.next is None and is_certain:
            key = "effect-same" if stake.honours == honours else "effect-stars"
            return translate(language, key)
        if stake.next and not is_certain and (winner := certain_winner(stake.next, stake.honours)):
            details = {"next": _next(language, stake.next), "who": _who(winner, viewer)}
            return translate(language, "effect-sure", side=winner, **details)
        return effect(language, stake.next, stake.honours, viewer)

    stakes = phases.stakes(phase, honours)
    return [
        StakeRow(row.side or "neither", _condition(language, row, viewer), row.honours, words(row))
        for row in sorted(stakes, key=lambda row: (not row.side, row.side != first))
    ]


def _next(language: Language, phase: int) -> str:
    return translate(language, "effect-next", phase=translate(language, f"phase-{phase}"))


def _who(side: str, viewer: Side | None) -> str:
    return side if viewer is None or side == "draw" else "you" if side == viewer else "they"


def _condition(language: Language, stake: Stake, viewer: Side | None) -> str:
    if stake.side is None:
        return translate(language, "stake-else")
    key = "stake-side" if viewer is None else "stake-win" if stake.side == viewer else "stake-lose"
    words = translate(language, key, side=stake.side)
    if stake.margin:
        return translate(language, "stake-margin", stake=words, margin=stake.margin)
    if stake.side == AMERICAN:
        return translate(language, "stake-tie", stake=words, whose=key)
    return words


def tip_for(view: View) -> str | None:
    """The message's key."""
    hand = view.hand
    if view.phase is None or hand is None or hand.deploy_rules.stock is None:
        return None
    if view.phase == FIRST_PHASE:
        return "tip-free" if hand.step == "deploy" else None
    if hand.step != "deploy":
        return "tip-stock" if view.turn == 2 else None
    if hand.deploy_rules.stock == 0:
        return None
    if hand.deploy_rules.last:
        return "tip-last" if PHASES[view.phase].rout_side else "tip-counterattack"
    return f"tip-{view.side}" if view.turn == 2 else None
