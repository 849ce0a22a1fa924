"""Web Push: the server's keys, and sending one encrypted notification to one browser."""

import logging
import re
import time
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from hashlib import sha256
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

import httpx
from sqlalchemy import Engine
from sqlmodel import Session, select
from werkzeug.http import parse_date

from app.db.models import PushKeysRow
from app.i18n.messages import Language

if TYPE_CHECKING:
    from webpush.types import WebPushMessage

# The webpush library can't be installed on some machines. There the game sends no notifications,
# which is why the library is imported only inside functions.
AVAILABLE = find_spec("webpush") is not None
# Stricter than any URL parser, so that no two of them can disagree on the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d{1,5})?)/[!-~]{0,2000}")
TTL_SECONDS = 7 * 24 * 3600  # How long a push service keeps a message for an offline browser.
# Apple asks for a new token at most once an hour, and a token lasts twelve hours.
_TOKEN_SECONDS = 6 * 3600
# Apple refuses a contact address whose domain is not a public one.
_PUBLIC_NAME = re.compile(
    r"([a-z0-9-]+\.)+(?!(local|localhost|lan|internal|arpa|test|home)$)[a-z]{2,}"
)
# Apple gives one word as the reason for a refusal. Nothing else in an answer is safe to log.
_REASON = re.compile(rb'"reason"\s*:\s*"([A-Za-z]{1,40})"')
_RATE_LIMITED = (406, 429)  # Microsoft's service uses 406 in place of 429.
_log = logging.getLogger(__name__)


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: Language
    # The host name by which the browser knew this server. Push services ask who is sending.
    site: str
    tunnel: str = ""  # The tunnel's address, if the browser subscribed through one.


class Delivery(NamedTuple):
    """The outcome of one attempt to send. The defaults mean that nothing more is to be done."""

    gone: bool = False  # The subscription no longer works.
    retry_after: float | None = None  # The seconds to wait, if it is worth another try.


def push_keys(engine: Engine) -> PushKeysRow:
    """The server's VAPID keys, which are made and stored at its first start."""
    with Session(engine, expire_on_commit=False) as session, session.begin():
        session.add(keys := session.exec(select(PushKeysRow)).first() or new_keys())
    return keys


def new_keys() -> PushKeysRow:
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    return PushKeysRow(private=private.decode(), public=public.decode(), for_browsers=for_browsers)


def is_listed(endpoint: str, services: Sequence[str]) -> bool:
    """Whether the endpoint is at an allowed push service. Visitors choose it, so check first."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and any(fnmatchcase(found[1], service) for service in services)


class PushSender:
    """Posts encrypted messages to push services. Without `keys`, notifications are off."""

    def __init__(self, keys: PushKeysRow | None, services: Sequence[str]) -> None:
        self.keys = keys
        self.tunnel = ""  # The address of the tunnel that is open.
        self._services = services
        self._tokens: dict[tuple[str, str], str] = {}
        self._tokens_end = 0.0

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        """Made on first use, so that a bad proxy setting can't stop the server from starting."""
        return httpx.AsyncClient(follow_redirects=False, timeout=10)

    async def send(self, to: Subscription, notification: Mapping[str, str], topic: str) -> Delivery:
        """Try once to send. The message replaces any undelivered one with the same `topic`."""
        if to.tunnel not in ("", self.tunnel):  # Its link would open an address that has ended.
            return Delivery(gone=True)
        message = self.encrypt(to, notification)
        if message is None:
            return Delivery()
        headers = {name: str(value) for name, value in message.headers.items()}
        headers["authorization"] = self._token(to, headers["authorization"])
        # The topic is hashed, since the service can read it and a room's id is its invitation.
        headers |= {"urgency": "high", "topic": sha256(topic.encode()).hexdigest()[:32]}
        headers["accept-encoding"] = "identity"
        try:
            # The answer is streamed, so that only the start of a long body is read.
            async with self._client.stream(
                "POST", to.endpoint, content=message.encrypted, headers=headers
            ) as answer:
                status, retry_after = answer.status_code, answer.headers.get("retry-after", "")
                body = await anext(answer.aiter_raw(1024), b"") if status >= 400 else b""
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            _log.warning("A push service could not be reached (%s).", type(error).__name__)
            return Delivery(retry_after=0)
        if status in (404, 410):
            return Delivery(gone=True)
        if status >= 300:
            reason = f" ({found[1].decode()})" if (found := _REASON.search(body)) else ""
            _log.warning("A push service answered %d%s.", status, reason)
        is_temporary = status in _RATE_LIMITED or status >= 500
        return Delivery(retry_after=_parse_retry_after(retry_after) if is_temporary else None)

    def _token(self, to: Subscription, fresh: str) -> str:
        """Reuse the service's recent authorization token. If there is none, keep `fresh`."""
        if time.time() >= self._tokens_end:
            self._tokens, self._tokens_end = {}, time.time() + _TOKEN_SECONDS
        return self._tokens.setdefault((httpx.URL(to.endpoint).host, _contact_address(to)), fresh)

    def encrypt(self, to: Subscription, notification: Mapping[str, str]) -> "WebPushMessage | None":
        """Encrypt a message. None if the endpoint is not allowed, or the keys are invalid."""
        if self.keys is None or not is_listed(to.endpoint, self._services):
            return None
        from webpush import WebPush
        from webpush.types import WebPushSubscription

        sender = WebPush(self.keys.private.encode(), self.keys.public.encode(), ttl=TTL_SECONDS)
        address = {"endpoint": to.endpoint, "keys": {"auth": to.auth, "p256dh": to.p256dh}}
        try:
            subscription = WebPushSubscription.model_validate(address)
            return sender.get(dict(notification), subscription, _contact_address(to))
        except ValueError:
            return None


def _contact_address(to: Subscription) -> str:
    return f"bunker-hill@{to.site if _PUBLIC_NAME.fullmatch(to.site) else 'example.org'}"


def _parse_retry_after(retry_after: str) -> float:
    """The seconds to wait. The header holds either a date or a number of seconds."""
    if date := parse_date(retry_after):
        return date.timestamp() - time.time()
    return int(retry_after) if re.fullmatch("[0-9]{1,6}", retry_after) else 0
