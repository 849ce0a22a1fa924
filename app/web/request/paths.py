"""Repairing URL paths that chat apps, mail or proxies have changed."""

import re
from string import punctuation

_TRAILING = punctuation + " \u00a0\u200b\u200e…»”’"
_ROOM = re.compile(r"/r/([a-z0-9]{16})(?![a-z0-9])(/.*)?", re.IGNORECASE)


def meant_path(path: str, base: str) -> str:
    # Some proxies take a sub-path off, and some leave it on.
    if f"{path.rstrip(_TRAILING)}/".startswith(f"{base}/"):
        path = path.removeprefix(base)
    if room := _ROOM.match(path):
        path = f"/r/{room[1].lower()}{room[2] or ''}"
    return path.rstrip(_TRAILING) or "/"
