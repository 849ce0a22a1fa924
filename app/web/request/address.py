"""Where a request came from and the address that it used, behind a proxy or not."""

import re
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection

from app.config import HOST, PATH, PUBLIC_URL, Settings

_HOST, _PATH = re.compile(HOST, re.ASCII), re.compile(PATH, re.ASCII)
_WITH_PORT = re.compile(r"([\d.]+):\d+|\[(.+)\](?::\d+)?")
_MOST_HOPS = 16
_Networks = tuple[IPv4Network | IPv6Network, ...]


class Address(NamedTuple):
    client: str
    # What the browser asked for, and what links to pass on should say.
    used_origin: str
    origin: str
    base: str


def locate(connection: HTTPConnection, settings: Settings) -> Address:
    headers, proxies = connection.headers, settings.trusted_proxies
    client, trusted = peer(connection.client.host if connection.client else "", proxies)
    scheme, host, base = "http", headers.get("host", ""), ""
    if trusted:
        # From the right, as far as the chain is trusted: anything before that may be made up.
        for hop in reversed(",".join(headers.getlist("x-forwarded-for")).split(",")[-_MOST_HOPS:]):
            if trusted and hop:
                client, trusted = peer(_without_port(hop.strip()[:64]), proxies)
        scheme, host, base = _forwarded(headers, host)
    used = f"{scheme}://{host if _HOST.fullmatch(host) else 'localhost'}"
    if public := PUBLIC_URL.fullmatch(settings.public_url):
        return Address(client, used, origin=public[1], base=public[2])
    return Address(client, used, origin=used, base=base)


def from_another_site(connection: HTTPConnection, address: Address) -> bool:
    if site := connection.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = connection.headers.get("origin")
    if origin is None or origin == address.origin:
        return False
    try:
        theirs, ours = urlsplit(origin), urlsplit(address.used_origin)
        # Many proxies pass the host on without its port.
        return theirs.hostname != ours.hostname or ours.port not in (None, theirs.port)
    except ValueError:
        return True


def is_secure(connection: HTTPConnection, address: Address) -> bool:
    """Whether the browser used HTTPS. A server with a public address may be visited at home too."""
    if address.used_origin.startswith("https:"):
        return True
    by_public_address = address.used_origin.partition("//")[2] == address.origin.partition("//")[2]
    from_public_page = connection.headers.get("origin") == address.origin
    return address.origin.startswith("https:") and (by_public_address or from_public_page)


def _without_port(hop: str) -> str:
    """Some proxies write `203.0.113.9:50001` or `[2001:db8::9]:50001`."""
    found = _WITH_PORT.fullmatch(hop)
    return found[1] or found[2] if found else hop


def _forwarded(headers: Headers, host: str) -> tuple[str, str, str]:
    def first(name: str) -> str:
        return headers.get(name, "").partition(",")[0].strip()

    scheme = "https" if first("x-forwarded-proto") in ("https", "wss") else "http"
    host, port = first("x-forwarded-host") or host, first("x-forwarded-port")
    if port not in ("", "80", "443") and _HOST.fullmatch(f"{host}:{port}"):
        host += f":{port}"
    base = first("x-forwarded-prefix").rstrip("/")
    return scheme, host, base if _PATH.fullmatch(base) else ""


@lru_cache(maxsize=1024)
def peer(text: str, proxies: _Networks) -> tuple[str, bool]:
    """The address as limits count it, and whether it is a trusted proxy's."""
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return text, False
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    # One IPv6 household has a whole /64.
    counted = address.exploded[:19] if address.version == 6 else str(address)
    return counted, any(address in network for network in proxies)
