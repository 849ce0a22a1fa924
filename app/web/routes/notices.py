"""What a browser needs to install the site and to be sent notices."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.push.pusher import Subscription
from app.web.answers import live_room, redirect, rooms_of
from app.web.render.assets import asset_path, assets
from app.web.render.links import host_of
from app.web.request.forms import read_form
from app.web.request.visitor import visitor_of
from app.wording.language import say

router = APIRouter()


@router.post("/r/{room}/notices")
async def subscribe(request: Request) -> Response:
    """A subscription serves all of a browser's rooms. Without an endpoint, it is ended."""
    live, form = live_room(request), await read_form(request)
    visitor, notices = visitor_of(request), rooms_of(request).notices
    live.room.seat_of(visitor.browser)
    if endpoint := form.text("endpoint"):
        site = host_of(visitor.origin)
        keys = form.text("p256dh"), form.text("auth")
        await notices.subscribe(
            visitor.browser, Subscription(endpoint, *keys, visitor.language, site)
        )
    else:
        await notices.unsubscribe(visitor.browser)
    return Response() if visitor.htmx else redirect(request, f"/r/{live.room.id}")


@router.get("/worker.js")
async def worker() -> Response:
    """At the top, since a service worker covers only what lies below its own address."""
    return Response(assets()["worker.js"].body, media_type="text/javascript")


@router.get("/manifest.json")
async def manifest(request: Request) -> Response:
    visitor = visitor_of(request)
    icons = [
        {
            "src": visitor.base + asset_path(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    details = {
        "name": "Bunker Hill",
        "description": say(visitor.language, "tagline"),
        "start_url": visitor.base + "/",
        "display": "standalone",
        "background_color": "#24170e",
        "theme_color": "#24170e",
        "icons": icons,
    }
    # Browsers fetch this without their cookie, and must not be given a new one.
    return JSONResponse(details, headers={"cache-control": "no-cache"})
