"""Static files, held in memory under names that change with their content."""

import re
from functools import cache
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from app.decks.pack import Pack
from app.decks.reader import builtin
from app.engine.cards import Card
from app.paths import STATIC, TEMPLATES

CDN = "https://cdn.jsdelivr.net/npm/"
HTMX_LOCAL, HTMX_CDN = "vendor/htmx.min.js", CDN + "htmx.org@2.0.10/dist/htmx.min.js"
# Both copies must have this hash.
HTMX_HASH = "sha384-H5SrcfygHmAuTDZphMHqBJLc3FhssKjG7w/CeCpFReSfwBWDTKpkzPP8c+cLsK+V"
# The system's own list is not used: on Windows it may give a script a type that browsers refuse.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# Comments and indentation are not sent, since a page waits for its styles and its scripts.
_UNSENT = re.compile(rb"/\*.*?\*/|^ *//[^\n]*|^ +", re.DOTALL | re.MULTILINE)


class Asset(NamedTuple):
    body: bytes
    media_type: str
    digest: str


@cache
def assets() -> dict[str, Asset]:
    files = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*"))
        if path.is_file()
    }
    # The style sheets are small files to read, and are joined: those for pages away from a table
    # into one, and all the others into another.
    apart = [files.pop(name) for name in list(files) if name.startswith("css/pages/")]
    styles = [files.pop(name) for name in list(files) if name.startswith("css/")]
    scripts = {name: files.pop(name) for name in list(files) if name.startswith("js/")}
    found = {name: _asset(name, body) for name, body in files.items()}
    styles += [_picture_style(name, found[name]) for name in found if name.startswith("cards/")]
    for name, parts in (("site.css", styles), ("pages.css", apart)):
        found[name] = _asset(name, b"".join(parts))
    # Modules import each other by relative paths, so their version is in their folder's name.
    folder = "js-" + _digest(b"".join(scripts.values()))
    return found | {
        folder + name.removeprefix("js"): _asset(name, body) for name, body in scripts.items()
    }


def script_folder() -> str:
    return next(name for name in assets() if name.startswith("js-")).split("/")[0]


def script_names() -> list[str]:
    return [name.partition("/")[2] for name in assets() if name.startswith("js-")]


def _picture_style(name: str, picture: Asset) -> bytes:
    """From cards/<side>/<place>-<name>.svg."""
    _, side, file = name.split("/")
    address = f"{name}?v={picture.digest}"
    return f".picture.{side[0]}-{file[:2]} {{ background-image: url({address}); }}\n".encode()


def picture_class(pack: Pack, card: Card) -> str:
    """A card has the picture of the built-in card with its side, type and name, if there is one."""
    return _picture_classes().get((card.id[0], card.type, pack.faces[card.id].name), "")


@cache
def _picture_classes() -> dict[tuple[str, str, str], str]:
    return {
        (card.id[0], card.type, name): f"{card.id[0].lower()}-{card.id[1:]}"
        for card, english in builtin().outline
        for name in (english, builtin().faces[card.id].name_es)
    }


@cache
def site_version() -> str:
    """Changes whenever an open page's styles, script or frame may no longer fit new fragments."""
    parts = [assets()["site.css"].body, script_folder().encode()]
    parts += [path.read_bytes() for path in sorted(TEMPLATES.rglob("*.*"))]
    return _digest(b"".join(parts))


def asset_path(name: str) -> str:
    return f"/static/{name}?v={assets()[name].digest}"


def _asset(name: str, body: bytes) -> Asset:
    media_type = _MEDIA_TYPES.get(PurePath(name).suffix, "application/octet-stream")
    body = _UNSENT.sub(b"", body) if name.startswith("js/") or name.endswith(".css") else body
    return Asset(body, media_type, _digest(body))


def _digest(body: bytes) -> str:
    return sha256(body).hexdigest()[:10]
