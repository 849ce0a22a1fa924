"""Web Push: one encrypted notice to one browser, by way of its maker's push service."""

import logging
import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

import httpx

from app.wording.language import Language

if TYPE_CHECKING:
    from webpush.types import WebPushMessage

# The library has no wheels for 32-bit Arm, and there the game does without it.
AVAILABLE = find_spec("webpush") is not None
# Stricter than any URL parser, so that no two of them can disagree on the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d{1,5})?)/[!-~]{0,2000}")
_KEPT_SECONDS = 7 * 24 * 3600
_log = logging.getLogger(__name__)


class Keys(NamedTuple):
    private: str
    public: str
    for_browsers: str


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: Language
    # The name of this server as the browser knew it. Push services ask who is sending.
    site: str


def new_keys() -> Keys:
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    return Keys(private.decode(), public.decode(), for_browsers)


def is_listed(endpoint: str, services: Sequence[str]) -> bool:
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and any(fnmatchcase(found[1], service) for service in services)


class Pusher:
    """Without keys, it accepts and sends nothing."""

    def __init__(self, keys: Keys | None, services: Sequence[str]) -> None:
        self.keys = keys
        self._services = services
        self._client = httpx.AsyncClient(follow_redirects=False, timeout=10)

    def accepts(self, subscription: Subscription) -> bool:
        return self._seal(subscription, {}) is not None

    async def send(self, subscription: Subscription, notice: Mapping[str, str]) -> bool:
        """Return whether the subscription is worth keeping."""
        message = self._seal(subscription, notice)
        if message is None:
            return True
        headers = {name: str(value) for name, value in message.headers.items()} | {
            "urgency": "high"
        }
        try:
            # Streamed, so that an answer's body is never read.
            async with self._client.stream(
                "POST", subscription.endpoint, content=message.encrypted, headers=headers
            ) as answer:
                status = answer.status_code
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            _log.warning("A push service could not be reached (%s).", type(error).__name__)
            return True
        if status in (404, 410):
            return False
        if status >= 300:
            _log.warning("A push service answered %d.", status)
        return True

    def _seal(self, to: Subscription, notice: Mapping[str, str]) -> "WebPushMessage | None":
        if self.keys is None or not is_listed(to.endpoint, self._services):
            return None
        from webpush import WebPush
        from webpush.types import WebPushSubscription

        sender = WebPush(self.keys.private.encode(), self.keys.public.encode(), ttl=_KEPT_SECONDS)
        address = {"endpoint": to.endpoint, "keys": {"auth": to.auth, "p256dh": to.p256dh}}
        try:
            subscription = WebPushSubscription.model_validate(address)
            return sender.get(dict(notice), subscription, f"bunker-hill@{to.site}")
        except ValueError:
            return None
