"""Finished games: their records, their reviews, a choice tried again, and a room's rivalry."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Depends, Path, Query, Response
from fastapi.responses import JSONResponse

from app.decks.reader import builtin
from app.engine.cards import Side
from app.engine.errors import Refused
from app.records import record
from app.records.record import Record
from app.rooms.store.load import finished_game
from app.strategy.chances.book_cache import with_book
from app.strategy.review.replay import Attempt, again
from app.strategy.review.report import review
from app.views.hand import HandView
from app.views.rivalry import Rivalry, load_rivalry
from app.views.room import Player, players_of
from app.web.dependencies import PageNumber, RoomRequestDep
from app.web.jobs import while_awaited
from app.web.room_request import RoomRequest

router = APIRouter()
Turn = Annotated[int | None, Query(alias="phase", ge=1, lt=10**9)]
_Question = TypeVar("_Question")
_Answer = TypeVar("_Answer")


async def _finished(
    request: RoomRequestDep, number: Annotated[int, Path(lt=10**9, ge=0)]
) -> Record:
    rooms, room = request.state.rooms, request.room
    with rooms.reporting_damage(room.id):
        return await rooms.database.read_in_thread(lambda one: finished_game(one, room, number))


FinishedDep = Annotated[Record, Depends(_finished)]


@router.get("/r/{room}/games")
async def rivalry(request: RoomRequestDep, page: PageNumber = 1) -> Response:
    rooms, room = request.state.rooms, request.as_seen().room

    async def load() -> Rivalry:
        async with request.state.short_jobs.turn(request.visitor.client):
            return await rooms.database.read_in_thread(lambda one: load_rivalry(one, room, page))

    with rooms.reporting_damage(room.id):
        found = await while_awaited(request.http, load())
    return request.show("rivalry.html", rivalry=found, page=page)


@router.get("/r/{room}/games/{number}.json")
async def game_record(request: RoomRequestDep, played: FinishedDep, number: int) -> Response:
    names = {
        side: f"computer ({player.computer})" if player.computer else player.name
        for side, player in _players(request, number).items()
    }
    return JSONResponse(record.write(played, request.room.deck_set, names))


@router.get("/r/{room}/games/{number}")
async def game_review(
    request: RoomRequestDep, played: FinishedDep, number: int, turn: Turn = None
) -> Response:
    found = await _study(request, review, played, turn)
    if found is None:
        raise Refused("no-page")
    return request.pages.show(
        "review.html",
        review=found,
        deck_set=request.room.deck_set,
        room=request.room.id,
        players=_players(request, number),
    )


@router.get("/r/{room}/games/{number}/again")
async def try_again(
    request: RoomRequestDep,
    played: FinishedDep,
    number: int,
    side: Side,
    step: Literal["exchange", "deploy"],
    turn: Turn = None,
    card: Annotated[tuple[str, ...], Query()] = (),
    tried: bool = False,
) -> Response:
    attempt = Attempt(turn or 1, side, step, card if tried else None)
    found = await _study(request, again, played, attempt)
    if found is None:
        raise Refused("no-page")
    return request.pages.show(
        "again.html",
        found.broken_rule,
        here=request.visitor.base + request.pages.path,
        again=found,
        attempt=attempt,
        hand=HandView(found.hand, played.rules, found.played.phase, side),
        deck_set=request.room.deck_set,
        review=f"{request.visitor.base}/r/{request.room.id}/games/{number}",
    )


def _players(request: RoomRequest, number: int) -> dict[Side, Player]:
    return {player.side: player for player in players_of(request.room, game_number=number)}


async def _study(
    request: RoomRequest,
    work: Callable[[Record, _Question], _Answer],
    played: Record,
    question: _Question,
) -> _Answer:
    client, decks = request.visitor.client, played.decks

    async def study() -> _Answer:
        book = await request.state.books.get(decks, played.rules, client)
        # A worker reads the built-in decks' books from their files.
        given = None if decks == builtin().decks else book
        return await request.state.short_jobs.run(
            client, with_book, decks, given, work, played, question
        )

    with request.state.rooms.reporting_damage(request.room.id):
        return await while_awaited(request.http, study())
