"""One visitor's request about one room, and the ways to answer it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy.exc import DBAPIError
from starlette.requests import Request
from starlette.responses import Response

from app.decks.errors import DeckProblem
from app.engine.errors import Refused
from app.rooms.actions.idempotency import once
from app.rooms.actions.recovery import has_played, provisional_key, trust
from app.rooms.actions.seating import note_invitation
from app.rooms.actions.sign_in import used_at
from app.rooms.recovery_links import trust_in_other_rooms
from app.rooms.registry import LiveRoom
from app.rooms.room import Room
from app.views.fragments import fragments_of
from app.views.room import RoomView, room_view_for
from app.views.spoilers import SeenRoom, as_seen, read_seen_parameter
from app.web.render.fragments import NO_DRAFT, Draft
from app.web.render.pages import Pages
from app.web.request.visitor import Visitor

from .render import fragments
from .state import AppState


def table_view_for(state: AppState, live: LiveRoom, visitor: Visitor) -> RoomView:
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

    def as_seen(self) -> SeenRoom:
        """The room without any result that the visitor has yet to watch at the table."""
        if (parameter := self.http.query_params.get("seen")) is not None:
            return as_seen(self.room, read_seen_parameter(parameter, self.room))
        return as_seen(self.room, self.state.presence.progress_seen(self.live, self.browser))

    def show(self, name: str, /, **context: object) -> Response:
        """Any page of the room other than its table. The template gets a view without spoilers."""
        # On a shared screen either player may be the one who looks, so neither hand is given.
        browser = "" if self.room.opponent == "here" else self.browser
        view = room_view_for(self.as_seen().room, browser, addresses=self.visitor.addresses)
        return self.pages.show(name, room_view=view, **context)

    def table_view(self) -> RoomView:
        """The room as it is now. This is only for the table, and for help with the hand on it."""
        return table_view_for(self.state, self.live, self.visitor)

    def show_table(
        self, draft: Draft = NO_DRAFT, refused: Refused | None = None, menu: bool = False
    ) -> Response:
        room_view = self.table_view()
        remarks: Sequence[DeckProblem] = ()
        if room_view.seat is not None and not refused:
            remarks, self.live.remarks = self.live.remarks, ()
        return self.pages.show(
            "room.html",
            refused,
            room_view=room_view,
            menu=menu,
            link_query=fragments.link_query(room_view, self.visitor),
            remarks=remarks,
            here=f"{self.visitor.base}/r/{room_view.id}",
            push_key=self.state.notifier.public_key,
            fragments=fragments.for_page(room_view, self.visitor, draft),
        )

    async def change(self, action: Callable[[Room], Room], draft: Draft = NO_DRAFT) -> None:
        """Return when the change is on disk. A refusal shows the table, with the draft kept."""
        browser, visitor = self.browser, self.visitor
        played_in: Room | None = None

        def act_here(before: Room) -> Room:
            nonlocal played_in
            room = once(before, browser, self.idempotency_key, action)
            if has_played(before, room):
                played_in, room = before, trust(room, browser)
            room = note_invitation(room, browser, visitor.addresses.tunnel_link)
            return used_at(room, browser, visitor.origin, visitor.tunnel)

        try:
            await self.state.presence.change_at_table(self.live, browser, act_here)
        except Refused as refused:
            raise RefusedAtTable(self, refused, draft) from None
        # Only a browser at a tunnel's address is likely to be provisional in other rooms.
        if played_in and (visitor.tunnel or provisional_key(played_in, browser)):
            # The move is stored, so it must be answered as done even if this second commit fails.
            with suppress(Refused, DBAPIError):
                await trust_in_other_rooms(self.state.rooms, self.live, browser, played_in)

    async def act(self, action: Callable[[Room], Room], draft: Draft = NO_DRAFT) -> Response:
        """Change the room, and answer with what has changed."""
        before = self.room
        await self.change(action, draft)
        response, room = self.answer(before), self.room
        # The start page offers the rules that were last played.
        if room.battle is not before.battle and room.rules.name != self.visitor.setup["rules"]:
            self.visitor.remember_setup(response, room.rules.name, self.visitor.setup["level"])
        return response

    def answer(self, before: Room) -> Response:
        if not self.visitor.htmx:
            return self.pages.redirect(f"/r/{before.id}")
        # A repeated request comes from a page that missed the first answer: send it everything.
        repeated = self.room.revision == before.revision
        if self.visitor.listens and not repeated:
            return Response(status_code=204)
        room_view = self.table_view()
        # A visitor who has just joined had no friend at the table that their page shows.
        friend = (
            room_view.friend.presence
            if room_view.friend and before.seats_of(self.browser)
            else None
        )
        addresses = self.visitor.addresses
        shown = (
            {} if repeated else fragments_of(room_view_for(before, self.browser, friend, addresses))
        )
        return self.pages.html(fragments.for_answer(room_view, self.visitor, shown))

    def refusal(self, refused: Refused, draft: Draft) -> Response:
        if self.live.deleted:
            return self.pages.refusal(refused)
        if self.visitor.htmx:
            return self.pages.refusal(
                refused, fragments.for_answer(self.table_view(), self.visitor, {})
            )
        # Ticks that came too late belong to another hand.
        return self.show_table(NO_DRAFT if refused.code == "too-late" else draft, refused)


class RefusedAtTable(Refused):
    """A refusal to be shown on the room's own page, with what had been typed or ticked."""

    def __init__(self, request: RoomRequest, refused: Refused, draft: Draft = NO_DRAFT) -> None:
        super().__init__(refused.code, **refused.details)
        self.request = request
        self.draft = draft
