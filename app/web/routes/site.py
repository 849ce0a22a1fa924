"""The pages and files that belong to no room."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from app.records.history import battle_of_1775
from app.rooms.room import Refused
from app.web.answers import rooms_of, start_page
from app.web.render.assets import assets
from app.web.render.templates import page
from app.web.request.room_form import default_pack

router = APIRouter()


@router.get("/")
async def start(request: Request) -> Response:
    return start_page(request)


@router.get("/rules")
async def rules(request: Request) -> Response:
    example = battle_of_1775().replay().reveals[1]
    return page(request, "rules.html", example=example, in_use=default_pack(request))


@router.get("/healthz")
async def health(request: Request) -> Response:
    rooms_of(request).database.check()
    return PlainTextResponse("ok")


@router.get("/static/{name:path}")
async def static(request: Request, name: str) -> Response:
    asset = assets().get(name)
    if asset is None:
        raise Refused(404, "no-page")
    current = request.query_params.get("v") == asset.digest
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if current else "no-cache",
        "vary": "accept-encoding",
    }
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(
            asset.gzipped, 200, headers | {"content-encoding": "gzip"}, asset.media_type
        )
    return Response(asset.body, 200, headers, asset.media_type)
