"""Responses to one visitor: pages, fragments, redirects and refusals."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import formatdate
from secrets import token_hex
from urllib.parse import urlencode

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.engine.errors import Refused
from app.i18n.messages import Language, translate
from app.web.request.idempotency import with_submission_id
from app.web.request.visitor import Visitor, identify

from .templates import template

# The HTTP status of each code of `Refused`. Any other code is bad input or against the rules: 422.
_CODES: Mapping[int, str] = {
    403: """another-site not-your-seat seat-link-void no-hints wrong-password no-password no-cookies
        recovery-link-void recovery-link-used not-local play-first""",
    404: "no-room no-game no-report no-page page-outdated signed-out",
    405: "wrong-method",
    409: """too-late game-over not-over seat-taken seat-crowded already-joined other-seat-held
        nobody-to-chat-with nothing-to-hint old-hint hint-not-ready not-settled row-changed""",
    413: "too-large",
    426: "no-socket",
    429: """too-many-games too-many-decks too-many-passwords too-many-pages too-much-chat
        too-many-sockets chat-full busy""",
    503: "unavailable worker-died damaged-room full",
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}


def status_of(refused: Refused) -> int:
    return STATUSES.get(refused.code, 422)


def refusal_message(language: Language, refused: Refused) -> str:
    return translate(language, f"refused-{refused.code}", **refused.details)


async def close_socket(socket: WebSocket, language: Language, refused: Refused) -> None:
    """The close code is 4000 plus the HTTP status. After such a code, the page does not retry."""
    with suppress(WebSocketDisconnect, RuntimeError):  # it has closed already
        await socket.close(4000 + status_of(refused), refusal_message(language, refused)[:100])


# The query parameters that are kept when the language or theme is switched.
_KEPT = ("phase", "before", "page", "side", "step", "rules", "seen", "room")
# Selected cards are secret, except in "Try again", where the game is over.
_KEPT_WHEN_TRIED = (*_KEPT, "tried", "card")
_IN_A_ROOM = re.compile(r"/r/\w+")


@dataclass(frozen=True)
class Pages:
    """Builds the responses to one request, each with the visitor's cookies."""

    visitor: Visitor
    path: str
    query: str
    method: str

    @classmethod
    def answering(cls, request: HTTPConnection) -> "Pages":
        names = _KEPT_WHEN_TRIED if request["path"].endswith("/again") else _KEPT
        kept = [item for item in request.query_params.multi_items() if item[0] in names]
        visitor = identify(request)
        query = ("watch&" if visitor.watching else "") + (f"{urlencode(kept)}&" if kept else "")
        return cls(visitor, request["path"], query, request.get("method", ""))

    def show(self, name: str, refused: Refused | None = None, /, **context: object) -> Response:
        base = self.visitor.base
        shared = {
            "visitor": self.visitor,
            "base": base,
            "watch": self.visitor.watch,
            "settings": self.visitor.settings,
            # Where the language and theme links lead: a refused POST has no page of its own.
            "here": base + ("/" if refused else self.path),
            "query": self.query,
            "refusal": refusal_message(self.visitor.language, refused) if refused else "",
        }
        page = template(self.visitor.language, f"pages/{name}")
        return self.html(page.render(shared | context), refused)

    def refusal(self, refused: Refused, fragments: str = "") -> Response:
        """A whole page or, for an htmx request, the refusal's message and any `fragments`."""
        if not self.visitor.htmx:
            room = refused.code != "no-room" and _IN_A_ROOM.match(self.path)
            passing = refused.code == "unavailable" and self.method == "GET"
            return self.show("refused.html", refused, room=room and room[0], passing=passing)
        language = self.visitor.language
        line = template(language, "refusal.html").render(refusal=refusal_message(language, refused))
        return self.html(fragments + line, refused)

    def html(self, html: str, refused: Refused | None = None) -> Response:
        html = with_submission_id(html, token_hex(8))
        response = HTMLResponse(html, status_of(refused) if refused else 200)
        # A page's script tells the time by this, since its device's clock may be wrong.
        response.headers["last-modified"] = formatdate(usegmt=True)
        if refused:
            # By this header, the page's script can tell our refusal from a proxy's error page.
            response.headers["refusal"] = refused.code
        if refused and "seconds" in refused.details:
            response.headers["retry-after"] = str(refused.details["seconds"])
        self.visitor.set_cookies(response)
        return response

    def redirect(self, path: str) -> Response:
        response = RedirectResponse(self.visitor.base + path, 204 if self.visitor.htmx else 303)
        if self.visitor.htmx:
            response.headers["hx-redirect"] = response.headers["location"]
        self.visitor.set_cookies(response)
        return response
