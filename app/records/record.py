"""The game record: a JSON file with the secret, decks and moves, from which a game is replayed."""

import json
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from app.decks.deck_set import DeckSet
from app.engine import cards as limits
from app.engine.cards import SIDES, Card, Cards, CardType, Decks, Side
from app.engine.errors import Refused
from app.engine.game import Action, Game, Move, Reveal, new_game, play
from app.engine.rule_sets import RULE_SETS
from app.engine.rules import CLASSIC, Rules
from app.engine.shuffle import commitment
from app.i18n.messages import translate

# Format 1 is always classic. Format 2 names its rules, so that older readers refuse it.
_NEWEST_FORMAT = 2
# A set of moves, each identified by its turn, side and action.
Steps = frozenset[tuple[int, Side, Action]]


class BadRecord(Exception):
    """What is wrong with a record, in one line."""


class Record(NamedTuple):
    secret: str
    decks: Decks
    moves: tuple[Move, ...]
    rules: Rules = CLASSIC
    # The moves, counted from 1, that autoplay made. The database stores these, but a file doesn't.
    automatic: frozenset[int] = frozenset()

    def automatic_steps(self) -> Steps:
        """The moves in `automatic`, identified by turn instead of by number."""
        deployed: Counter[Side] = Counter()
        steps = set()
        for number, (side, do, _) in enumerate(self.moves, 1):
            if number in self.automatic:
                steps.add((deployed[side] + 1, side, do))
            deployed[side] += do == "deploy"
        return frozenset(steps)

    def positions(self) -> Iterator[Game]:
        """The game after the deal, and after each move. Raises BadRecord."""
        game = new_game(self.secret, self.decks, self.rules)
        yield game
        for number, move in enumerate(self.moves, 1):
            try:
                game = play(game, move)
            except Refused as error:
                rule = translate("en", f"refused-{error.code}", **error.details)
                raise BadRecord(f"move {number} ({move.side} {move.action}): {rule}") from None
            yield game

    def replay(self) -> Game:
        """The game after its last move. Raises BadRecord."""
        return deque(self.positions(), maxlen=1).pop()


def write(record: Record, deck_set: DeckSet, players: Mapping[Side, str]) -> dict[str, Any]:
    """The record as JSON data, in the oldest format that can hold it."""
    return {
        **({"format": 1} if record.rules == CLASSIC else {"format": 2, "rules": record.rules.name}),
        "secret": record.secret,
        "commitment": commitment(record.secret),
        "players": players,
        "decks": deck_set.to_json(),
        "moves": [
            {"side": side, "do": do} | ({} if do == "resign" else {"cards": list(cards)})
            for side, do, cards in record.moves
        ],
    }


def _phase_result(reveal: Reveal) -> dict[str, Any]:
    totals: dict[str, int] = {side: reveal.hand(side).total for side in SIDES}
    stocks = {side: reveal.hand(side).stock_left for side in SIDES}
    phase: dict[str, Any] = {"phase": reveal.phase, **totals, "winner": reveal.winner}
    return phase if None in stocks.values() else phase | {"powder": stocks}


def result(game: Game) -> dict[str, Any]:
    """A game's result as JSON data, for `bunker-hill replay --json`."""
    return {
        "phases": [_phase_result(reveal) for reveal in game.reveals],
        "honours": game.honours._asdict(),
        "resigned": game.resigned,
        "winner": game.winner,
    }


class _Strict(BaseModel, strict=True):
    """A part of a record. No value is converted, so the text "3" is not a force."""


class _Card(_Strict):
    id: str
    type: CardType
    force: int = Field(ge=limits.MIN_FORCE, le=limits.MAX_FORCE)


_Deck = Annotated[list[_Card], Field(min_length=limits.MIN_DECK, max_length=limits.MAX_DECK)]


class _Decks(_Strict):
    american: _Deck
    british: _Deck


class _Move(_Strict):
    side: Side
    do: Action
    cards: list[str] | None = None


class _Record(_Strict):
    format: int = Field(ge=1, le=_NEWEST_FORMAT)
    rules: object = None
    secret: str = Field(pattern="^[0-9a-f]{32}$")
    commitment: str
    decks: _Decks
    moves: list[_Move]


def read(data: bytes) -> Record:
    """Check a record's shape and commitment; `replay` checks its moves. Raises BadRecord."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"wrong shape: the file is not JSON ({error})") from None
    try:
        parsed = _Record.model_validate(document)
    except ValidationError as error:
        raise BadRecord(_describe(error)) from None
    if parsed.commitment != commitment(parsed.secret):
        raise BadRecord("wrong commitment: it is not the SHA-256 of the secret")
    decks = {side: _deck(side, getattr(parsed.decks, side)) for side in SIDES}
    moves = tuple(_move(number, move) for number, move in enumerate(parsed.moves, 1))
    return Record(parsed.secret, decks, moves, _rules(parsed))


def _rules(parsed: _Record) -> Rules:
    if parsed.format == 1:
        return CLASSIC
    if isinstance(parsed.rules, str) and parsed.rules in RULE_SETS:
        return RULE_SETS[parsed.rules]
    raise BadRecord(f"wrong shape: format 2 needs rules, one of {', '.join(RULE_SETS)}")


def _describe(error: ValidationError) -> str:
    first = error.errors()[0]
    path = " ".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
    where = path.replace("moves ", "move ") or "the record"
    what = "Input should be an object" if first["type"] == "model_type" else first["msg"]
    return f"wrong shape: {where}: {what}"


def _deck(side: Side, cards: list[_Card]) -> Cards:
    ids = [limits.card_id(side, number) for number in range(1, len(cards) + 1)]
    if {card.id for card in cards} != set(ids):
        raise BadRecord(f"wrong shape: decks {side}: the ids should be {ids[0]} to {ids[-1]}")
    for card in cards:
        if card.type == limits.FOREIGN_TYPE[side]:
            raise BadRecord(f"wrong shape: decks {side}: {card.id} can't be of type {card.type}")
    return tuple(Card(card.id, card.type, card.force) for card in cards)


def _move(number: int, move: _Move) -> Move:
    if move.do == "resign":
        return Move(move.side, move.do)
    if move.cards is None:
        raise BadRecord(f"wrong shape: move {number} cards: Field required")
    return Move(move.side, move.do, tuple(move.cards))
