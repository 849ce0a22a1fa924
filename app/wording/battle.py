"""The battle in words, for the table and for `bunker-hill replay`."""

from collections.abc import Iterator, Mapping

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.game import Hand, Reveal
from app.engine.phases import PHASES, Honours
from app.engine.view import View

from .language import Language, say

# In powder spent, and then in force to spare.
_HEAVY, _STORM, _OVERKILL = 3, 5, 8
_LATER_ATTACKS = (3, 4, 8)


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


def stratagem(language: Language, reveal: Reveal) -> str:
    """A feint that worked or a storm that was wasted, if the phase had one."""
    loser = ENEMY[reveal.winner]
    won, lost = reveal.hand(reveal.winner), reveal.hand(loser)
    # Where only a margin counts, to lose narrowly may be the aim.
    if won.terms.last or reveal.margin_needed:
        return ""
    if _is_feint(won) and lost.cost >= _HEAVY:
        return say(language, "feint-won", side=reveal.winner, cost=lost.cost)
    if lost.cost >= _STORM:
        return say(language, "storm-wasted", side=loser, cost=lost.cost)
    # What the Americans spend in holding is missed only if another attack follows.
    if loser == BRITISH and reveal.next in _LATER_ATTACKS:
        if _is_feint(lost) and won.cost >= _HEAVY:
            return say(language, "feint-drew", side=loser, cost=won.cost)
        if won.cost >= _STORM and reveal.margin >= _OVERKILL:
            return say(language, "storm-needless", side=reveal.winner, cost=won.cost)
    return ""


def _is_feint(hand: Hand) -> bool:
    return hand.cost == 0 and (hand.terms.stock or 0) >= _HEAVY


def ending_key(honours: Honours) -> str:
    return f"ending-{honours.american or 'none'}-{honours.british or 'none'}"


def tell(language: Language, view: View) -> Iterator[str]:
    for reveal in view.reveals:
        sentences = [
            say(
                language,
                "account-phase",
                number=reveal.phase,
                phase=say(language, f"phase-{reveal.phase}"),
                american=reveal.american.total,
                british=reveal.british.total,
            ),
            verdict(language, reveal) + ".",
            reason(language, reveal),
        ]
        if reveal.american.terms.priced:
            spent = {side: reveal.hand(side).cost for side in SIDES}
            sentences.append(
                say(language, "account-spent", american=spent[AMERICAN], british=spent[BRITISH])
            )
        if reveal.honour:
            sentences.append(
                say(language, "honour-earned", side=reveal.winner, honour=reveal.honour)
            )
        yield " ".join(sentences)
    yield ""
    for side in SIDES:
        honour = say(language, "honour", honour=getattr(view.honours, side))
        yield f"{say(language, 'side', side=side)}: {honour}"
    if view.resigned:
        yield say(language, "resigned", side=view.resigned)
    elif view.over:
        yield say(language, f"{ending_key(view.honours)}-story")
    yield say(language, "battle-won", winner=view.winner) + "."


def modifier(language: Language, phase: int, bonuses: Mapping[Side, int]) -> str:
    parts = [say(language, "modifier-bonus", side=s, bonus=n) for s, n in bonuses.items() if n]
    if PHASES[phase].bombardment:
        parts.append(say(language, "modifier-bombardment"))
    # Where both sides need a margin, a tie gives the Americans nothing.
    tie_counts = not PHASES[phase].american.margin and not PHASES[phase].british.margin
    return " ".join(parts) or say(language, "modifier-none" if tie_counts else "modifier-no-bonus")


def stakes(language: Language, phase: int, viewer: Side | None) -> list[tuple[str, str, str]]:
    """What hangs on a phase, as (who wins, the condition, what follows), the viewer's win first."""
    first, rows = viewer or AMERICAN, []
    for side in (first, ENEMY[first]):
        branch = PHASES[phase].branch(side)
        key = "stake-side" if viewer is None else "stake-win" if side == viewer else "stake-lose"
        condition = say(language, key, side=side)
        if branch.margin:
            condition = say(language, "stake-margin", stake=condition, margin=branch.margin)
        follows = say(language, "stake-next", phase=branch.next)
        if branch.honour:
            whose = "stake-honour" if viewer in (None, side) else "stake-their-honour"
            follows = f"{say(language, whose, side=side, honour=branch.honour)}, {follows}"
        rows.append((str(side), condition, follows))
    if any(PHASES[phase].branch(side).margin for side in SIDES):
        ends = say(language, "stake-next", phase=None)
        rows = [row for row in rows if row[2] != ends]
        rows.append(("neither", say(language, "stake-else"), ends))
    return rows
