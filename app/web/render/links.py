"""Links that players pass on: who can open them, and their QR codes."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import Literal

import segno
from markupsafe import Markup

_LOCAL_NAMES = (".local", ".lan", ".home.arpa", ".internal")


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


def qr_code(text: str) -> Markup:
    # A fixed mask is as valid as the best of eight, which takes five times as long to find.
    return Markup(segno.make_qr(text, mask=2).svg_inline(border=3, omitsize=True))
