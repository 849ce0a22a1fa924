"""Static files, held in memory under names that change with their content."""

import gzip
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from app.decks.deck_set import DeckSet
from app.decks.reader import builtin
from app.engine.cards import Card
from app.paths import STATIC, TEMPLATES, shipped_in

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
# The style sheets are small files to read, and are joined in this order: those of css/ into one,
# and those of css/pages/, for pages away from a table, into another. They are named here because a
# new release may be unpacked over an old one, whose sheets then lie in the same folders.
_SITE_STYLES = """bar base cards chart chat controls ending hand hint line lobby map match menu
    orders powder reveal sheet sides stars table tokens troops"""
_PAGE_STYLES = "decks graph history review start"
_CARD_PICTURE = re.compile(r"(cards/(?:american|british)/[0-9]{2})-[^/]+\.svg")
_ANY_IMPORT = re.compile(rb'\b(?:from|import)[ (]"(\.[^"]+\.js)"')
_STATIC_IMPORT = re.compile(rb'\bfrom "(\.[^"]+\.js)"')
# Comments and indentation are not sent, which keeps the first load within 100 KB. Only a comment
# that begins a line is removed, so "/*" or "//" inside a string is safe. A string that spans lines
# would not be, and tests/test_scripts.py forbids one.
_COMMENT_OR_INDENT = re.compile(rb"^ *(?:/\*.*?\*/|//[^\n]*)?\n?", re.DOTALL | re.MULTILINE)
_TYPE_CAST = re.compile(rb"/\*\* @type [^\n]*?\*/ ?")  # These stand in the middle of a line.
# Our style sheets have no string with any of these marks in it.
_CSS_SPACE = re.compile(rb"(?<=[{};:,])\s+|\s+(?=[{}])|;\s*(?=})|\b0(?=\.\d)")


class Asset(NamedTuple):
    body: bytes
    media_type: str
    digest: str


@cache
def assets() -> dict[str, Asset]:
    files = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in shipped_in(STATIC, *_MEDIA_TYPES)
    }
    found = {
        name: _asset(name, body)
        for name, body in files.items()
        if not name.startswith(("css/", "js/", "cards/"))
    }
    pictures = _card_pictures(files)
    found |= pictures
    styles = [files[f"css/{name}.css"] for name in _SITE_STYLES.split()]
    styles += [_picture_style(name, picture) for name, picture in pictures.items()]
    apart = [files[f"css/pages/{name}.css"] for name in _PAGE_STYLES.split()]
    for name, parts in (("site.css", styles), ("pages.css", apart)):
        found[name] = _asset(name, b"".join(parts))
    # Only the modules in use are served, and so none that an older release has left behind.
    scripts = {f"js/{name}": files[f"js/{name}"] for name in _imported_by("main.js", _ANY_IMPORT)}
    # Modules import each other by relative paths, so their version is in their folder's name.
    folder = "js-" + _digest(b"".join(scripts.values()))
    return found | {
        folder + name.removeprefix("js"): _asset(name, body) for name, body in scripts.items()
    }


def _imported_by(entry: str, pattern: re.Pattern[bytes]) -> list[str]:
    """A module of js/, and all that it imports, directly or not."""
    names = [entry]
    for name in names:  # The list grows as it is read.
        for relative in pattern.findall(minify((STATIC / "js" / name).read_bytes())):
            module = posixpath.normpath(f"{name}/../{relative.decode()}")
            if module not in names:
                names.append(module)
    return names


@cache
def modules_to_preload(*entries: str) -> list[str]:
    """The modules that must all have arrived before these can run."""
    found = (name for entry in entries for name in _imported_by(entry, _STATIC_IMPORT))
    return list(dict.fromkeys(found))


def script_folder() -> str:
    return next(name for name in assets() if name.startswith("js-")).split("/")[0]


def _card_pictures(files: dict[str, bytes]) -> dict[str, Asset]:
    """The style sheet names all 72, so they are served by number alone, and share one version."""
    matches = filter(None, map(_CARD_PICTURE.fullmatch, files))
    bodies = {f"{match[1]}.svg": files[match[0]] for match in matches}
    version = _digest(b"".join(bodies.values()))
    return {name: Asset(body, _MEDIA_TYPES[".svg"], version) for name, body in bodies.items()}


def _picture_style(name: str, picture: Asset) -> bytes:
    _, side, file = name.split("/")
    address = f"{name}?v={picture.digest}"
    return f".picture.{side[0]}-{file[:2]} {{ background-image: url({address}); }}\n".encode()


def picture_class(deck_set: DeckSet, card: Card) -> str:
    """A card has the picture of the built-in card with its side, type and name, if there is one."""
    return _picture_classes().get((card.id[0], card.type, deck_set.faces[card.id].name), "")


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
    parts += [path.read_bytes() for path in shipped_in(TEMPLATES, ".html", ".svg")]
    return _digest(b"".join(parts))


@cache
def gzipped(name: str) -> bytes:
    """Compressed once and as far as it goes, where the middleware would do it at every request."""
    return gzip.compress(assets()[name].body)


def asset_path(name: str) -> str:
    return f"/static/{name}?v={assets()[name].digest}"


def _asset(name: str, body: bytes) -> Asset:
    media_type = _MEDIA_TYPES.get(PurePath(name).suffix, "application/octet-stream")
    body = minify(body) if name.startswith("js/") or name.endswith(".css") else body
    body = _CSS_SPACE.sub(b"", body) if name.endswith(".css") else body
    return Asset(body, media_type, _digest(body))


def minify(source: bytes) -> bytes:
    return _TYPE_CAST.sub(b"", _COMMENT_OR_INDENT.sub(b"", source))


def _digest(body: bytes) -> str:
    return sha256(body).hexdigest()[:10]
