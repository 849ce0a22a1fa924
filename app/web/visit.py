"""One visitor's request about one room, and the ways to answer it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from starlette.responses import Response

from app.decks.faults import Fault
from app.engine.refused import Refused
from app.rooms.actions.presses import once
from app.rooms.actions.recovery import has_played, provisional_key, trust
from app.rooms.actions.seating import note_invitation
from app.rooms.actions.sign_in import used_at
from app.rooms.live.live_room import LiveRoom
from app.rooms.live.recovery import trust_everywhere
from app.rooms.room import Room
from app.rooms.table import Table, table_for

from .render import fragments
from .render.contents import contents
from .render.fragments import NO_DRAFT, Draft
from .render.pages import Pages
from .request.visitor import Visitor
from .site import Site


def table_at(site: Site, live: LiveRoom, visitor: Visitor) -> Table:
    friend = site.attention.friend_of(live, visitor.browser)
    return table_for(live.room, visitor.browser, friend, visitor.addresses)


@dataclass(frozen=True)
class Visit:
    site: Site
    live: LiveRoom
    pages: Pages
    press: str = ""  # The key of the press, if this request is one.

    @property
    def room(self) -> Room:
        return self.live.room

    @property
    def visitor(self) -> Visitor:
        return self.pages.visitor

    @property
    def browser(self) -> str:
        return self.visitor.browser

    def table(self) -> Table:
        return table_at(self.site, self.live, self.visitor)

    def page(
        self, draft: Draft = NO_DRAFT, refused: Refused | None = None, menu: bool = False
    ) -> Response:
        table, keys = self.table(), self.site.attention.notices.pusher.keys
        remarks: Sequence[Fault] = ()
        if table.seat is not None and not refused:
            remarks, self.live.remarks = self.live.remarks, ()
        return self.pages.show(
            "room.html",
            refused,
            table=table,
            menu=menu,
            link_query=fragments.link_query(table, self.visitor),
            remarks=remarks,
            here=f"{self.visitor.base}/r/{table.room}",
            push_key=keys.for_browsers if keys else "",
            fragments=fragments.for_page(table, self.visitor, draft),
        )

    async def change(self, action: Callable[[Room], Room], draft: Draft = NO_DRAFT) -> None:
        """Return when the change is on disk. A refusal shows the table, with the draft kept."""
        browser, visitor = self.browser, self.visitor
        recovery_key = provisional_key(self.room, browser)

        def act_here(before: Room) -> Room:
            room = once(before, browser, self.press, action)
            if recovery_key and has_played(before, room):
                room = trust(room, browser, recovery_key)
            room = note_invitation(room, browser, visitor.addresses.tunnel_link)
            return used_at(room, browser, visitor.origin, visitor.tunnel)

        try:
            await self.site.attention.press(self.live, browser, act_here)
        except Refused as refused:
            raise RefusedAtTable(self, refused, draft) from None
        if recovery_key and browser in self._trusted_browsers():
            # The move is stored, so it must be answered as done even if this second commit fails.
            with suppress(Refused):
                await trust_everywhere(self.site.rooms, self.live, browser, recovery_key)

    def _trusted_browsers(self) -> set[str]:
        return {browser for seat in self.room.seats for browser in seat.trusted_browsers}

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
        table = self.table()
        # A visitor who has just joined had no friend at the table that their page shows.
        friend = table.friend if before.seats_of(self.browser) else None
        addresses = self.visitor.addresses
        shown = {} if repeated else contents(table_for(before, self.browser, friend, addresses))
        return self.pages.html(fragments.for_answer(table, self.visitor, shown))

    def refusal(self, refused: Refused, draft: Draft) -> Response:
        if self.live.deleted:
            return self.pages.refusal(refused)
        if self.visitor.htmx:
            return self.pages.refusal(refused, fragments.for_answer(self.table(), self.visitor, {}))
        # Ticks that came too late belong to another hand.
        return self.page(NO_DRAFT if refused.code == "too-late" else draft, refused)


class RefusedAtTable(Refused):
    """A refusal to be shown on the room's own page, with what had been typed or ticked."""

    def __init__(self, visit: Visit, refused: Refused, draft: Draft = NO_DRAFT) -> None:
        super().__init__(refused.code, **refused.facts)
        self.visit = visit
        self.draft = draft
