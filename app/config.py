"""Settings. Each is also the environment variable BUNKER_HILL_<NAME>: see docs/reference.md."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    IPvAnyNetwork,
    SecretStr,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

HOST = r"(?:[\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(?::[0-9]{1,5})?"
PATH = r"(?:/[\w~-][\w.~-]{0,63}){0,8}"
PUBLIC_URL = re.compile(f"(https?://{HOST})({PATH})", re.ASCII)
PUSH_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",  # Chromium, and Chrome before its stable release
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
_LOOPBACK = (ip_network("127.0.0.1"), ip_network("::1"))
# Docker takes the addresses of its networks from these private ranges.
_PRIVATE = tuple(map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")))


def _public_url(url: str) -> str:
    if url and not PUBLIC_URL.fullmatch(url := url.rstrip("/")):
        raise ValueError("it should look like https://example.org or https://example.org/path")
    return url


def _listed(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return [] if value == "none" else value.replace(",", " ").split()


_Listed = BeforeValidator(_listed)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="BUNKER_HILL_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    data: Path = Path("data")
    decks: Path | None = None
    public_url: Annotated[str, AfterValidator(_public_url)] = ""
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, _Listed] = _LOOPBACK
    password: SecretStr = SecretStr("")
    keep_days: int | None = Field(None, ge=1)
    keep_backups: int = Field(7, ge=1)
    max_mb: float = Field(2000, gt=0)
    # How Docker publishes the port, as in `127.0.0.1:8000`.
    listen: str = ""
    address_limits: bool = True
    cdn: bool = True
    push_services: Annotated[tuple[str, ...], NoDecode, _Listed] = PUSH_SERVICES

    @model_validator(mode="after")
    def _trust_docker_behind_a_closed_port(self) -> Self:
        """Trust Docker's networks as proxies only if the port is closed to other machines."""
        closed = re.match(r"(127\.[0-9.]+|\[::1\]|localhost):", self.listen)
        if closed and "trusted_proxies" not in self.model_fields_set:
            self.trusted_proxies = (*_LOOPBACK, *_PRIVATE)
        return self

    @property
    def published_port(self) -> str:
        return self.listen.rpartition(":")[2]
