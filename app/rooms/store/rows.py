"""The one place where a Room becomes database rows, and rows become a Room again.

Each kind of row has a function that makes it, next to the code that reads it back. A new field of
Room needs a line in both. In the tests, every commit is followed by a check that the room loads
back equal, so a field that is missing here fails the first test that changes it.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import groupby
from typing import cast, get_args

from sqlmodel import SQLModel

from app.db.models import (
    AutoplayRow,
    ChatMessageRow,
    DeckSetRow,
    GameRow,
    MoveRow,
    RecoveryRow,
    RoomRow,
    SeatBrowserRow,
    SeatRow,
)
from app.db.writes import (
    NewRow,
    Write,
    delete_row,
    insert_row,
    key_columns,
    new_row,
    save_row,
    update_row,
)
from app.decks.deck_set import DeckSet, Face, deck_set_of
from app.engine.cards import SIDES, Card, Side
from app.engine.game import Action, Move
from app.engine.phases import Winner
from app.engine.rule_sets import RULE_SETS
from app.records.record import Record
from app.rooms.room import (
    GUEST,
    HOST,
    Autoplay,
    Battle,
    ChatMessage,
    Freed,
    Offer,
    Opponent,
    Phrase,
    Reaction,
    Result,
    Room,
    Stop,
    tag_of,
)
from app.rooms.seat import Recovery, Seat, SeatBrowser, SignIn

# These check a stored string and narrow its type. A damaged row raises KeyError.
_SIDES: dict[str, Side] = {side: side for side in SIDES}
_ACTIONS: dict[str, Action] = {action: action for action in get_args(Action)}
_NO_SIGN_IN = SignIn("", 0)


def writes(before: Room | None, room: Room) -> Iterator[Write]:
    """The statements that take the database from `before` (None for a new room) to `room`.

    Rooms are immutable, so a part that is still the same object has not changed, and is skipped.
    An ordinary move therefore updates the room's row and inserts one MoveRow.
    """
    if before is None:
        deck_set = _deck_set_row(room.deck_set)
        yield save_row(deck_set)
        yield insert_row(_room_row(room, str(deck_set.values["digest"])))
        before = room._replace(seats=(), battle=None, chat=())
    else:
        # A room's decks never change, and hashing them again would slow every move down.
        yield update_row(_room_row(room, deck_set=""), exclude={"deck_set"})
    if room.seats is not before.seats:
        yield from _differences(_seat_rows(before), _seat_rows(room))
    if room.battle is not before.battle:
        yield from _battle_writes(before, room)
    if room.chat is not before.chat:
        # Old messages drop out of Room.chat but stay on disk. Only freeing a seat empties it.
        if not room.chat:
            yield delete_row(ChatMessageRow, room=room.id)
        for message in set(room.chat) - set(before.chat):
            yield insert_row(_chat_row(room, message))


def _differences(old: Iterable[NewRow], new: Iterable[NewRow]) -> Iterator[Write]:
    """Delete the rows that are gone, and save those that are new or have changed."""
    stored = {_identity(row): row for row in old}
    for row in new:
        if stored.pop(_identity(row), None) != row:
            yield save_row(row)
    for model, key in stored:
        yield delete_row(model, **dict(key))


def _identity(row: NewRow) -> tuple[type[SQLModel], tuple[tuple[str, object], ...]]:
    """A row's table and primary key."""
    return row.model, tuple((name, row.values[name]) for name in key_columns(row.model))


