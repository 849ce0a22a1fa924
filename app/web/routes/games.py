"""Finished games: their records, their reviews, a choice tried again, and a room's rivalry."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import JSONResponse

from app.decks.reader import builtin
from app.engine.cards import Side
from app.engine.refused import Refused
from app.records import record
from app.records.record import BadRecord, Record
from app.rooms.store.load import damaged, finished_game
from app.rooms.store.rivalry import Rivalry, load_rivalry
from app.rooms.table import Player, players_of
from app.strategy.chances.book_files import with_book
from app.strategy.review.again import Attempt, again
from app.strategy.review.page import review
from app.web.dependencies import PageNumber, RevealsSeenDep, VisitDep
from app.web.lanes import while_awaited
from app.web.visit import Visit

router = APIRouter()
Turn = Annotated[int | None, Query(alias="phase", ge=1, lt=10**9)]
_Question = TypeVar("_Question")
_Answer = TypeVar("_Answer")


async def _finished(visit: VisitDep, number: Annotated[int, Path(lt=10**9, ge=0)]) -> Record:
    database = visit.site.rooms.database
    return await database.read_in_thread(lambda session: finished_game(session, visit.room, number))


FinishedDep = Annotated[Record, Depends(_finished)]


@router.get("/r/{room}/games")
async def rivalry(
    request: Request, visit: VisitDep, seen: RevealsSeenDep, page: PageNumber = 1
) -> Response:
    room, client = visit.room, visit.visitor.client
    if room.battle and room.battle.game.reveals[seen:]:  # A game counts once its end has been seen.
        room = room._replace(battle=None)

    async def load() -> Rivalry:
        async with visit.site.short_jobs.turn(client):
            return await visit.site.rooms.database.read_in_thread(
                lambda session: load_rivalry(session, room, page)
            )

    found = await while_awaited(request, load())
    return visit.pages.show("rivalry.html", table=visit.table(), rivalry=found, page=page)


@router.get("/r/{room}/games/{number}.json")
async def game_record(visit: VisitDep, played: FinishedDep, number: int) -> Response:
    names = {
        side: f"computer ({player.computer})" if player.computer else player.name
        for side, player in _players(visit, number).items()
    }
    return JSONResponse(record.write(played, visit.room.pack, names))


@router.get("/r/{room}/games/{number}")
async def game_review(
    request: Request,
    visit: VisitDep,
    played: FinishedDep,
    number: int,
    turn: Turn = None,
) -> Response:
    found = await _study(request, visit, review, played, turn)
    if found is None:
        raise Refused("no-page")
    return visit.pages.show(
        "review.html",
        review=found,
        pack=visit.room.pack,
        room=visit.room.id,
        players=_players(visit, number),
    )


@router.get("/r/{room}/games/{number}/again")
async def try_again(
    request: Request,
    visit: VisitDep,
    played: FinishedDep,
    number: int,
    side: Side,
    step: Literal["exchange", "deploy"],
    turn: Turn = None,
    card: Annotated[tuple[str, ...], Query()] = (),
    tried: bool = False,
) -> Response:
    attempt = Attempt(turn or 1, side, step, card if tried else None)
    found = await _study(request, visit, again, played, attempt)
    if found is None:
        raise Refused("no-page")
    return visit.pages.show(
        "again.html",
        found.broken_rule,
        here=visit.visitor.base + visit.pages.path,
        again=found,
        attempt=attempt,
        rules=played.rules,
        pack=visit.room.pack,
        review=f"{visit.visitor.base}/r/{visit.room.id}/games/{number}",
    )


def _players(visit: Visit, number: int) -> dict[Side, Player]:
    return {player.side: player for player in players_of(visit.room, game_number=number)}


async def _study(
    request: Request,
    visit: Visit,
    work: Callable[[Record, _Question], _Answer],
    played: Record,
    question: _Question,
) -> _Answer:
    client, decks = visit.visitor.client, played.decks

    async def study() -> _Answer:
        book = await visit.site.books.get(decks, played.rules, client)
        # A worker reads the built-in decks' books from their files.
        given = None if decks == builtin().decks else book
        return await visit.site.short_jobs.run(
            client, with_book, decks, given, work, played, question
        )

    try:
        return await while_awaited(request, study())
    except BadRecord:
        raise damaged(visit.room.id) from None
