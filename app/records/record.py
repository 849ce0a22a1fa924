"""The game record: write it, read it, verify it."""

import json
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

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
# Moves, each named by its turn, its side and what it does.
Steps = frozenset[tuple[int, Side, Action]]


class BadRecord(Exception):
    """What is wrong with a record, in one line."""


class Record(NamedTuple):
    secret: str
    decks: Decks
    moves: tuple[Move, ...]
    rules: Rules = CLASSIC
    # The moves, counted from 1, that the server made for a player. Only the database marks them.
    automatic: frozenset[int] = frozenset()

    def automatic_steps(self) -> Steps:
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
                raise BadRecord(f"move {number} ({move.side} {move.do}): {rule}") from None
            yield game

    def replay(self) -> Game:
        return deque(self.positions(), maxlen=1).pop()


def write(record: Record, deck_set: DeckSet, players: Mapping[Side, str]) -> dict[str, Any]:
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
    return {
        "phases": [_phase_result(reveal) for reveal in game.reveals],
        "honours": game.honours._asdict(),
        "resigned": game.resigned,
        "winner": game.winner,
    }


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class _Card(_Shape):
    id: str
    type: CardType
    force: int = Field(ge=limits.MIN_FORCE, le=limits.MAX_FORCE)


_Deck = Annotated[list[_Card], Field(min_length=limits.MIN_DECK, max_length=limits.MAX_DECK)]


class _Decks(_Shape):
    american: _Deck
    british: _Deck


class _Move(_Shape):
    side: Side
    do: Action
    cards: list[str] | None = None


class _Record(_Shape):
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
        shape = _Record.model_validate(document)
    except ValidationError as error:
        raise BadRecord(_shape_fault(error)) from None
    if shape.commitment != commitment(shape.secret):
        raise BadRecord("wrong commitment: it is not the SHA-256 of the secret")
    decks = {side: _deck(side, getattr(shape.decks, side)) for side in SIDES}
    moves = tuple(_move(number, move) for number, move in enumerate(shape.moves, 1))
    return Record(shape.secret, decks, moves, _rules(shape))


def _rules(shape: _Record) -> Rules:
    if shape.format == 1:
        return CLASSIC
    if isinstance(shape.rules, str) and shape.rules in RULE_SETS:
        return RULE_SETS[shape.rules]
    raise BadRecord(f"wrong shape: format 2 needs rules, one of {', '.join(RULE_SETS)}")


def _shape_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    path = " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    where = path.replace("moves ", "move ") or "the record"
    what = "Input should be an object" if fault["type"] == "model_type" else fault["msg"]
    return f"wrong shape: {where}: {what}"


def _deck(side: Side, cards: list[_Card]) -> Cards:
    ids = [limits.card_id(side, place) for place in range(1, len(cards) + 1)]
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
