"""Deck files: the template, a room's own, and the check before playing."""

from fastapi import APIRouter, Request, Response

from app.decks.export import export
from app.decks.pack import Pack
from app.decks.reader import builtin
from app.strategy import simulation
from app.web.answers import live_room
from app.web.render.templates import page
from app.web.request.room_form import read_room_form
from app.web.request.visitor import visitor_of
from app.web.worker import in_worker

router = APIRouter()


@router.post("/decks")
async def check(request: Request) -> Response:
    _, pack = await read_room_form(request, checking=True)
    tally = await in_worker(simulation.balance, pack.decks)
    return page(
        request, "balance.html", here=visitor_of(request).base + "/", pack=pack, tally=tally
    )


@router.get("/decks.csv")
async def template(request: Request) -> Response:
    return _download(request, builtin())


@router.get("/r/{room}/decks.csv")
async def rooms_decks(request: Request) -> Response:
    return _download(request, live_room(request).room.pack)


def _download(request: Request, pack: Pack) -> Response:
    # The one form whose accents and columns Excel gets right in every locale.
    body = export(pack, visitor_of(request).language, "\t").encode("utf-16")
    headers = {"content-disposition": 'attachment; filename="bunker-hill-decks.csv"'}
    return Response(body, headers=headers, media_type="text/csv; charset=utf-16")
