"""Where the files that ship with the game are."""

import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel holds these folders inside the package; a checkout has them beside it.
CHECKOUT = None if (PACKAGE / "templates").is_dir() else PACKAGE.parent
_ROOT = CHECKOUT or PACKAGE
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
MIGRATIONS = _ROOT / "migrations"
_OUR_NAME = re.compile(r"([a-z0-9_-]+/)*[a-z0-9_-]+(\.min)?\.[a-z]+")


def shipped_in(folder: Path, *suffixes: str) -> list[Path]:
    """The files of these types in a folder and below it, in order.

    Our names are plain and in lower case. That leaves out what systems and editors put beside them,
    such as `.DS_Store`, `Thumbs.db`, `._site.ftl`, `site copy.ftl` and `site (1).ftl`.
    """
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix in suffixes and _OUR_NAME.fullmatch(path.relative_to(folder).as_posix())
    ]
