"""Where each browser is sent its notices. One subscription serves all of a browser's rooms."""

from collections.abc import Collection

from sqlalchemy import text
from sqlmodel import Session, col, delete, insert, select

from app.db.database import Write
from app.db.tables import SubscriptionRow
from app.push.pusher import Subscription

_ROOMS = text("""
    SELECT DISTINCT rooms.id FROM subscriptions
    CROSS JOIN holders ON holders.browser = subscriptions.browser
    CROSS JOIN rooms ON rooms.id = holders.room
    WHERE opponent = 'friend' AND changed_at > :since
      AND CASE seat WHEN 0 THEN host_call ELSE guest_call END != ''
""")


def saving(browser: str, subscription: Subscription) -> Write:
    row = subscription._asdict() | {"browser": browser}
    return insert(SubscriptionRow).prefix_with("OR REPLACE"), row


def ending(browser: str) -> Write:
    return delete(SubscriptionRow).where(col(SubscriptionRow.browser) == browser), {}


def dropping(subscription: Subscription) -> Write:
    return delete(SubscriptionRow).where(col(SubscriptionRow.endpoint) == subscription.endpoint), {}


def of_browsers(session: Session, browsers: Collection[str]) -> dict[str, Subscription]:
    rows = session.exec(select(SubscriptionRow).where(col(SubscriptionRow.browser).in_(browsers)))
    return {row.browser: Subscription(**row.model_dump(exclude={"browser"})) for row in rows}


def rooms_that_may_owe(session: Session, since: float) -> list[str]:
    """The rooms that want something of a player who has turned notices on."""
    return list(session.scalars(_ROOMS, {"since": since}))
