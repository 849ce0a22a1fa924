"""The routes by which a browser subscribes to Web Push notifications."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from app.network import host_of
from app.notifications.web_push import Subscription
from app.web.dependencies import AppStateDep, PagesDep, SeatedDep, Text
from app.web.render.assets import assets

router = APIRouter()


@router.post("/r/{room}/notices")
async def subscribe(
    request: SeatedDep, endpoint: Text = "", p256dh: Text = "", auth: Text = ""
) -> Response:
    """Subscribe the browser for all of its rooms. A request without an endpoint unsubscribes."""
    visitor, notifier = request.visitor, request.state.notifier
    if endpoint:
        host = host_of(visitor.origin)
        subscription = Subscription(endpoint, p256dh, auth, visitor.language, host, visitor.tunnel)
        await notifier.subscribe(visitor.browser, subscription)
    else:
        await notifier.unsubscribe(visitor.browser)
    return Response() if visitor.htmx else request.redirect_to_table()


@router.get("/worker.js")
async def service_worker() -> Response:
    """This is not under /static, since a service worker covers only its own folder."""
    return Response(assets()["worker.js"].body, media_type="text/javascript")


@router.get("/notices")
async def public_key(state: AppStateDep) -> Response:
    """The service worker needs this to replace a subscription that the browser has dropped."""
    return PlainTextResponse(state.notifier.public_key)


@router.post("/notices")
async def renew(
    state: AppStateDep, pages: PagesDep, endpoint: Text = "", p256dh: Text = "", auth: Text = ""
) -> Response:
    """The service worker posts this when the browser has replaced a subscription by itself."""
    await state.notifier.renew(pages.visitor.browser, endpoint, p256dh, auth)
    return Response()
