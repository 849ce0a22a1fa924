"""Simulation: policies play each other through the real engine, and the results are counted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from math import sqrt
from random import Random
from typing import Any

from app.engine.cards import SIDES, Cards, Decks, Side
from app.engine.game import Game, new_game, play
from app.engine.phases import ENDINGS, PHASES, Honours, Winner
from app.engine.rules import CLASSIC, Rules
from app.engine.view import view_for

from .by_rules import BY_RULES
from .policy import Policy

# With some decks, phases 8 and 9 alternate for ever.
MAX_PHASES = 100
# The fairness check of two decks runs in this many batches. A batch ends at either limit below.
BALANCE_PARTS = 100
_GAMES_PER_PART, _PHASES_PER_PART = 10, 100
WINNERS: tuple[Winner, ...] = (*SIDES, "draw")


def games(
    decks: Decks, policies: Mapping[Side, Policy], seed: int, rules: Rules = CLASSIC
) -> Iterator[Game]:
    """Yield games for ever. A seed deals the same games whatever the policies are."""
    deals, rng = Random(f"deals {seed}"), Random(f"policies {seed}")
    while True:
        game = new_game(f"{deals.getrandbits(128):032x}", decks, rules)
        while not game.over and game.turn <= MAX_PHASES:
            for side in SIDES * 2:
                game = play(game, policies[side].move(view_for(game, side), rng))
        yield game


@dataclass
class Tally:
    """The results of many games, counted."""

    games: int = 0
    phases: int = 0
    stopped: int = 0  # games that were cut off at MAX_PHASES
    winners: Counter[Winner] = field(default_factory=Counter)
    endings: Counter[Honours] = field(default_factory=Counter)
    reached: Counter[int] = field(default_factory=Counter)  # games that reached each phase

    @classmethod
    def of(cls, played: Iterable[Game]) -> "Tally":
        tally = cls()
        for game in played:
            tally.games += 1
            tally.reached.update({reveal.phase for reveal in game.reveals})
            if game.winner is None:
                tally.stopped += 1
            else:
                tally.phases += len(game.reveals)
                tally.winners[game.winner] += 1
                tally.endings[game.honours] += 1
        return tally

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: count + getattr(other, name) for name, count in vars(self).items()})

    @property
    def phases_a_game(self) -> float | None:
        """The mean number of phases in the games that ended."""
        return self.phases / self.winners.total() if self.winners else None

    @property
    def favoured(self) -> Side:
        return max(SIDES, key=lambda side: self.winners[side])

    @property
    def fairness(self) -> str:
        """Whether the decks are fair. Equal wins are not enough: the endings must also vary."""
        if self.stopped:
            return "endless"
        if self.winners["draw"] > 0.5 * self.games:
            return "drawn"
        if max(self.endings.values()) >= 0.9 * self.games:
            return "foregone"
        lead = abs(self.winners["american"] - self.winners["british"]) / self.games
        return "fair" if lead < 0.08 else "leaning" if lead < 0.25 else "lopsided"

    def margin(self, count: int) -> float:
        """The margin of error of `count / games`: half its 95% Wilson interval, so never zero."""
        z = 1.96
        return z * sqrt(count * (1 - count / self.games) + z * z / 4) / (self.games + z * z)

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            **{winner: self.winners[winner] for winner in WINNERS},
            "stopped": self.stopped,
            "margins": {winner: self.margin(self.winners[winner]) for winner in WINNERS},
            "phases_a_game": self.phases_a_game,
            "endings": [end._asdict() | {"games": self.endings[end]} for end in ENDINGS],
            "phases": {str(phase): self.reached[phase] for phase in PHASES},
        }


def balance(decks: Decks, rules: Rules) -> Tally:
    """Simulate up to 1,000 games (fewer if they are long), to tell whether the decks are fair."""
    return sum((balance_part(decks, rules, part) for part in range(BALANCE_PARTS)), Tally())


def balance_part(decks: Decks, rules: Rules, part: int) -> Tally:
    """Simulate one small batch of games, so that the server can run other jobs between batches."""
    return _balance_part(tuple(decks.items()), rules, part)


@lru_cache(maxsize=2 * BALANCE_PARTS)  # every pupil in a class may check the same file
def _balance_part(cards: tuple[tuple[Side, Cards], ...], rules: Rules, seed: int) -> Tally:
    policies, played = dict.fromkeys(SIDES, BY_RULES[rules].fair_test), []
    for game in islice(games(dict(cards), policies, seed, rules), _GAMES_PER_PART):
        played.append(game)
        if sum(len(finished.reveals) for finished in played) >= _PHASES_PER_PART:
            break
    return Tally.of(played)