def _room_row(room: Room, deck_set: str) -> NewRow:
    return new_row(
        RoomRow,
        id=room.id,
        deck_set=deck_set,
        opponent=room.opponent,
        host_side=room.host_side,
        hints=room.hints,
        rules=room.rules.name,
        rematch_by=room.offer.seat if room.offer else None,
        rematch_rules=room.offer.rules.name if room.offer else None,
        declined_by=room.declined_by,
        freed_by=room.freed.by if room.freed else None,
        freed_browsers=" ".join(room.freed.browsers) if room.freed else "",
        freed_name=room.freed.name if room.freed else "",
        invitation_address=room.invitation_address,
        idempotency_keys=",".join(map(" ".join, room.idempotency_keys)),
        changed_at=room.changed_at,
        revision=room.revision,
        # The rest is never loaded. It lets SQL list rooms without replaying their games.
        game=room.game_number,
        turn=room.battle.game.turn if room.battle else 0,
        phase=room.battle.game.phase if room.battle else None,
        host_pending=room.pending_action(HOST),
        guest_pending=room.pending_action(GUEST),
    )


def room_from(
    row: RoomRow,
    deck_set: DeckSet,
    seats: tuple[Seat, ...],
    battle: Battle | None,
    earlier: Sequence[GameRow],
    chat: tuple[ChatMessage, ...],
) -> Room:
    """The reverse of `_room_row`. load.py reads the other parts from their own tables."""
    offered_rules = RULE_SETS[row.rematch_rules or row.rules]
    freed_browsers = frozenset(row.freed_browsers.split())
    host_keys, _, guest_keys = row.idempotency_keys.partition(",")
    room = Room(
        id=row.id,
        deck_set=deck_set,
        opponent=cast(Opponent, row.opponent),
        host_side=cast(Side, row.host_side),
        hints=row.hints,
        rules=RULE_SETS[row.rules],
        offer=None if row.rematch_by is None else Offer(row.rematch_by, offered_rules),
        declined_by=row.declined_by,
        freed=None if row.freed_by is None else Freed(row.freed_by, freed_browsers, row.freed_name),
        invitation_address=row.invitation_address,
        idempotency_keys=(tuple(host_keys.split()), tuple(guest_keys.split())),
        changed_at=row.changed_at,
        revision=row.revision,
        seats=seats,
        battle=battle,
        chat=chat,
    )
    return room.with_earlier(*map(_result_from, earlier))


def _result_from(row: GameRow) -> Result:
    return Result(tag_of(row.secret), cast(Winner, row.winner), RULE_SETS[row.rules], row.ending)


def _chat_row(room: Room, message: ChatMessage) -> NewRow:
    phrase, game, turn, phase = message.reaction or (None, None, None, None)
    return new_row(
        ChatMessageRow,
        room=room.id,
        number=message.number,
        seat=message.seat,
        text=message.text,
        submission_id=message.submission_id,
        reaction=phrase,
        game=game,
        turn=turn,
        phase=phase,
    )


def message_from(row: ChatMessageRow) -> ChatMessage:
    reaction = None
    if row.reaction:
        reaction = Reaction(cast(Phrase, row.reaction), row.game or 0, row.turn or 0, row.phase)
    return ChatMessage(row.number, row.seat, row.text, row.submission_id, reaction)


def _seat_rows(room: Room) -> Iterator[NewRow]:
    for number, seat in enumerate(room.seats):
        yield new_row(
            SeatRow,
            room=room.id,
            seat=number,
            name=seat.name,
            key=seat.key,
            hidden=seat.hidden,
            origin=seat.origin,
            tunnel=seat.tunnel,
        )
        for browser, details in seat.browsers.items():
            warning = details.warning or _NO_SIGN_IN
            yield new_row(
                SeatBrowserRow,
                room=room.id,
                seat=number,
                browser=browser,
                since=details.since,
                recovery_key=details.recovery_key,
                provisional=details.provisional,
                recovery_address=details.recovery_address,
                warning_browser=warning.browser,
                warning_at=warning.at,
            )
        if seat.recovery:
            voided = seat.recovery.voided_sign_in or _NO_SIGN_IN
            yield new_row(
                RecoveryRow,
                room=room.id,
                seat=number,
                key=seat.recovery.key,
                ended_address=seat.recovery.ended_address,
                link_address=seat.recovery.link_address,
                voided_browser=voided.browser,
                voided_at=voided.at,
            )


