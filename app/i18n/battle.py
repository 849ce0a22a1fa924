"""A battle in words: what is at stake in a phase, how it went, and how the battle ended.

`names` says what the reader calls each side: "you", a friend's name, or an army.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from app.engine import phases, powder
from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.game import Reveal
from app.engine.phases import ATTACKS, FIRST_PHASE, PHASES, Honours, Stake, Winner, certain_winner
from app.engine.view import View

from .messages import ARMIES, Language, Names, translate, translate_html

# A feint has worked if the enemy spent this much powder on it.
_DRAWN = 3
# By phase, what the Americans and what the British have done if the phase goes their way.
_DEEDS = {
    1: ("weathers", "takes"),
    **dict.fromkeys((*ATTACKS, 9), ("holds", "takes")),
    5: ("rallies", "breaks"),
    6: ("escapes", "routs"),
    7: ("routs", "stops"),
    8: ("repels", "regroups"),
    10: ("catches", "embarks"),
}


def deed(language: Language, reveal: Reveal, names: Names) -> Markup:
    """What a phase came to, in the words of the battle: "You hold the hill"."""
    if reveal.stalemate:
        return translate_html(language, "stalemate")
    # Whoever stops a rout has got their way, even with the lower total.
    side = reveal.winner if reveal.margin >= reveal.margin_needed else ENEMY[reveal.winner]
    key = f"deed-{_DEEDS[reveal.phase][SIDES.index(side)]}"
    return translate_html(language, key, names.of(side))


def verdict(language: Language, reveal: Reveal, names: Names) -> Markup:
    """The same with its margin: "You hold the hill, by 1"."""
    done = deed(language, reveal, names)
    if reveal.margin < reveal.margin_needed:
        return translate_html(language, "verdict-short", deed=done, needed=reveal.margin_needed)
    return translate_html(language, "verdict", deed=done, margin=reveal.margin)


def battle_result(language: Language, winner: Winner, names: Names) -> Markup:
    if winner == "draw":
        return translate_html(language, "result-draw")
    return translate_html(language, "result-won", names.of(winner))


def stars_after(language: Language, reveal: Reveal, names: Names) -> Markup:
    """The stars that a phase earned. A last phase that earned none says how the stars stand."""
    honours, had = reveal.honours_after, reveal.honours_before.stars(reveal.winner)
    if gained := honours.stars(reveal.winner) - had:
        who = names.of(reveal.winner)
        return translate_html(language, "stars-gained", who, gained=gained, had=had)
    if reveal.next:
        return Markup()
    if honours.leader == "draw":
        return translate_html(language, "stars-level")
    fewest, most = sorted(honours.all_stars)
    leader = names.of(honours.leader)
    return translate_html(language, "stars-ahead", leader, most=most, fewest=fewest)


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


def stratagem(language: Language, reveal: Reveal, names: Names) -> Markup:
    """The sentence about a feint or a failed storm, or "" if the phase had neither."""
    spender = ENEMY[reveal.winner]
    if side := feinter(reveal):
        key = f"{tactic_of(reveal, side)}-won" if side == reveal.winner else "feint-drew"
        spender = ENEMY[side]
    elif withdrew(reveal):
        key = "feint-only"
    elif tactic_of(reveal, spender) in ("storm", "volley") and reveal.phase in ATTACKS:
        key = "storm-wasted"
    else:
        return Markup()
    return translate_html(language, key, names.of(spender), cost=reveal.hand(spender).cost)


def tell(language: Language, view: View) -> Iterator[str]:
    """The lines of `bunker-hill replay`."""
    for reveal in view.reveals:
        hands = {str(side): reveal.hand(side) for side in SIDES}
        name, winner = translate(language, f"phase-{reveal.phase}"), reveal.winner
        totals = {side: hand.total for side, hand in hands.items()}
        sentences = [translate(language, "replay-phase", number=reveal.phase, phase=name, **totals)]
        sentences.append(verdict(language, reveal, ARMIES).unescape() + ".")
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
        yield translate_html(language, "resigned", ARMIES.of(view.resigned)).unescape()
    elif view.over:
        yield translate(language, f"ending-{view.honours.ending}-story")
    yield translate(language, "battle-won", winner=view.winner) + "."


def modifier(language: Language, bonuses: Mapping[Side, int], names: Names) -> Markup:
    """Who gets a bonus in a phase. No phase gives one to both sides."""
    for side, bonus in bonuses.items():
        if bonus:
            return translate_html(language, "modifier-bonus", names.of(side), bonus=bonus)
    return Markup()


def _sure_to_win(phase: int, honours: Honours) -> Side | None:
    """The side that wins the battle whatever happens from here, if there is one."""
    winner = certain_winner(phase, honours)
    return None if winner == "draw" else winner


def goal(language: Language, phase: int, honours: Honours, names: Names) -> Markup:
    """A line above the stakes, once the battle's winner is certain."""
    if side := _sure_to_win(phase, honours):
        return translate_html(language, "goal-certain", names.of(side))
    return Markup()


def next_phase(language: Language, phase: int, names: Names) -> Markup:
    """Who does what in the phase that comes next: "Thomas attacks again"."""
    side: Side = AMERICAN if phase in (5, 7) else BRITISH
    return translate_html(language, f"next-{phase}", names.of(side))


class StakeRow(NamedTuple):
    side: str  # The row has this side's colour.
    condition: Markup
    honours: Honours
    effect: Markup


def stake_rows(language: Language, phase: int, honours: Honours, names: Names) -> list[StakeRow]:
    """The reader's win comes first, and a result that lacks the margin last."""
    certain = _sure_to_win(phase, honours)

    def effect(stake: Stake) -> Markup:
        if stake.next is None and certain:
            key = "effect-end" if stake.honours == honours else "effect-rout"
            return translate_html(language, key, names.of(certain))
        if stake.next is None:
            return battle_result(language, stake.honours.leader, names)
        if stake.honours.british != honours.british:
            return translate_html(language, "deed-takes", names.british)
        # "Gives chase" alone would sound milder than the row below it, "wins the battle".
        if stake.next == 6 and honours.leader == BRITISH:
            return translate_html(language, "next-6-won", names.british)
        return next_phase(language, stake.next, names)

    first, stakes = names.you or AMERICAN, phases.stakes(phase, honours)
    return [
        StakeRow(row.side or "neither", _condition(language, row, names), row.honours, effect(row))
        for row in sorted(stakes, key=lambda row: (not row.side, row.side != first))
    ]


def _condition(language: Language, stake: Stake, names: Names) -> Markup:
    if stake.side is None:
        return translate_html(language, "stake-else")
    result = "theirs" if names.you is None else "win" if stake.side == names.you else "lose"
    need = "margin" if stake.margin else "tie" if stake.side == AMERICAN else None
    who = names.of(stake.side)
    return translate_html(language, f"stake-{result}", who, need=need, margin=stake.margin)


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
