"""Deck files to download: the template, and a room's own."""

from fastapi import APIRouter, Response

from app.decks.export import export
from app.decks.pack import Pack
from app.web.dependencies import PagesDep, SiteDep, VisitDep
from app.wording.language import Language

router = APIRouter()


@router.get("/decks.csv")
async def template(site: SiteDep, pages: PagesDep) -> Response:
    return _download(site.pack, pages.visitor.language)


@router.get("/r/{room}/decks.csv")
async def rooms_decks(visit: VisitDep) -> Response:
    return _download(visit.room.pack, visit.visitor.language)


def _download(pack: Pack, language: Language) -> Response:
    # UTF-16 with tabs is the only format that Excel reads correctly in every locale.
    body = export(pack, language, "\t").encode("utf-16")
    headers = {"content-disposition": 'attachment; filename="bunker-hill-decks.csv"'}
    return Response(body, headers=headers, media_type="text/csv; charset=utf-16")