def seat_from(
    row: SeatRow, browsers: Iterable[SeatBrowserRow], recoveries: Iterable[RecoveryRow]
) -> Seat:
    """The reverse of `_seat_rows`. `browsers` and `recoveries` are the rows of both seats."""
    held_by = {held.browser: _browser_from(held) for held in browsers if held.seat == row.seat}
    recovery = next((_recovery_from(link) for link in recoveries if link.seat == row.seat), None)
    return Seat(row.name, row.key, held_by, row.hidden, row.origin, row.tunnel, recovery)


def _browser_from(row: SeatBrowserRow) -> SeatBrowser:
    warning = SignIn(row.warning_browser, row.warning_at) if row.warning_browser else None
    return SeatBrowser(row.since, row.recovery_key, row.provisional, row.recovery_address, warning)


def _recovery_from(row: RecoveryRow) -> Recovery:
    voided = SignIn(row.voided_browser, row.voided_at) if row.voided_browser else None
    return Recovery(row.key, row.ended_address, row.link_address, voided)


def _battle_writes(before: Room, room: Room) -> Iterator[Write]:
    """Store the new moves and autoplays. The game's own row is written at its deal and its end."""
    battle, number = room.battle, room.game_number
    if battle is None:  # The guest's seat was freed. Deleting the game deletes its moves too.
        yield delete_row(GameRow, room=room.id)
        return
    stored = before.battle if before.battle and before.battle.tag == battle.tag else None
    game = battle.game
    if stored is None or game.over:
        yield save_row(
            new_row(
                GameRow,
                room=room.id,
                number=number,
                rules=game.rules.name,
                secret=game.secret,
                winner=game.winner,
                ending=game.ending,
            )
        )
    saved_moves = len(stored.moves) if stored else 0
    for move_number, move in enumerate(battle.moves[saved_moves:], saved_moves + 1):
        yield insert_row(
            new_row(
                MoveRow,
                room=room.id,
                game=number,
                number=move_number,
                side=move.side,
                action=move.action,
                cards=" ".join(move.cards),
                automatic=move_number in battle.automatic,
            )
        )
    for seat, autoplay in battle.autoplays.items():
        if stored is None or stored.autoplays.get(seat) != autoplay:
            row = new_row(AutoplayRow, room=room.id, game=number, seat=seat, **autoplay._asdict())
            yield save_row(row)


def record_from(
    game: GameRow, deck_set: DeckSet, moves: Sequence[tuple[str, str, str, bool]]
) -> Record:
    """Moves come as plain (side, action, cards, automatic) tuples: MoveRows are slow to load."""
    played = tuple(
        Move(_SIDES[side], _ACTIONS[action], tuple(cards.split()))
        for side, action, cards, _ in moves
    )
    automatic = frozenset(number for number, (*_, marked) in enumerate(moves, 1) if marked)
    return Record(game.secret, deck_set.decks, played, RULE_SETS[game.rules], automatic)


def autoplay_from(row: AutoplayRow) -> Autoplay:
    result, ended = cast(Winner, row.result), cast(Stop, row.ended)
    return Autoplay(result, row.asked_in, row.first_turn, row.phases, ended)


def _deck_set_row(deck_set: DeckSet) -> NewRow:
    """Equal cards are stored once with a count, so the row is about as small as the deck file."""

    def counted(cards: tuple[Card, ...]) -> Iterator[list[object]]:
        printed = ((card.type, card.force, *deck_set.faces[card.id]) for card in cards)
        return ([len(list(copies)), *card] for card, copies in groupby(printed))

    decks = json.dumps([list(counted(deck_set.decks[side])) for side in SIDES], ensure_ascii=False)
    return new_row(DeckSetRow, digest=sha256(decks.encode()).hexdigest(), decks=decks)


def deck_set_from(row: DeckSetRow) -> DeckSet:
    return deck_set_of(
        (side, copies, card_type, force, Face(*face))
        for side, cards in zip(SIDES, json.loads(row.decks), strict=True)
        for copies, card_type, force, *face in cards
    )
