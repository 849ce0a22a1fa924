"""Telling a player whose page is closed, or out of view, that the room waits for them."""

import asyncio
import logging
import time

from sqlalchemy.exc import DBAPIError

from app.db.database import Database
from app.engine.refused import Refused
from app.push.pusher import Pusher, Subscription
from app.rooms.live.live_room import LiveRoom
from app.wording.language import say

from . import store
from .audience import Audience
from .owed import already_told, in_words, notice_owed
from .seen import Notice

# An open socket may belong to a forgotten tab, so a tab has this long to say that it is in view.
_GRACE_SECONDS = 5
_PAUSES_SECONDS = (2, 10, 60, 300, 1800, 7200)
_log = logging.getLogger(__name__)


class Notices:
    def __init__(self, database: Database, pusher: Pusher) -> None:
        self._database = database
        self.pusher = pusher

    async def subscribe(self, browser: str, subscription: Subscription) -> None:
        if self.pusher.seal(subscription, {}) is None:
            raise Refused("bad-subscription")
        await self._database.commit([store.subscribing(browser, subscription)])

    async def unsubscribe(self, browser: str) -> None:
        await self._database.commit([store.unsubscribing(browser)])

    def reschedule(self, live: LiveRoom, audience: Audience, least_wait: float = 0) -> None:
        """Start each notice that is owed, and stop any that no longer is. Call it at any time."""
        if self.pusher.keys is None:
            return
        for seat, seen in enumerate(audience.seen):
            owed = notice_owed(live.room, seat, seen)
            owed = None if owed == audience.in_view[seat] else owed
            if seat in audience.sending:
                notice, task = audience.sending[seat]
                if notice == owed and not task.done():
                    continue
                audience.sending.pop(seat)[1].cancel()
            if owed:
                is_near = audience.is_here(live, seat) or time.time() < seen.at + _GRACE_SECONDS
                wait = max(least_wait, _GRACE_SECONDS if is_near else 0)
                task = asyncio.create_task(self._deliver(live, audience, seat, owed, wait))
                audience.sending[seat] = owed, task

    async def _deliver(
        self, live: LiveRoom, audience: Audience, seat: int, notice: Notice, wait: float
    ) -> None:
        def told() -> frozenset[str]:
            return already_told(live.room, audience.seen[seat], notice)

        async def send_to(browser: str) -> None:
            subscription = found[browser]
            words = in_words(subscription.language, live.room, seat, audience.seen[seat])
            await self._send(live, browser, subscription, words)
            # Each browser is recorded by itself, so that a restart repeats none of their notices.
            sent = audience.seen[seat]._replace(notice=notice, sent_to=told() | {browser})
            audience.seen[seat] = sent
            # This is shielded, or `reschedule` could cancel a commit that still reaches the disk.
            await asyncio.shield(audience.save(live))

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
            words["ended"] = say(to.language, "address-ended")
        for pause in _PAUSES_SECONDS:
            if live.deleted or not live.room.seats_of(browser):  # It may have been signed out.
                return
            delivery = await self.pusher.send(to, words, topic=live.room.id)
            if delivery.gone:
                await self._database.commit([store.dropping(to)])
            if delivery.retry_after is None:
                return
            await asyncio.sleep(max(pause, delivery.retry_after))
