"""The pages and files that belong to no room."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from app.decks.pack import Pack
from app.decks.reader import builtin
from app.engine.powder import STOCKS
from app.engine.refused import Refused
from app.engine.view import view
from app.records import record
from app.records.history import STEPS, battle_of_1775
from app.records.powder_example import feint
from app.web.dependencies import PagesDep, SiteDep
from app.web.render.assets import assets
from app.web.render.pages import Pages

router = APIRouter()
RoomId = Annotated[str, Query(pattern="^[a-z0-9]{0,16}$")]


@router.get("/rules")
async def rules(site: SiteDep, pages: PagesDep) -> Response:
    return rules_page(pages, site.pack)


def rules_page(pages: Pages, in_use: Pack, room: str = "", with_powder: bool = False) -> Response:
    """The page lists the cards `in_use`. Its examples are always played with the built-in ones."""
    return pages.show(
        "rules.html",
        room=room,
        with_powder=with_powder,
        game=battle_of_1775().replay(),
        feint=feint(),
        stocks=STOCKS,
        pack=builtin(),
        in_use=in_use,
    )


@router.get("/1775")
async def history(pages: PagesDep, phase: str = "0", room: RoomId = "") -> Response:
    """A reader who comes from an invitation, or from a room's rules, is led back to the `room`."""
    if phase not in STEPS:
        raise Refused("no-page")
    shown = {"end": view(battle_of_1775().replay(), None), "feint": feint(), "pack": builtin()}
    return pages.show("1775.html", steps=STEPS, step=phase, room=room, **shown)


@router.get("/1775.json")
async def record_of_1775() -> Response:
    return JSONResponse(record.write(battle_of_1775(), builtin(), {}))


@router.get("/healthz")
async def health(site: SiteDep) -> Response:
    word, is_whole = await site.rooms.database.state()
    return PlainTextResponse(word, 200 if is_whole else 503)


@router.get("/static/{name:path}")
async def static(name: str, v: str = "") -> Response:
    asset = assets().get(name)
    if asset is None:
        raise Refused("no-page")
    is_versioned = v == asset.digest or name.startswith("js-")
    caching = "public, max-age=31536000, immutable" if is_versioned else "no-cache"
    return Response(asset.body, headers={"cache-control": caching}, media_type=asset.media_type)
