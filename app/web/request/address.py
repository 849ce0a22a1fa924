"""Where a request came from and the address that it used, behind a proxy or not."""

import re
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection

from app.config import HOST, PATH, PUBLIC_URL, Settings
from app.network import host_of, reach_of
from app.tunnel.tunnel import Tunnel
from app.web.log import warn_once

_HOST, _PATH = re.compile(HOST, re.ASCII), re.compile(PATH, re.ASCII)
_WITH_PORT = re.compile(r"([\d.]+):\d+|\[(.+)\](?::\d+)?")
_MOST_HOPS = 16
_PROXY_HEADERS = ("x-forwarded-", "forwarded", "x-real-ip", "via", "cf-", "tailscale-")
_Networks = tuple[IPv4Network | IPv6Network, ...]


class Address(NamedTuple):
    client: str  # The visitor's IP address, in the form that the limits count: see `peer`.
    used_origin: str  # The scheme and host that the browser asked for.
    origin: str  # The scheme and host to put in links that are shared with others.
    base: str = ""  # The sub-path that the game is served under, if any.
    by_tunnel: bool = False
    is_direct: bool = False  # It asked for localhost, and shows no sign of a proxy or tunnel.


def locate(connection: HTTPConnection, settings: Settings) -> Address:
    """Work out a request's Address. X-Forwarded headers count only from a trusted proxy."""
    headers, proxies = connection.headers, settings.trusted_proxies
    tunnel: Tunnel | None = connection.app.state.tunnel
    if tunnel and tuple(connection.scope["server"]) == tunnel.listener:
        return _through_tunnel(headers, tunnel)
    client, trusted = peer(connection.client.host if connection.client else "", proxies)
    scheme, host, base = "http", headers.get("host", "")[:300], ""
    is_proxied = any(name.startswith(_PROXY_HEADERS) for name in headers)
    # A proxy that adds no header still passes on the name that its visitor asked for.
    is_direct = not is_proxied and reach_of(host) == "machine"
    _warn_of_proxy(client, trusted, is_direct, "x-forwarded-for" in headers)
    if trusted and is_proxied:
        # Read X-Forwarded-For from the right, and stop at the first address that is not a trusted
        # proxy. That is the visitor, who may have made up anything further left.
        for hop in reversed(_hops(headers)):
            if trusted and hop:
                client, trusted = peer(hop, proxies)
        scheme, host, base = _forwarded(headers, host)
    used = _origin(scheme, host)
    if public := PUBLIC_URL.fullmatch(settings.public_url):
        return Address(client, used, origin=public[1], base=public[2])
    return Address(client, used, used, base, is_direct=is_direct)


def _through_tunnel(headers: Headers, tunnel: Tunnel) -> Address:
    """Cloudflare writes the scheme and the last hop. Any other header may be the visitor's own."""
    scheme = "http" if headers.get("x-forwarded-proto") == "http" else "https"
    host = headers.get("host", "")
    origin = tunnel.sharing.address or _origin("https", host)
    return Address(peer(_hops(headers)[-1], ())[0], _origin(scheme, host), origin, by_tunnel=True)


def _origin(scheme: str, host: str) -> str:
    return f"{scheme}://{host if _HOST.fullmatch(host) else 'localhost'}"


def _warn_of_proxy(client: str, trusted: bool, is_direct: bool, names_visitor: bool) -> None:
    if names_visitor and not trusted and "." in client and reach_of(client) != "anyone":
        warn_once(
            "A proxy that is not trusted is passing requests on, so all its visitors share the"
            " limits of one address. If it is yours, name it in BUNKER_HILL_TRUSTED_PROXIES."
        )
    elif trusted and not names_visitor and not is_direct:
        warn_once(
            "The proxy in front of this server does not set X-Forwarded-For. Its visitors"
            " share one limit, or can each make up an address and guess passwords freely."
        )


def from_another_site(connection: HTTPConnection, address: Address) -> bool:
    """The CSRF check. Another port or scheme counts as another site, though it shares cookies."""
    if fetch_site := connection.headers.get("sec-fetch-site"):
        return fetch_site not in ("same-origin", "none")
    origin = connection.headers.get("origin")
    ours = map(_normalise_origin, (address.origin, address.used_origin))
    if origin is None or origin in ours:
        return False
    if host_of(origin[:300]) == host_of(address.used_origin):
        warn_once(
            "A request from another port or scheme of this host name was refused. If a proxy is in"
            " front, it must pass on Host with its port and X-Forwarded-Proto: see docs/hosting.md."
        )
    return True


def _normalise_origin(origin: str) -> str:
    """Write an origin as browsers do: in lower case, and without the default port."""
    return origin.lower().removesuffix(":443" if origin.startswith("https:") else ":80")


def is_secure(connection: HTTPConnection, address: Address) -> bool:
    """Whether the browser used HTTPS. A server with a public address may be visited at home too."""
    if address.used_origin.startswith("https:"):
        return True
    by_public_address = address.used_origin.partition("//")[2] == address.origin.partition("//")[2]
    from_public_page = connection.headers.get("origin") == address.origin
    return address.origin.startswith("https:") and (by_public_address or from_public_page)


def _hops(headers: Headers) -> list[str]:
    """The addresses in X-Forwarded-For, with the nearest last."""
    hops = ",".join(headers.getlist("x-forwarded-for")).split(",")[-_MOST_HOPS:]
    return [_without_port(hop.strip()[:64]) for hop in hops]


def _without_port(hop: str) -> str:
    """Some proxies write `203.0.113.9:50001` or `[2001:db8::9]:50001`."""
    found = _WITH_PORT.fullmatch(hop)
    return found[1] or found[2] if found else hop


def _forwarded(headers: Headers, host: str) -> tuple[str, str, str]:
    """The scheme, host and sub-path that a proxy says its visitor asked for."""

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
    """Return the IP address as the limits count it, and whether it is a trusted proxy's."""
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return text, False
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    # One IPv6 household has an entire /64, so only that prefix counts.
    counted = address.exploded[:19] if address.version == 6 else str(address)
    return counted, any(address in network for network in proxies)
