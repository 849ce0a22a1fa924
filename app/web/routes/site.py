"""The pages and files that belong to no room."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from app.decks.reader import builtin
from app.engine.powder import STOCKS
from app.records.history import battle_of_1775
from app.records.powder_example import feint
from app.rooms.refused import Refused
from app.web.dependencies import PagesDep, SiteDep
from app.web.render.assets import assets

router = APIRouter()


@router.get("/rules")
async def rules(site: SiteDep, pages: PagesDep) -> Response:
    game = battle_of_1775().replay()
    return pages.show(
        "rules.html", game=game, feint=feint(), stocks=STOCKS, pack=builtin(), in_use=site.pack
    )


@router.get("/healthz")
async def health(site: SiteDep) -> Response:
    site.rooms.database.check()
    if not await site.rooms.database.health.is_well():
        return PlainTextResponse("the database is damaged", 503)
    return PlainTextResponse("ok")


@router.get("/static/{name:path}")
async def static(name: str, v: str = "") -> Response:
    asset = assets().get(name)
    if asset is None:
        raise Refused("no-page")
    caching = "public, max-age=31536000, immutable" if v == asset.digest else "no-cache"
    return Response(asset.body, headers={"cache-control": caching}, media_type=asset.media_type)
