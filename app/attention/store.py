"""On disk: what each seat has seen, and the one subscription that serves a browser's rooms."""

from collections.abc import Collection
from typing import cast

from sqlalchemy import text
from sqlmodel import Session, col, delete, insert, select

from app.db.database import Write
from app.db.tables import SeenRow, SubscriptionRow
from app.push.pusher import Subscription
from app.rooms.room import Call

from .seen import Notice, Progress, Seen

_ROOMS = text("""
    SELECT DISTINCT rooms.id FROM subscriptions
    CROSS JOIN holders ON holders.browser = subscriptions.browser
    CROSS JOIN rooms ON rooms.id = holders.room
    WHERE opponent = 'friend' AND changed_at > :since
      AND CASE seat WHEN 0 THEN host_call ELSE guest_call END != ''
""")
_SET_SEEN = insert(SeenRow).prefix_with("OR REPLACE")
UNUSED_SUBSCRIPTIONS: Write = (
    text("DELETE FROM subscriptions WHERE browser NOT IN (SELECT browser FROM holders)"),
    {},
)


def load_seen(session: Session, room_id: str) -> list[Seen]:
    seen = [Seen(), Seen()]
    for row in session.exec(select(SeenRow).where(SeenRow.room == room_id)):
        progress = Progress(row.game, row.turn, row.over)
        notice = Notice(
            row.notice_game, row.notice_turn, cast(Call, row.notice_call), row.notice_rules
        )
        seen[row.seat] = Seen(progress, row.at, notice, frozenset(row.sent_to.split()))
    return seen


def saving_seen(room_id: str, seat: int, seen: Seen) -> Write:
    notice = {f"notice_{name}": value for name, value in seen.notice._asdict().items()}
    row = {"room": room_id, "seat": seat, "at": seen.at, "sent_to": " ".join(seen.sent_to)}
    return _SET_SEEN, row | seen.progress._asdict() | notice


def subscribing(browser: str, subscription: Subscription) -> Write:
    row = subscription._asdict() | {"browser": browser}
    return insert(SubscriptionRow).prefix_with("OR REPLACE"), row


def unsubscribing(browser: str) -> Write:
    return delete(SubscriptionRow).where(col(SubscriptionRow.browser) == browser), {}


def dropping(subscription: Subscription) -> Write:
    return delete(SubscriptionRow).where(col(SubscriptionRow.endpoint) == subscription.endpoint), {}


def subscriptions_of(session: Session, browsers: Collection[str]) -> dict[str, Subscription]:
    rows = session.exec(select(SubscriptionRow).where(col(SubscriptionRow.browser).in_(browsers)))
    return {row.browser: Subscription(**row.model_dump(exclude={"browser"})) for row in rows}


def rooms_that_may_owe(session: Session, since: float) -> list[str]:
    """The rooms that want something of a player who has turned notices on."""
    return list(session.scalars(_ROOMS, {"since": since}))
