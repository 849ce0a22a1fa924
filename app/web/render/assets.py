"""Static files, held in memory under names that change with their content."""

from functools import cache
from hashlib import sha256
from mimetypes import guess_type
from typing import NamedTuple

from app.paths import STATIC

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
    files |= {"site.css": b"".join(styles), "site.js": b"".join(scripts)}
    return {name: _asset(name, body) for name, body in files.items()}


def asset_path(name: str) -> str:
    return f"/static/{name}?v={assets()[name].digest}"


def _asset(name: str, body: bytes) -> Asset:
    # Windows' registry may call a script text/plain, which browsers won't run.
    media_type = "text/javascript" if name.endswith(".js") else guess_type(name)[0] or "text/plain"
    return Asset(body, media_type, sha256(body).hexdigest()[:10])
