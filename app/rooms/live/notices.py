"""Telling a player whose page is closed, or out of view, that the room wants them."""

import asyncio
import logging
from collections.abc import Collection

from sqlalchemy import bindparam
from sqlalchemy.exc import DBAPIError
from sqlmodel import col, delete, insert, select

from app.db.database import Database
from app.db.tables import SubscriptionRow
from app.push.pusher import Pusher, Subscription
from app.rooms.refused import Refused
from app.rooms.room import Room
from app.wording.language import say

from .live_room import LiveRoom

# A socket that looks open proves nothing: a tab in view has this long to say that it is.
_GRACE_SECONDS = 5
_SUBSCRIBE = insert(SubscriptionRow).prefix_with("OR REPLACE")
_UNSUBSCRIBE = delete(SubscriptionRow).where(col(SubscriptionRow.browser) == bindparam("browser"))
_DROP = delete(SubscriptionRow).where(col(SubscriptionRow.endpoint) == bindparam("endpoint"))
_log = logging.getLogger(__name__)


class Notices:
    def __init__(self, database: Database, pusher: Pusher) -> None:
        self._database = database
        self.pusher = pusher
        self._sending: set[asyncio.Task[None]] = set()

    async def subscribe(self, browser: str, subscription: Subscription) -> None:
        if not self.pusher.accepts(subscription):
            raise Refused("bad-subscription")
        await self._database.commit([(_SUBSCRIBE, subscription._asdict() | {"browser": browser})])

    async def unsubscribe(self, browser: str) -> None:
        await self._database.commit([(_UNSUBSCRIBE, {"browser": browser})])

    def follow(self, live: LiveRoom, before: Room, browser: str) -> None:
        """Owe a notice to a player for whom another's press has brought a new call."""
        room = live.room
        if room.opponent != "friend":
            return
        live.in_view(browser)
        for number, seat in enumerate(room.seats):
            call = room.call(number)
            if call == before.call(number) or browser in seat.browsers:
                continue
            if owed := live.notices.pop(number, None):
                owed.cancel()
            if call:
                wait = _GRACE_SECONDS if number in live.present else 0
                loop = asyncio.get_running_loop()
                live.notices[number] = loop.call_later(wait, self._start, live, number)

    def _start(self, live: LiveRoom, seat: int) -> None:
        del live.notices[seat]
        task = asyncio.create_task(self._send(live.room, seat))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def _send(self, room: Room, seat: int) -> None:
        try:
            subscriptions = self._subscriptions(room.seats[seat].browsers)
            await asyncio.gather(*(self._send_one(room, seat, one) for one in subscriptions))
        except DBAPIError as error:
            _log.warning("A notice was not sent: %s", error.orig)

    async def _send_one(self, room: Room, seat: int, subscription: Subscription) -> None:
        language = subscription.language
        name = room.seats[1 - seat].name or say(language, "your-friend")
        notice = {
            "title": say(language, "call", call=room.call(seat)),
            "body": say(language, "notice", name=name),
            "path": f"r/{room.id}",
        }
        if not await self.pusher.send(subscription, notice):
            await self._database.commit([(_DROP, {"endpoint": subscription.endpoint})])

    def _subscriptions(self, browsers: Collection[str]) -> list[Subscription]:
        query = select(SubscriptionRow).where(col(SubscriptionRow.browser).in_(browsers))
        with self._database.read() as session:
            return [
                Subscription(**row.model_dump(exclude={"browser"})) for row in session.exec(query)
            ]
