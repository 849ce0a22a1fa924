"""The pages and files that need no seat."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from app.decks.deck_set import DeckSet, export
from app.decks.reader import builtin
from app.engine.errors import Refused
from app.engine.powder import STOCKS
from app.engine.view import view_for
from app.i18n.messages import Language, translate
from app.records import record
from app.records.examples import STEPS, battle_of_1775, feint
from app.web.dependencies import AppStateDep, PagesDep, RoomRequestDep
from app.web.render.assets import asset_path, assets, gzipped
from app.web.render.pages import Pages

router = APIRouter()
RoomId = Annotated[str, Query(pattern="^[a-z0-9]{0,16}$")]


@router.get("/rules")
async def rules(state: AppStateDep, pages: PagesDep) -> Response:
    return rules_page(pages, state.deck_set)


def rules_page(pages: Pages, in_use: DeckSet, room: str = "", powder: bool = False) -> Response:
    """Render the rules. The page lists the cards `in_use`, but its examples use built-in cards."""
    examples = {"game": battle_of_1775().replay(), "feint": feint(), "deck_set": builtin()}
    context = {"room": room, "with_powder": powder, "stocks": STOCKS, "in_use": in_use}
    return pages.show("rules.html", None, **context, **examples)


@router.get("/1775")
async def history(pages: PagesDep, phase: str = "0", room: RoomId = "") -> Response:
    """Step through the battle of 1775. `room` is the room to link back to, if there is one."""
    if phase not in STEPS:
        raise Refused("no-page")
    end = view_for(battle_of_1775().replay(), None)
    examples = {"end": end, "feint": feint(), "deck_set": builtin()}
    return pages.show("1775.html", None, steps=STEPS, step=phase, room=room, **examples)


@router.get("/1775.json")
async def record_of_1775() -> Response:
    return JSONResponse(record.write(battle_of_1775(), builtin(), {}))


@router.get("/manifest.json")
async def manifest(pages: PagesDep) -> Response:
    visitor = pages.visitor
    sources = {size: visitor.base + asset_path(f"icon-{size}.png") for size in (192, 512)}
    icons = [
        {"src": source, "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size, source in sources.items()
    ]
    details = {
        "name": "Bunker Hill",
        "description": translate(visitor.language, "tagline"),
        "start_url": visitor.base + "/",
        "display": "standalone",
        "background_color": "#24170e",
        "theme_color": "#24170e",
        "icons": icons,
    }
    return JSONResponse(details, headers={"cache-control": "no-cache"})


@router.get("/healthz")
async def health(state: AppStateDep) -> Response:
    status, is_healthy = await state.database.state()
    return PlainTextResponse(status, 200 if is_healthy else 503)


@router.get("/static/{name:path}")
async def static(http: Request, name: str, v: str = "") -> Response:
    """Serve a static file. A URL with the content's hash in it may be cached for ever."""
    asset = assets().get(name)
    if asset is None:
        raise Refused("no-page")
    is_versioned = v == asset.digest or name.startswith("js-")
    caching = "public, max-age=31536000, immutable" if is_versioned else "no-cache"
    body, headers = asset.body, {"cache-control": caching, "vary": "accept-encoding"}
    if "gzip" in http.headers.get("accept-encoding", "") and not name.endswith((".jpg", ".png")):
        body, headers["content-encoding"] = gzipped(name), "gzip"
    return Response(body, headers=headers, media_type=asset.media_type)


@router.get("/decks.csv")
async def download_default_decks(state: AppStateDep, pages: PagesDep) -> Response:
    return _download(state.deck_set, pages.visitor.language)


@router.get("/r/{room}/decks.csv")
async def download_room_decks(request: RoomRequestDep) -> Response:
    return _download(request.room.deck_set, request.visitor.language)


def _download(deck_set: DeckSet, language: Language) -> Response:
    # UTF-16 with tabs is the only format that Excel reads correctly in every locale.
    body = export(deck_set, language, "\t").encode("utf-16")
    headers = {"content-disposition": 'attachment; filename="bunker-hill-decks.csv"'}
    return Response(body, headers=headers, media_type="text/csv; charset=utf-16")
