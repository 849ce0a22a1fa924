"""What a browser needs to install the site and to be sent notices."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from app.attention.store import subscriptions_of
from app.engine.refused import Refused
from app.network import host_of
from app.push.pusher import Subscription
from app.web.dependencies import PagesDep, SeatedDep, SiteDep, Text
from app.web.render.assets import asset_path, assets
from app.wording.language import say

router = APIRouter()


@router.post("/r/{room}/notices")
async def subscribe(
    visit: SeatedDep, endpoint: Text = "", p256dh: Text = "", auth: Text = ""
) -> Response:
    """A subscription serves all of a browser's rooms. Without an endpoint, it is ended."""
    visitor, notices = visit.visitor, visit.site.attention.notices
    if endpoint:
        site = host_of(visitor.origin)
        subscription = Subscription(endpoint, p256dh, auth, visitor.language, site, visitor.tunnel)
        await notices.subscribe(visitor.browser, subscription)
    else:
        await notices.unsubscribe(visitor.browser)
    return Response() if visitor.htmx else visit.pages.redirect(f"/r/{visit.room.id}")


@router.get("/worker.js")
async def service_worker() -> Response:
    """This is not under /static, since a service worker covers only its own folder."""
    return Response(assets()["worker.js"].body, media_type="text/javascript")


@router.get("/manifest.json")
async def manifest(pages: PagesDep) -> Response:
    visitor = pages.visitor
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
    return JSONResponse(details, headers={"cache-control": "no-cache"})


@router.get("/notices")
async def public_key(site: SiteDep) -> Response:
    """The service worker needs this to replace a subscription that the browser has dropped."""
    keys = site.attention.notices.pusher.keys
    return PlainTextResponse(keys.for_browsers if keys else "")


@router.post("/notices")
async def renew(
    site: SiteDep, pages: PagesDep, endpoint: Text = "", p256dh: Text = "", auth: Text = ""
) -> Response:
    """From the service worker, when the browser has replaced a subscription of its own accord."""
    browser = pages.visitor.browser
    with site.rooms.database.read() as session:
        earlier = subscriptions_of(session, [browser]).get(browser)
    if not earlier:
        raise Refused("bad-subscription")
    renewed = earlier._replace(endpoint=endpoint, p256dh=p256dh, auth=auth)
    await site.attention.notices.subscribe(browser, renewed)
    return Response()
