"""Static files, held in memory under names that change with their content."""

from functools import cache
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from app.decks.pack import Pack
from app.decks.reader import is_builtin
from app.engine.cards import Card
from app.paths import STATIC, TEMPLATES

CDN = "https://cdn.jsdelivr.net/npm/"
# Each script's local copy, its address on the CDN, and the hash that both must have.
HTMX = (
    (
        "vendor/htmx.min.js",
        CDN + "htmx.org@2.0.10/dist/htmx.min.js",
        "sha384-H5SrcfygHmAuTDZphMHqBJLc3FhssKjG7w/CeCpFReSfwBWDTKpkzPP8c+cLsK+V",
    ),
    (
        "vendor/ws.min.js",
        CDN + "htmx-ext-ws@2.0.4/dist/ws.min.js",
        "sha384-1RwI/nvUSrMRuNj7hX1+27J8XDdCoSLf0EjEyF69nacuWyiJYoQ/j39RT1mSnd2G",
    ),
)
# Not the system's list: Windows' registry may give a script or a style a type that browsers refuse.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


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
    # Small files to read, one request to load. Each script gets a block, and so its own names.
    styles = [files.pop(name) for name in list(files) if name.startswith("css/")]
    scripts = [b"{\n%s}\n" % files.pop(name) for name in list(files) if name.startswith("js/")]
    shared = files.pop("shared.js")
    found = {name: _asset(name, body) for name, body in files.items()}
    styles += [_picture_style(name, found[name]) for name in found if name.startswith("cards/")]
    joined = {"site.css": b"".join(styles), "site.js": shared + b"".join(scripts)}
    return found | {name: _asset(name, body) for name, body in joined.items()}


def _picture_style(name: str, picture: Asset) -> bytes:
    """From cards/<side>/<place>-<name>.svg."""
    _, side, file = name.split("/")
    address = f"{name}?v={picture.digest}"
    return f".picture.{side[0]}-{file[:2]} {{ background-image: url({address}); }}\n".encode()


def picture_class(pack: Pack, card: Card) -> str:
    """Only the built-in cards have pictures."""
    return f"{card.id[0].lower()}-{card.id[1:]}" if is_builtin(pack) else ""


@cache
def site_version() -> str:
    """Changes whenever an open page's styles, script or frame may no longer fit new fragments."""
    parts = [assets()[name].body for name in ("site.css", "site.js")]
    parts += [path.read_bytes() for path in sorted(TEMPLATES.rglob("*.*"))]
    return sha256(b"".join(parts)).hexdigest()[:10]


def asset_path(name: str) -> str:
    return f"/static/{name}?v={assets()[name].digest}"


def _asset(name: str, body: bytes) -> Asset:
    media_type = _MEDIA_TYPES.get(PurePath(name).suffix, "application/octet-stream")
    return Asset(body, media_type, sha256(body).hexdigest()[:10])
