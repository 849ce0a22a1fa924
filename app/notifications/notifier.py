"""Telling a player whose page is closed, or out of view, that the room waits for them."""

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
from .last_seen import Notification, already_notified, in_words, notification_due
from .room_presence import RoomPresence
from .web_push import PushSender, Subscription

# An open socket may belong to a forgotten tab, so a tab has this long to say that it is in view.
_GRACE_SECONDS = 5
_PAUSES_SECONDS = (2, 10, 60, 300, 1800, 7200)
_log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, database: Database, sender: PushSender) -> None:
        self._database = database
        self.sender = sender

    @property
    def public_key(self) -> str:
        """The key that a browser subscribes with, or "" if this server sends no notifications."""
        return self.sender.keys.for_browsers if self.sender.keys else ""

    async def subscribe(self, browser: str, subscription: Subscription) -> None:
        if self.sender.seal(subscription, {}) is None:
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

    def reschedule(
        self, live: LiveRoom, room_presence: RoomPresence, least_wait: float = 0
    ) -> None:
        """Start each notice that is owed, and stop any that no longer is. Call it at any time."""
        if self.sender.keys is None:
            return
        for seat, last_seen in enumerate(room_presence.last_seen):
            due = notification_due(live.room, seat, last_seen)
            due = None if due == room_presence.in_view[seat] else due
            if seat in room_presence.sending:
                notification, task = room_presence.sending[seat]
                if notification == due and not task.done():
                    continue
                room_presence.sending.pop(seat)[1].cancel()
            if due:
                is_near = (
                    room_presence.is_here(live, seat) or time.time() < last_seen.at + _GRACE_SECONDS
                )
                wait = max(least_wait, _GRACE_SECONDS if is_near else 0)
                task = asyncio.create_task(self._deliver(live, room_presence, seat, due, wait))
                room_presence.sending[seat] = due, task

    async def _deliver(
        self,
        live: LiveRoom,
        room_presence: RoomPresence,
        seat: int,
        notification: Notification,
        wait: float,
    ) -> None:
        def told() -> frozenset[str]:
            return already_notified(live.room, room_presence.last_seen[seat], notification)

        async def send_to(browser: str) -> None:
            subscription = found[browser]
            words = in_words(subscription.language, live.room, seat, room_presence.last_seen[seat])
            await self._send(live, browser, subscription, words)
            # Each browser is recorded by itself, so that a restart repeats none of their notices.
            sent = room_presence.last_seen[seat]._replace(
                notification=notification, sent_to=told() | {browser}
            )
            room_presence.last_seen[seat] = sent
            # This is shielded, or `reschedule` could cancel a commit that still reaches the disk.
            await asyncio.shield(room_presence.save(live))

        await asyncio.sleep(wait)
        try:
            with self._database.read() as session:
                found = store.subscriptions_of(session, live.room.seats[seat].browsers)
            await asyncio.gather(*map(send_to, found.keys() - told()))
        except DBAPIError as error:
            _log.warning("A notice was not sent: %s", error.orig)

    async def _send(
        self, live: LiveRoom, browser: str, to: Subscription, words: dict[str, str]
    ) -> None:
        if to.tunnel:  # The address may end before the notice is pressed.
            words["ended"] = translate(to.language, "address-ended")
        for pause in _PAUSES_SECONDS:
            if live.deleted or not live.room.seats_of(browser):  # It may have been signed out.
                return
            delivery = await self.sender.send(to, words, topic=live.room.id)
            if delivery.gone:
                await self._database.commit([delete_row(SubscriptionRow, endpoint=to.endpoint)])
            if delivery.retry_after is None:
                return
            await asyncio.sleep(max(pause, delivery.retry_after))
