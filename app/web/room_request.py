"""RoomRequest: what a route uses to change a room, and to answer the visitor who asked.

`act` is the usual entry: it applies an action from rooms/actions/ and returns the response.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy.exc import DBAPIError
from starlette.requests import Request
from starlette.responses import Response

from app.decks.errors import DeckProblem
from app.engine.errors import Refused
from app.rooms.actions.recovery import has_played, provisional_key, trust
from app.rooms.actions.seating import record_invitation
from app.rooms.actions.sign_in import record_address
from app.rooms.recovery_links import trust_in_other_rooms
from app.rooms.registry import LiveRoom, RoomAction
from app.rooms.room import Room
from app.views.fragments import fragments_of
from app.views.room import RoomView, room_view_for
from app.views.spoilers import SeenRoom, as_seen, read_seen_parameter
from app.web.render.fragments import NO_DRAFT, Draft
from app.web.render.pages import Pages
from app.web.request.idempotency import apply_idempotently
from app.web.request.visitor import Visitor

from .render import fragments
from .state import AppState


def table_view_for(state: AppState, live: LiveRoom, visitor: Visitor) -> RoomView:
    """What this visitor may see at the room's table right now."""
    friend = state.presence.friend_of(live, visitor.browser)
    return room_view_for(live.room, visitor.browser, friend, visitor.addresses)


@dataclass(frozen=True)
class RoomRequest:
    http: Request
    state: AppState
    live: LiveRoom
    pages: Pages
    idempotency_key: str = ""  # Empty unless the request is a form that has a submission id.

    @property
    def room(self) -> Room:
        return self.live.room

    @property
    def visitor(self) -> Visitor:
        return self.pages.visitor

    @property
    def browser(self) -> str:
        return self.visitor.browser

    async def act(self, action: RoomAction, draft: Draft = NO_DRAFT) -> Response:
        """Change the room, and answer with what has changed."""
        before = self.room
        await self.change(action, draft)
        # Let the sockets push first, since the push is what the player is waiting to see.
        await asyncio.sleep(0)
        response, room = self.answer(before), self.room
        # Remember the rules that were last played, since the start page preselects them.
        if room.battle is not before.battle and room.rules.name != self.visitor.rules:
            self.visitor.remember_rules(response, room.rules.name)
        return response

    async def change(self, action: RoomAction, draft: Draft = NO_DRAFT) -> None:
        """Apply an action, at most once for each submission, and return when it is on disk.

        If the action is refused, the visitor is shown the table with their `draft` filled in.
        """
        browser, visitor = self.browser, self.visitor
        before_playing: Room | None = None

        def act_and_record(before: Room) -> Room:
            """This runs under the room's lock."""
            nonlocal before_playing
            room = apply_idempotently(before, browser, self.idempotency_key, action)
            # The rest matters only when a tunnel's address changes: see rooms/actions/recovery.py.
            # A browser that came back by a recovery link is trusted once it has played.
            if has_played(before, room):
                before_playing, room = before, trust(room, browser)
            room = record_invitation(room, browser, visitor.addresses.tunnel_link)
            return record_address(room, browser, visitor.origin, visitor.tunnel)

        try:
            await self.state.presence.change_at_table(self.live, browser, act_and_record)
        except Refused as refused:
            raise RefusedAtTable(self, refused, draft) from None
        # Other browsers are unlikely to be provisional anywhere, so their moves skip this query.
        if before_playing and (visitor.tunnel or provisional_key(before_playing, browser)):
            # The move is stored, so it must be answered as done even if this second commit fails.
            with suppress(Refused, DBAPIError):
                await trust_in_other_rooms(self.state.rooms, self.live, browser, before_playing)

    async def change_from_list(self, action: RoomAction) -> None:
        """Like `change`, for the list of games, where the player does not see the table."""
        await self.state.presence.change(
            self.live,
            lambda room: apply_idempotently(room, self.browser, self.idempotency_key, action),
        )

    def answer(self, before: Room) -> Response:
        """Answer a change: with a redirect, an empty 204, or the fragments that have changed."""
        if not self.visitor.htmx:
            return self.redirect_to_table()
        # If nothing changed, the request is a repeat from a page that missed the first answer.
        is_repeat = self.room.revision == before.revision
        if self.visitor.wants_empty_answer and not is_repeat:
            return Response(status_code=204)
        room_view = self.table_view()
        shown = {} if is_repeat else fragments_of(self._view_before(before, room_view))
        return self.pages.html(fragments.for_answer(room_view, self.visitor, shown))

    def _view_before(self, before: Room, now: RoomView) -> RoomView:
        """The view that the visitor's page shows. A visitor who has just joined had no friend."""
        friend = now.friend.presence if now.friend and before.seats_of(self.browser) else None
        return room_view_for(before, self.browser, friend, self.visitor.addresses)

    def redirect_to_table(self) -> Response:
        return self.pages.redirect(f"/r/{self.room.id}")

    def count_new_game(self) -> None:
        """Count this request against its address's limit on new games."""
        self.state.limits.new_games.spend(self.visitor.client)

    def as_seen(self) -> SeenRoom:
        """The room without any result that the visitor has yet to watch at the table."""
        if (parameter := self.http.query_params.get("seen")) is not None:
            return as_seen(self.room, read_seen_parameter(parameter, self.room))
        return as_seen(self.room, self.state.presence.progress_seen(self.live, self.browser))

    def show(self, name: str, /, **context: object) -> Response:
        """Render a page of the room other than its table, from a view without spoilers."""
        # On a shared screen either player may be the one who looks, so neither hand is given.
        browser = "" if self.room.opponent == "here" else self.browser
        view = room_view_for(self.as_seen().room, browser, addresses=self.visitor.addresses)
        return self.pages.show(name, room_view=view, **context)

    def table_view(self) -> RoomView:
        """The room as it is now, unwatched results included. Only for the table and its hints."""
        return table_view_for(self.state, self.live, self.visitor)

    def show_table(
        self, draft: Draft = NO_DRAFT, refused: Refused | None = None, menu: bool = False
    ) -> Response:
        """Render the table as a full page. Remarks on the deck file are shown once, to a player."""
        room_view = self.table_view()
        remarks: Sequence[DeckProblem] = ()
        if room_view.seat is not None and not refused:
            remarks, self.live.remarks = self.live.remarks, ()
        return self.pages.show(
            "room.html",
            refused,
            room_view=room_view,
            menu=menu,
            is_invitation=room_view.view is None and room_view.seat is None,
            link_query=fragments.link_query(room_view, self.visitor),
            remarks=remarks,
            here=f"{self.visitor.base}/r/{room_view.id}",
            push_key=self.state.notifier.public_key,
            fragments=fragments.for_page(room_view, self.visitor, draft),
        )

    async def show_refusal(self, refused: Refused, draft: Draft) -> Response:
        """Answer with the refusal's message and the table as it now stands."""
        await self.state.presence.page_opened(self.live, self.browser)
        if self.live.deleted:
            return self.pages.refusal(refused)
        if self.visitor.htmx:
            html = fragments.for_answer(self.table_view(), self.visitor, {})
            return self.pages.refusal(refused, html)
        # After "too-late" the table shows another hand, so the selected cards no longer apply.
        return self.show_table(NO_DRAFT if refused.code == "too-late" else draft, refused)


class RefusedAtTable(Refused):
    """A refusal that app.py shows on the room's table, keeping what was typed or selected."""

    def __init__(self, request: RoomRequest, refused: Refused, draft: Draft = NO_DRAFT) -> None:
        super().__init__(refused.code, **refused.details)
        self.request = request
        self.draft = draft
