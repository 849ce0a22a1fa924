"""Links that players pass on: who can open them, and their QR codes."""

import re
from contextlib import suppress
from ipaddress import ip_address
from itertools import groupby
from typing import Literal

import segno

_LOCAL_NAMES = (".local", ".lan", ".home.arpa", ".internal")
_QUIET_ZONE = 3


def host_of(origin: str) -> str:
    return re.sub(r"^\w+://|:\d+$", "", origin).strip("[]").lower()


def reach_of(origin: str) -> Literal["machine", "network", "anyone"]:
    host = host_of(origin)
    with suppress(ValueError):
        address = ip_address(host)
        if address.is_loopback or address.is_unspecified:
            return "machine"
        return "anyone" if address.is_global else "network"
    if f".{host}".endswith(".localhost"):
        return "machine"
    return "network" if host.endswith(_LOCAL_NAMES) or "." not in host else "anyone"


def qr_code(text: str) -> tuple[int, str]:
    """The code's width, and an SVG path that strokes its dark squares."""
    # A fixed mask is as valid as the best of eight, which takes five times as long to find.
    rows = segno.make_qr(text, mask=2).matrix
    path = []
    for y, row in enumerate(rows, _QUIET_ZONE):
        path.append(f"M{_QUIET_ZONE} {y}.5")
        for dark, run in groupby(row):
            length = len(list(run))
            path.append(f"h{length}" if dark else f"m{length} 0")
    return len(rows) + 2 * _QUIET_ZONE, "".join(path)
