"""Storing and loading what each player last saw, and each browser's Web Push subscription."""

from collections.abc import Collection
from typing import cast

from sqlalchemy import text
from sqlmodel import Session, col, insert, select

from app.db.models import LastSeenRow, SubscriptionRow
from app.db.writes import Write, new_row, save_row
from app.rooms.room import PendingAction

from .last_seen import LastSeen, Notification, Progress
from .web_push import Subscription

_UNUSED = "DELETE FROM subscriptions WHERE browser NOT IN (SELECT browser FROM seat_browsers)"
UNUSED_SUBSCRIPTIONS: Write = text(_UNUSED), {}


def last_seen_write(room_id: str, seat: int, last_seen: LastSeen) -> Write:
    progress, notification = last_seen.progress, last_seen.notification
    row = new_row(
        LastSeenRow,
        room=room_id,
        seat=seat,
        game=progress.game,
        turn=progress.turn,
        over=progress.over,
        at=last_seen.at,
        notified_game=notification.game,
        notified_turn=notification.turn,
        notified_pending=notification.pending,
        notified_rules=notification.rules,
        sent_to=" ".join(last_seen.sent_to),
    )
    return save_row(row)


def load_last_seen(session: Session, room_id: str) -> list[LastSeen]:
    """One value for each seat."""
    found = [LastSeen(), LastSeen()]
    for row in session.exec(select(LastSeenRow).filter_by(room=room_id)):
        pending = cast(PendingAction, row.notified_pending)
        progress = Progress(row.game, row.turn, row.over)
        sent = Notification(row.notified_game, row.notified_turn, pending, row.notified_rules)
        found[row.seat] = LastSeen(progress, row.at, sent, frozenset(row.sent_to.split()))
    return found


def subscription_write(browser: str, subscription: Subscription) -> Write:
    """Save a subscription. OR REPLACE also removes any other browser's row with this endpoint."""
    row = new_row(SubscriptionRow, browser=browser, **subscription._asdict())
    return insert(SubscriptionRow).prefix_with("OR REPLACE"), row.values


def subscriptions_of(session: Session, browsers: Collection[str]) -> dict[str, Subscription]:
    rows = session.exec(select(SubscriptionRow).where(col(SubscriptionRow.browser).in_(browsers)))
    return {row.browser: Subscription(**row.model_dump(exclude={"browser"})) for row in rows}


def rooms_that_may_notify(session: Session, since: float) -> list[str]:
    """The recently changed rooms that are waiting for a player who has turned notifications on."""
    query = text("""
        SELECT DISTINCT rooms.id FROM subscriptions
        CROSS JOIN seat_browsers ON seat_browsers.browser = subscriptions.browser
        CROSS JOIN rooms ON rooms.id = seat_browsers.room
        WHERE opponent = 'friend' AND changed_at > :since
          AND CASE seat WHEN 0 THEN host_pending ELSE guest_pending END != ''
    """)
    return list(session.scalars(query, {"since": since}))
