"""Notifying a player whose page is closed, or out of view, that the room is waiting for them."""

import asyncio
import logging
import time

from sqlalchemy.exc import DBAPIError

from app.db.database import Database
from app.db.models import SubscriptionRow
from app.db.writes import delete_row
from app.engine.errors import Refused
from app.i18n.messages import translate
from app.rooms.registry import LiveRoom

from . import store
from .last_seen import Notification, already_notified, message_for, notification_due
from .room_presence import RoomPresence
from .web_push import PushSender, Subscription

# An open socket may belong to a forgotten tab, so a tab has this long to say that it is in view.
_GRACE_SECONDS = 5
_PAUSES_SECONDS = (2, 10, 60, 300, 1800, 7200)  # The wait after each failed attempt to send.
_log = logging.getLogger(__name__)


class Notifier:
    """Keeps browsers' subscriptions, and sends the notifications that last_seen.py says are due."""

    def __init__(self, database: Database, sender: PushSender) -> None:
        self._database = database
        self.sender = sender

    @property
    def public_key(self) -> str:
        """The key that a browser subscribes with, or "" if this server sends no notifications."""
        return self.sender.keys.for_browsers if self.sender.keys else ""

    async def subscribe(self, browser: str, subscription: Subscription) -> None:
        if self.sender.encrypt(subscription, {}) is None:  # A trial run checks endpoint and keys.
            raise Refused("bad-subscription")
        await self._database.commit([store.subscription_write(browser, subscription)])

    async def renew(self, browser: str, endpoint: str, p256dh: str, auth: str) -> None:
        """Give a browser's subscription a new endpoint and keys. Its language and address stay."""
        with self._database.read() as session:
            earlier = store.subscriptions_of(session, [browser]).get(browser)
        if not earlier:
            raise Refused("bad-subscription")
        await self.subscribe(browser, earlier._replace(endpoint=endpoint, p256dh=p256dh, auth=auth))

    async def unsubscribe(self, browser: str) -> None:
        await self._database.commit([delete_row(SubscriptionRow, browser=browser)])

    def reschedule(self, live: LiveRoom, friends: RoomPresence, least_wait: float = 0) -> None:
        """Start sending each notification that is due, and cancel any that no longer is.

        This is safe to call at any time, and as often as you like.
        """
        if self.sender.keys is None:
            return
        for seat, last_seen in enumerate(friends.last_seen):
            due = notification_due(live.room, seat, last_seen)
            if due == friends.seen_on_page[seat]:
                due = None
            if seat in friends.sending:
                notification, task = friends.sending[seat]
                if notification == due and not task.done():
                    continue
                task.cancel()
                del friends.sending[seat]
            if due:
                has_just_left = time.time() < last_seen.at + _GRACE_SECONDS
                grace = _GRACE_SECONDS if has_just_left or friends.is_here(live, seat) else 0
                sending = self._notify(live, friends, seat, due, max(least_wait, grace))
                friends.sending[seat] = due, asyncio.create_task(sending)

    async def _notify(
        self, live: LiveRoom, friends: RoomPresence, seat: int, due: Notification, wait: float
    ) -> None:
        """After `wait` seconds, notify each of the seat's subscribed browsers that needs it."""

        def notified() -> frozenset[str]:
            return already_notified(live.room, friends.last_seen[seat], due)

        async def notify_browser(browser: str) -> None:
            subscription = subscriptions[browser]
            message = message_for(subscription.language, live.room, seat, friends.last_seen[seat])
            await self._send_with_retries(live, browser, subscription, message)
            # Record each browser as soon as it is done, so that a restart doesn't notify it again.
            last_seen, sent_to = friends.last_seen[seat], notified() | {browser}
            friends.last_seen[seat] = last_seen._replace(notification=due, sent_to=sent_to)
            # This is shielded, or `reschedule` could cancel a commit that still reaches the disk.
            await asyncio.shield(friends.save(live))

        await asyncio.sleep(wait)
        try:
            with self._database.read() as session:
                subscriptions = store.subscriptions_of(session, live.room.seats[seat].browsers)
            await asyncio.gather(*map(notify_browser, subscriptions.keys() - notified()))
        except DBAPIError as error:
            _log.warning("A notification was not sent: %s", error.orig)

    async def _send_with_retries(
        self, live: LiveRoom, browser: str, to: Subscription, message: dict[str, str]
    ) -> None:
        if to.tunnel:  # The tunnel's address may have ended by the time the player taps this.
            message["ended"] = translate(to.language, "address-ended")
        for pause in _PAUSES_SECONDS:
            if live.deleted or not live.room.seats_of(browser):  # It may have been signed out.
                return
            delivery = await self.sender.send(to, message, topic=live.room.id)
            if delivery.gone:
                await self._database.commit([delete_row(SubscriptionRow, endpoint=to.endpoint)])
            if delivery.retry_after is None:
                return
            await asyncio.sleep(max(pause, delivery.retry_after))
