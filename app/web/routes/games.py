"""Finished games: their records and their reviews."""

from collections.abc import Mapping

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.decks.pack import Pack
from app.decks.reader import builtin
from app.engine.cards import Side
from app.records import record
from app.records.history import battle_of_1775
from app.rooms.room import GUEST, LEVELS, Refused, Room
from app.rooms.store.load import finished_game
from app.strategy import analysis
from app.web.answers import live_room, rooms_of
from app.web.render.templates import page
from app.web.request.forms import whole_number
from app.web.worker import in_worker

router = APIRouter()
# Up to a page of phases, a review takes a few milliseconds: less than handing it over.
_SHORT_GAME = 4 * analysis.PHASES_A_PAGE


def _finished(request: Request, number: str) -> tuple[Room, int, record.Record]:
    room, game = live_room(request).room, whole_number(number) or 0
    with rooms_of(request).database.read() as session:
        return room, game, finished_game(session, room, game)


@router.get("/r/{room}/games/{number}.json")
async def game_record(request: Request, number: str) -> Response:
    room, game, played = _finished(request, number)
    names = room.names(game)
    if room.opponent in LEVELS:
        names[room.side_of(GUEST, game)] = f"computer ({room.opponent})"
    return JSONResponse(record.write(played, room.pack, names))


@router.get("/r/{room}/games/{number}")
async def game_review(request: Request, number: str) -> Response:
    room, game, played = _finished(request, number)
    levels = {room.side_of(GUEST, game): room.opponent} if room.opponent in LEVELS else {}
    return await _review(request, played, room.pack, room.id, room.names(game), levels)


@router.get("/1775.json")
async def record_of_1775() -> Response:
    return JSONResponse(record.write(battle_of_1775(), builtin(), {}))


@router.get("/1775")
async def review_of_1775(request: Request) -> Response:
    return await _review(request, battle_of_1775(), builtin(), None, {}, {})


async def _review(
    request: Request,
    played: record.Record,
    pack: Pack,
    room: str | None,
    names: Mapping[Side, str],
    levels: Mapping[Side, str],
) -> Response:
    turn = whole_number(request.query_params.get("phase", "1"))
    if not turn:
        raise Refused(404, "no-page")
    if len(played.moves) <= _SHORT_GAME:
        review = analysis.review(played, turn)
    else:
        review = await in_worker(analysis.review, played, turn)
    if turn > max(1, len(review.end.reveals)):
        raise Refused(404, "no-page")
    facts = {"pack": pack, "room": room, "names": names, "levels": levels}
    return page(request, "review.html", 200, review=review, turn=turn, **facts)
