"""The id that each form carries, and the key by which a room knows a press that comes again."""

from collections.abc import Iterable
from hashlib import sha256

# A player's own text can't hold this, since its quotes are escaped.
_UNNAMED = 'name="press" value=""'


def with_submission_id(html: str, submission_id: object) -> str:
    """Give the forms an id, for a page without JavaScript. A script gives each press a new one."""
    return html.replace(_UNNAMED, f'name="press" value="{submission_id}"')


def idempotency_key(browser: str, address: str, fields: Iterable[tuple[str, object]]) -> str:
    """The forms of a page share one id, so all that was sent is part of the key."""
    sent = sorted((name, repr(value)) for name, value in fields if value)
    has_id = any(name == "press" for name, _ in sent)
    return sha256(repr((browser, address, sent)).encode()).hexdigest()[:10] if has_id else ""
