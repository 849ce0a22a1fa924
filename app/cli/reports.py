"""Formatting decks, analyses and simulation results as lines of text, for the command line."""

from collections.abc import Iterable, Iterator, Mapping

from app.decks.deck_set import DeckSet
from app.engine.cards import Side
from app.engine.game import Reveal
from app.engine.phases import PHASES
from app.i18n.messages import Language, translate
from app.strategy.review.analysis import Figures
from app.strategy.simulation import ENDINGS, MAX_PHASES, WINNERS, Tally


def of_analysis(
    language: Language, phases: Iterable[tuple[Reveal, Mapping[Side, Figures]]]
) -> Iterator[str]:
    for reveal, sides in phases:
        phase = translate(language, f"phase-{reveal.phase}")
        for side, figures in sides.items():
            if reveal.hand(side).deploy_rules.stock is None:
                yield translate(language, "analysis-force", phase=phase, side=side, **figures)
            else:
                made, lost = figures["made"], 100 * figures["lost"]
                values = {"cost": made["cost"], "made": 100 * made["chance"], "lost": lost}
                yield translate(language, "analysis-chance", phase=phase, side=side, **values)


def of_deck_set(language: Language, deck_set: DeckSet) -> Iterator[str]:
    for side, deck in deck_set.decks.items():
        yield translate(language, "deck-of", side=side, cards=len(deck))
        for card in deck:
            card_type, face = translate(language, "type", type=card.type), deck_set.faces[card.id]
            yield f"  {card.id:5}{card_type:11}{card.force}  {face.name_in(language)}"
        yield ""


def of_tally(language: Language, tally: Tally) -> Iterator[str]:
    def share(count: int) -> str:
        return f"{count / tally.games:7.1%}"

    yield translate(language, "balance-length", games=tally.games, phases=tally.phases_a_game)
    for winner in WINNERS:
        count, name = tally.winners[winner], translate(language, "leader", winner=winner)
        yield f"{share(count)} ± {tally.margin(count):.1%}  {name}"
    if tally.stopped:
        yield translate(language, "balance-stopped", stopped=tally.stopped, most=MAX_PHASES)
    yield "\n" + translate(language, "balance-endings")
    for ending in ENDINGS:
        honours = ", ".join(translate(language, "honour", honour=honour) for honour in ending)
        yield f"{share(tally.endings[ending])}  {honours}"
    yield "\n" + translate(language, "balance-phases")
    for phase in PHASES:
        yield f"{share(tally.reached[phase])}  {phase}. {translate(language, f'phase-{phase}')}"
