"""The battle in words, for the table and for `bunker-hill replay`."""

from collections.abc import Iterator, Mapping

from app.engine.cards import AMERICAN, ENEMY, SIDES, Side
from app.engine.game import Reveal
from app.engine.phases import PHASES, Honours
from app.engine.view import View

from .language import Language, say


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
        if reveal.honour:
            honour = say(language, "honour", honour=reveal.honour)
            sentences.append(say(language, "honour-earned", side=reveal.winner, honour=honour))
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
    return " ".join(parts) or say(language, "modifier-none")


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
            honour = say(language, "honour", honour=branch.honour)
            if viewer not in (None, side):
                honour = say(language, "stake-their-honour", side=side, honour=honour)
            follows = f"{honour}, {follows}"
        rows.append((str(side), condition, follows))
    if any(PHASES[phase].branch(side).margin for side in SIDES):
        ends = say(language, "stake-next", phase=None)
        rows = [row for row in rows if row[2] != ends]
        rows.append(("neither", say(language, "stake-else"), ends))
    return rows
