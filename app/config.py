"""Settings. Each is BUNKER_HILL_<NAME> in the environment or in .env: see docs/reference.md."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, IPvAnyNetwork, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from .network import container_networks, is_loopback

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
PREFIX = "BUNKER_HILL_"
_LOOPBACK = (ip_network("127.0.0.1"), ip_network("::1"))


def _public_url(url: str) -> str:
    if url and not PUBLIC_URL.fullmatch(url := url.rstrip("/")):
        raise ValueError("it should look like https://example.org or https://example.org/path")
    return url


def _split_list(value: Any) -> Any:
    """Split a variable's text at commas and spaces. "none" is the empty list."""
    if not isinstance(value, str):
        return value
    return [] if value == "none" else value.replace(",", " ").split()


_AsList = BeforeValidator(_split_list)
_Origin = Annotated[str, Field(pattern=r"^https?://[a-z0-9.*-]+(:[0-9*]+)?$")]


class Settings(BaseSettings):
    # A .env file may also hold names that are for Compose alone, such as DOMAIN.
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, extra="ignore")

    # An empty host would listen on every interface, so it is refused: ask for 0.0.0.0 instead.
    host: str = Field("127.0.0.1", pattern=r"[\w:]")
    port: int = Field(8000, ge=0, le=65535)
    data: Path = Path("data")
    decks: Path | None = None
    public_url: Annotated[str, AfterValidator(_public_url)] = ""
    share: bool = False
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, _AsList] = _LOOPBACK
    password: SecretStr = SecretStr("")
    keep_days: int | None = Field(None, ge=1)
    keep_backups: int = Field(7, ge=1)
    max_mb: float = Field(2000, gt=0, allow_inf_nan=False)
    # How Docker publishes the port, as in `127.0.0.1:8000`.
    listen: str = ""
    address_limits: bool = True
    cdn: bool = True
    push_services: Annotated[tuple[_Origin, ...], NoDecode, _AsList] = PUSH_SERVICES

    def model_post_init(self, context: Any) -> None:
        """Under Docker, trust proxies on the container's network, where Compose's Caddy runs.

        A proxy on the host is trusted only if other machines can't reach the published port.
        """
        if self.listen and "trusted_proxies" not in self.model_fields_set:
            self.trusted_proxies = (*_LOOPBACK, *container_networks(self.is_closed))

    @property
    def is_closed(self) -> bool:
        """Whether only this machine can reach the port."""
        return is_loopback(self.listen.rpartition(":")[0] if self.listen else self.host)

    @property
    def published_port(self) -> str:
        return self.listen.rpartition(":")[2]


def unsafe_variable(from_files: Mapping[str, str] | None = None) -> str | None:
    """Return an error for an empty password or a misspelt setting, which would be ignored.

    The server refuses to start with one, since the host may be relying on it for protection.
    """
    given = {name.upper(): value for name, value in {**(from_files or {}), **os.environ}.items()}
    if given.get(f"{PREFIX}PASSWORD") == "":
        return (
            f"{PREFIX}PASSWORD is set but empty. In .env, put it in single quotes, or Compose"
            " reads a $ as a variable. To have no password, remove the line."
        )
    known = [name.upper() for name in Settings.model_fields]
    for name in (key.removeprefix(PREFIX) for key in given if key.startswith(PREFIX)):
        if name not in known and (meant := get_close_matches(name, known, cutoff=0.8)):
            return f"There is no setting {PREFIX}{name}. Is it {PREFIX}{meant[0]}?"
    return None
