"""Making a form submission count only once, however often the browser sends it.

Every form has a hidden field `press`, which holds a submission id. The idempotency key is a hash
of that id and the rest of the request. A room stores the key in the same commit as the change, and
skips any later request that has the same key.
"""

from collections.abc import Iterable
from hashlib import sha256

from app.rooms.registry import RoomAction
from app.rooms.room import Room

# Keys are kept for each seat separately, so that one player can't push the other's out.
KEYS_PER_SEAT = 32
# A player's own text can't contain this, since its quotes are escaped.
_EMPTY_ID_FIELD = 'name="press" value=""'


def with_submission_id(html: str, submission_id: object) -> str:
    """Fill in the forms' id, for pages without JavaScript. A script makes a new id each time."""
    return html.replace(_EMPTY_ID_FIELD, f'name="press" value="{submission_id}"')


def idempotency_key(browser: str, address: str, fields: Iterable[tuple[str, object]]) -> str:
    """The request's key, or "" if it has no submission id, as a program's request may not.

    Without JavaScript all the forms of a page share one id, so the key covers every field.
    """
    sent = sorted((name, repr(value)) for name, value in fields if value)
    has_id = any(name == "press" for name, _ in sent)
    return sha256(repr((browser, address, sent)).encode()).hexdigest()[:10] if has_id else ""


def apply_idempotently(room: Room, browser: str, key: str, action: RoomAction) -> Room:
    """Apply the action and add its key to the room, unless the room already has that key."""
    if key and any(key in keys for keys in room.idempotency_keys):
        return room
    after = action(room)
    seats = room.seats_of(browser) or after.seats_of(browser)  # The action may be a join.
    if not (key and seats):
        return after
    # Keep the key even if nothing changed: sent again later, the request might change something.
    keys_by_seat = list(room.idempotency_keys)
    keys_by_seat[seats[0]] = (*keys_by_seat[seats[0]], key)[-KEYS_PER_SEAT:]
    return after._replace(idempotency_keys=tuple(keys_by_seat))
