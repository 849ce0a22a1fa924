"""Links that players pass on: their QR codes, and how to make them reach a friend."""

import sys

import segno
from markupsafe import Markup

from app.config import Settings
from app.paths import PACKAGE


def ways_out(settings: Settings) -> dict[str, str]:
    """What a host must do for friends elsewhere, for the way in which this server was started."""
    if settings.listen:
        share = "docker compose -f docker-compose.share.yml up"
        return {"share": share, "port": "listen" if settings.is_closed else "open"}
    python = "py" if sys.platform == "win32" else "python3"
    command = f"{python} run.py" if (PACKAGE.parent / "run.py").exists() else "bunker-hill"
    return {"share": f"{command} serve --share", "port": "host" if settings.is_closed else "open"}


def qr_code(text: str) -> Markup:
    # A fixed mask is as valid as the best of eight, which takes five times as long to find.
    return Markup(segno.make_qr(text, mask=2).svg_inline(border=3, omitsize=True))
