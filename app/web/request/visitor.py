"""Who is asking: their browser, language and theme, and the address that they used."""

import re
import secrets
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, cast
from urllib.parse import quote, unquote

from starlette.requests import HTTPConnection
from starlette.responses import Response
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from app.config import Settings
from app.engine.errors import Refused
from app.i18n.messages import LANGUAGES, Language
from app.tunnel.tunnel import Tunnel
from app.views.access import Addresses

from .address import is_secure

_TOKEN_COOKIE = "bunker_hill"
# HTTPS uses another cookie name, so that HTTP and HTTPS on one host can't overwrite or block
# each other's cookie.
_SECURE_TOKEN_COOKIE = "__Host-bunker_hill"
_LANGUAGE_COOKIE, _THEME_COOKIE = "bunker_hill_lang", "bunker_hill_theme"
_NAME_COOKIE, _RULES_COOKIE = "bunker_hill_name", "bunker_hill_choice"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
_THEMES = ("auto", "light", "dark")


class Visitor(NamedTuple):
    """What a request's cookies, headers and address say about who sent it."""

    browser: str  # The hash of the cookie that identifies a player. Empty with `?watch`.
    language: Language
    theme: str
    name: str  # The name that the visitor last gave.
    rules: str  # The rules of their last game.
    client: str  # See Address for this field and the next two.
    origin: str
    base: str
    tunnel: str  # The tunnel's address, if the request came through the tunnel.
    server_tunnel: Tunnel | None  # The server's tunnel, if it was started with --share.
    is_local: bool  # The visitor is at the server's own machine. Reliable only with --share.
    settings: Settings
    htmx: bool  # The request was sent by htmx.
    wants_empty_answer: bool  # The page's socket is open, and will bring the changes.
    watching: bool  # The URL has `?watch`, which gives even a player the spectators' view.
    has_cookie: bool
    is_browser: bool  # The headers are those of a browser, and not of a program such as curl.
    secure: bool  # The browser used HTTPS.
    cookies_to_set: Mapping[str, str]

    @property
    def watch(self) -> str:
        """The query string that a link needs to stay in the spectators' view."""
        return "?watch" if self.watching else ""

    @property
    def open_tunnel(self) -> str:
        """The tunnel's present address, or "" if there is none."""
        return self.tunnel or (self.server_tunnel.sharing.address if self.server_tunnel else "")

    @property
    def addresses(self) -> Addresses:
        """Worked out on each use, since the tunnel's address can change while a socket is open."""
        sharing = self.server_tunnel.sharing if self.server_tunnel and self.is_local else None
        return Addresses(self.origin, self.open_tunnel, sharing)

    def check_keeps_cookies(self, from_a_page: str) -> None:
        """Refuse a seat to a browser that blocks cookies. Other programs need no cookie yet.

        `from_a_page` is the form's hidden field `page`, which only our own pages send.
        """
        if not self.has_cookie and (from_a_page or self.is_browser):
            raise Refused("no-cookies")

    def set_cookies(self, response: Response) -> None:
        for cookie, value in self.cookies_to_set.items():
            self._set(response, cookie, value)

    def remember_name(self, response: Response, name: str) -> Response:
        self._set(response, _NAME_COOKIE, quote(name, safe=""))
        return response

    def remember_rules(self, response: Response, rules: str) -> Response:
        self._set(response, _RULES_COOKIE, rules)
        return response

    def _set(self, response: Response, cookie: str, value: str) -> None:
        response.set_cookie(cookie, value, _COOKIE_SECONDS, secure=self.secure, httponly=True)


def identify(connection: HTTPConnection) -> Visitor:
    """Read the Visitor from a request. A browser without a valid cookie is given a new one."""
    headers, query, cookies = connection.headers, connection.query_params, connection.cookies
    address, htmx = connection["address"], "hx-request" in headers
    secure = is_secure(connection, address)
    token = cookies.get(_SECURE_TOKEN_COOKIE) or cookies.get(_TOKEN_COOKIE, "")
    known = bool(_TOKEN.fullmatch(token))
    token = token if known else secrets.token_urlsafe(32)
    # The cookie is set again with each page, so that it never expires for an active player.
    fresh = {_SECURE_TOKEN_COOKIE if secure else _TOKEN_COOKIE: token}
    if query.get("lang") in LANGUAGES:
        fresh[_LANGUAGE_COOKIE] = query["lang"]
    if query.get("theme") in _THEMES:
        fresh[_THEME_COOKIE] = query["theme"]
    cookies = cookies | fresh
    # An open page names its language, so that a switch in another tab doesn't mix two.
    language = headers.get("page-language") or cookies.get(_LANGUAGE_COOKIE)
    accepted = headers.get("accept-language", "")[:200]
    # Match by prefix, since a chat app may have added characters after `?watch`.
    watching = any(key.startswith("watch") for key in query) and connection.get("method") != "POST"
    return Visitor(
        browser="" if watching else sha256(token.encode()).hexdigest(),
        language=language if language in LANGUAGES else _best_language(accepted),
        theme=cookies[_THEME_COOKIE] if cookies.get(_THEME_COOKIE) in _THEMES else "auto",
        name=unquote(cookies.get(_NAME_COOKIE, "")),
        # Browsers have stored this cookie with more after a dot.
        rules=cookies.get(_RULES_COOKIE, "").partition(".")[0],
        client=address.client,
        origin=address.origin,
        base=address.base,
        tunnel=address.origin if address.by_tunnel else "",
        server_tunnel=connection.app.state.tunnel,
        is_local=address.is_direct,
        settings=connection.app.state.shared.settings,
        htmx=htmx,
        wants_empty_answer=headers.get("prefer") == "return=minimal",
        watching=watching,
        has_cookie=known,
        is_browser="sec-fetch-site" in headers,
        secure=secure,
        # A poll's URL names its page's language, which must not overwrite a newer choice.
        cookies_to_set={} if htmx and known else fresh,
    )


@lru_cache(maxsize=256)
def _best_language(accept_language: str) -> Language:
    # One tag at a time, or "es-MX, en" would give English for being an exact match.
    for tag, quality in sorted(parse_accept_header(accept_language), key=lambda item: -item[1]):
        if match := LanguageAccept([(tag, quality)]).best_match(LANGUAGES):
            return cast(Language, match)
    return "en"
