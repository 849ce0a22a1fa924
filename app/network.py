"""Classifying addresses by who can reach them, and finding a container's own networks."""

import re
import sys
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, ip_address
from pathlib import Path
from typing import Literal

_LOCAL_NAMES = (".local", ".lan", ".home.arpa", ".internal")
_PROC_NET = Path("/proc/net")


def host_of(address: str) -> str:
    """The host name or IP address in a URL or in `host:port`."""
    return re.sub(r"^\w+://|(:\d+)?(/.*)?$", "", address).strip("[]").lower()


@lru_cache(maxsize=256)
def reach_of(address: str) -> Literal["machine", "network", "anyone"]:
    """Who can open a URL: only this machine, its local network, or anyone."""
    host = host_of(address)
    with suppress(ValueError):
        ip = ip_address(host)
        if ip.is_loopback or ip.is_unspecified:
            return "machine"
        return "anyone" if ip.is_global else "network"
    if f".{host}".endswith(".localhost"):
        return "machine"
    return "network" if host.endswith(_LOCAL_NAMES) or "." not in host else "anyone"


def is_loopback(host: str) -> bool:
    return re.fullmatch(r"127(\.[0-9]+){3}|\[?::1\]?|localhost", host) is not None


def container_networks(with_published_port: bool) -> list[IPv4Network]:
    """The networks that this container is on.

    Whoever uses the published port may seem to come from the gateway or, with a rootless engine,
    from the container itself. Those two addresses are left out unless `with_published_port`.
    """
    if not _PROC_NET.exists():
        return []
    rows = [line.split() for line in (_PROC_NET / "route").read_text().splitlines()[1:]]
    # Columns 1, 2 and 7 of the kernel's routing table are the destination, gateway and mask.
    routes = [[_from_hex(row[column]) for column in (1, 2, 7)] for row in rows]
    networks = [IPv4Network(f"{to}/{mask}") for to, via, mask in routes if int(to) and not int(via)]
    gateways = [via for _, via, _ in routes if int(via)]
    own = re.findall(r"(\S+)\s+/32 host LOCAL", (_PROC_NET / "fib_trie").read_text())
    for excluded in [] if with_published_port else map(IPv4Network, [*gateways, *own]):
        for network in [network for network in networks if excluded.subnet_of(network)]:
            networks.remove(network)
            networks += network.address_exclude(excluded)
    return networks


def _from_hex(digits: str) -> IPv4Address:
    return IPv4Address(int(digits, 16).to_bytes(4, sys.byteorder))
