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
from app.views.room import names_of, players_of
from app.web.dependencies import CardIds, PageNumber, RoomRequestDep
from app.web.jobs import while_awaited
from app.web.room_request import RoomRequest

router = APIRouter()
GameNumber = Annotated[int, Path(lt=10**9, ge=0)]
Turn = Annotated[int | None, Query(alias="phase", ge=1, lt=10**9)]
_Question = TypeVar("_Question")
_Answer = TypeVar("_Answer")


async def _finished(request: RoomRequestDep, number: GameNumber) -> Record:
    """The record of the finished game whose number is in the URL."""
    room, rooms = request.room, request.state.rooms
    return await rooms.read(room, lambda session: finished_game(session, room, number))


FinishedDep = Annotated[Record, Depends(_finished)]


@router.get("/r/{room}/games")
async def rivalry(request: RoomRequestDep, page: PageNumber = 1) -> Response:
    room, state = request.as_seen().room, request.state
    viewer = room.seat_in_use(request.browser)

    async def load() -> Rivalry:
        async with state.short_jobs.turn(request.visitor.client):
            return await state.rooms.read(
                room, lambda session: load_rivalry(session, room, viewer, page)
            )

    found = await while_awaited(request.http, load())
    return request.show("rivalry.html", rivalry=found, page=page)


@router.get("/r/{room}/games/{number}.json")
async def game_record(request: RoomRequestDep, played: FinishedDep, number: int) -> Response:
    names = {
        player.side: f"computer ({player.computer})" if player.computer else player.name
        for player in players_of(request.room, game_number=number)
    }
    return JSONResponse(record.write(played, request.room.deck_set, names))


@router.get("/r/{room}/games/{number}")
async def game_review(
    request: RoomRequestDep, played: FinishedDep, number: int, turn: Turn = None
) -> Response:
    found = await _analyse(request, review, played, turn)
    room = request.room
    names = names_of(players_of(room, room.seat_in_use(request.browser), number))
    return request.pages.show(
        "review.html", review=found, deck_set=room.deck_set, room=room.id, names=names
    )


@router.get("/r/{room}/games/{number}/again")
async def try_again(
    request: RoomRequestDep,
    played: FinishedDep,
    number: int,
    side: Side,
    step: Literal["exchange", "deploy"],
    turn: Turn = None,
    card: CardIds = (),
    tried: bool = False,
) -> Response:
    """Offer one step of a finished game again. With `tried`, show what `card` would have done."""
    attempt = Attempt(turn or 1, side, step, card if tried else None)
    found = await _analyse(request, again, played, attempt)
    return request.pages.show(
        "again.html",
        found.broken_rule,
        here=request.visitor.base + request.pages.path,
        again=found,
        attempt=attempt,
        hand=HandView.of(found.view),
        deck_set=request.room.deck_set,
        review=f"{request.visitor.base}/r/{request.room.id}/games/{number}",
    )


async def _analyse(
    request: RoomRequest,
    analysis: Callable[[Record, _Question], _Answer | None],
    played: Record,
    question: _Question,
) -> _Answer:
    """Run `analysis(played, question)` in a worker process. An answer of None becomes a 404."""
    state, client, decks = request.state, request.visitor.client, played.decks

    async def run() -> _Answer | None:
        book = await state.books.get(decks, played.rules, client)
        # A worker reads the built-in decks' books from their files, so those needn't be sent.
        sent = None if decks == builtin().decks else book
        arguments = decks, sent, analysis, played, question
        return await state.short_jobs.run(client, with_book, *arguments)

    with state.rooms.reporting_damage(request.room.id):
        answer = await while_awaited(request.http, run())
    if answer is None:
        raise Refused("no-page")
    return answer
