"""Finished games: their records and their reviews."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from fastapi.responses import JSONResponse

from app.decks.reader import builtin
from app.records import record
from app.records.history import battle_of_1775
from app.records.record import BadRecord, Record
from app.rooms.refused import Refused
from app.rooms.store.load import damaged, finished_game
from app.rooms.table import players_of
from app.strategy import analysis
from app.strategy.schools import SCHOOLS
from app.web.dependencies import PagesDep, Site, SiteDep, VisitDep
from app.web.render.pages import Pages
from app.web.worker import in_worker

router = APIRouter()
_MOVES_A_PHASE = 4
Turn = Annotated[int, Query(alias="phase", ge=1, lt=10**9)]


async def _finished(visit: VisitDep, number: Annotated[int, Path(lt=10**9, ge=0)]) -> Record:
    database = visit.rooms.database
    return await database.read_in_thread(lambda session: finished_game(session, visit.room, number))


FinishedDep = Annotated[Record, Depends(_finished)]


@router.get("/r/{room}/games/{number}.json")
async def game_record(visit: VisitDep, played: FinishedDep, number: int) -> Response:
    names = {
        player.side: f"computer ({player.computer})" if player.computer else player.name
        for player in players_of(visit.room, game_number=number)
    }
    return JSONResponse(record.write(played, visit.room.pack, names))


@router.get("/r/{room}/games/{number}")
async def game_review(
    site: SiteDep, visit: VisitDep, played: FinishedDep, number: int, turn: Turn = 1
) -> Response:
    room = visit.room
    players = {player.side: player for player in players_of(room, game_number=number)}
    try:
        return await _review(
            site, visit.pages, played, turn, pack=room.pack, room=room.id, players=players
        )
    except BadRecord:
        raise damaged(room.id) from None


@router.get("/1775.json")
async def record_of_1775() -> Response:
    return JSONResponse(record.write(battle_of_1775(), builtin(), {}))


@router.get("/1775")
async def review_of_1775(site: SiteDep, pages: PagesDep, turn: Turn = 1) -> Response:
    return await _review(site, pages, battle_of_1775(), turn, pack=builtin(), room=None)


async def _review(
    site: Site, pages: Pages, played: Record, turn: int, **context: object
) -> Response:
    if len(played.moves) <= _MOVES_A_PHASE * SCHOOLS[played.rules].quick_phases:
        review = analysis.review(played, turn)
    else:
        with site.limits.job("worker", pages.visitor.client):
            review = await in_worker(analysis.review, played, turn)
    if turn > max(1, len(review.end.reveals)):
        raise Refused("no-page")
    return pages.show(f"{played.rules.name}/review.html", review=review, turn=turn, **context)
