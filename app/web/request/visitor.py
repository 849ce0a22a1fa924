"""Who is asking: their browser, language and theme, and the address that they used."""

import re
import secrets
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, cast
from urllib.parse import parse_qsl, urlsplit

from starlette.requests import HTTPConnection, cookie_parser
from starlette.types import Scope
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from app.config import Settings
from app.wording.language import LANGUAGES, Language

from .address import Address, locate

_COOKIE = "bunker_hill"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_THEMES = ("auto", "light", "dark")


class Visitor(NamedTuple):
    browser: str
    language: Language
    origin: str
    base: str = ""
    theme: str = "auto"
    client: str = ""
    cookies: tuple[str, ...] = ()
    htmx: bool = False
    from_another_site: bool = False
    # A player may ask for the spectators' view.
    watching: bool = False


def identify(scope: Scope, settings: Settings) -> Visitor:
    headers: dict[str, str] = {}
    for raw_name, raw_value in scope["headers"]:
        name, value = raw_name.decode("latin-1"), raw_value.decode("latin-1")
        joint = "; " if name == "cookie" else ", "
        headers[name] = headers[name] + joint + value if name in headers else value
    address = locate(scope, headers, settings)
    query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
    cookies, to_set = cookie_parser(headers.get("cookie", "")), {}
    token = cookies.get(_COOKIE, "")
    # Sent again with each page, so that it never runs out for one who plays.
    token = to_set[_COOKIE] = token if _TOKEN.fullmatch(token) else secrets.token_urlsafe(32)
    for name, choices in (("lang", LANGUAGES), ("theme", _THEMES)):
        if query.get(name) in choices:
            to_set[f"{_COOKIE}_{name}"] = query[name]
    chosen = cookies | to_set
    # An open page names its language, so that a switch in another tab doesn't mix two.
    language = headers.get("page-language") or chosen.get(f"{_COOKIE}_lang")
    theme = chosen.get(f"{_COOKIE}_theme", "")
    posting, foreign = scope.get("method") == "POST", _from_another_site(headers, address)
    # Another site's POST comes without the cookie, and a new one would cost the player their
    # seats. A poll names its page's language, which may no longer be the chosen one.
    if (posting and foreign) or ("hx-request" in headers and token == cookies.get(_COOKIE)):
        to_set = {}
    secure = "; Secure" if address.origin.startswith("https:") else ""
    flags = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
    watching = "watch" in query and not posting
    return Visitor(
        browser="" if watching else sha256(token.encode()).hexdigest(),
        language=language
        if language in LANGUAGES
        else _best(headers.get("accept-language", "")[:200]),
        origin=address.origin,
        base=address.base,
        theme=theme if theme in _THEMES else "auto",
        client=address.client,
        cookies=tuple([f"{name}={value}; {flags}" for name, value in to_set.items()]),
        htmx="hx-request" in headers,
        from_another_site=foreign,
        watching=watching,
    )


def visitor_of(connection: HTTPConnection) -> Visitor:
    return cast(Visitor, connection.scope["visitor"])


def _from_another_site(headers: dict[str, str], address: Address) -> bool:
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    if origin in (None, address.origin):
        return False
    try:
        theirs, ours = urlsplit(origin), urlsplit(address.used_origin)
        # Many proxies pass the host on without its port.
        return theirs.hostname != ours.hostname or ours.port not in (None, theirs.port)
    except ValueError:
        return True


@lru_cache(maxsize=256)
def _best(accept_language: str) -> Language:
    # One tag at a time, or "es-MX, en" would give English for being an exact match.
    for tag, quality in sorted(parse_accept_header(accept_language), key=lambda item: -item[1]):
        if match := LanguageAccept([(tag, quality)]).best_match(LANGUAGES):
            return cast(Language, match)
    return "en"
