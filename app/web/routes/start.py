"""The start page, and its form: making a room, or first checking its decks."""

from contextlib import suppress
from dataclasses import replace
from secrets import compare_digest
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from sqlalchemy.exc import DBAPIError

from app.attention.listing import Listed
from app.decks import reader
from app.decks.faults import BadDecks
from app.engine.cards import SIDES, Decks, Side
from app.engine.refused import Refused
from app.engine.rule_sets import RULE_SETS
from app.engine.rules import Rules
from app.rooms.actions import seating
from app.rooms.actions.sign_in import used_at
from app.rooms.room import COMPUTERS, OPPONENTS, Opponent
from app.rooms.table import Table, table_for
from app.strategy.simulation import BALANCE_PARTS, Tally, balance_part
from app.web.dependencies import PagesDep, SiteDep
from app.web.lanes import while_awaited
from app.web.render.pages import Pages
from app.web.reports import Report
from app.web.request.presses import press_key
from app.web.request.room_form import RoomForm, read_room_form
from app.web.site import Site

router = APIRouter()
_SIDES: dict[str, Side | None] = {"random": None} | {side: side for side in SIDES}
_OPPONENTS = {str(opponent): opponent for opponent in OPPONENTS}


async def _room_form(request: Request, site: SiteDep, pages: PagesDep) -> RoomForm:
    return await read_room_form(request, site.limits, pages.visitor.client)


FormDep = Annotated[RoomForm, Depends(_room_form)]


@router.get("/")
async def start(site: SiteDep, pages: PagesDep) -> Response:
    form = RoomForm({"name": pages.visitor.name, **pages.visitor.setup})
    return await _start_page(site, pages, form)


@router.post("/rooms")
async def make_room(request: Request, site: SiteDep, pages: PagesDep, form: FormDep) -> Response:
    visitor = pages.visitor
    try:
        _check_password(site, pages, form)
        site.limits.new_games.spend(visitor.client)
        if form.decks is not None:
            site.limits.deck_files.spend(visitor.client)
        reading = await _read_decks(request, site, pages, form)
        sent = [*form.fields.items(), ("decks", form.decks)]
        room = seating.new_room(
            visitor.browser,
            form.text("name"),
            pack=reading.pack,
            side=form.choice("side", _SIDES, "random"),
            opponent=_opponent(form),
            rules=form.choice("rules", RULE_SETS, "classic"),
            hints=form.is_on("hints"),
            press=press_key(visitor.browser, "/rooms", sent),
        )
        await site.rooms.add(used_at(room, visitor.browser, visitor.origin, visitor.tunnel))
    except (Refused, BadDecks) as error:
        return await _start_page(site, pages, form, error)
    live = await site.rooms.get(room.id)
    live.remarks = reading.remarks
    await site.attention.opened(live, visitor.browser)
    level = form.text("level") if form.text("level") in COMPUTERS else ""
    response = visitor.remember_setup(pages.redirect(f"/r/{room.id}"), room.rules.name, level)
    return visitor.remember_name(response, room.seats[0].name)


@router.post("/decks")
async def check_decks(request: Request, site: SiteDep, pages: PagesDep, form: FormDep) -> Response:
    client = pages.visitor.client
    try:
        _check_password(site, pages, form)
        site.limits.deck_files.spend(client)
        reading = await _read_decks(request, site, pages, form)
        rules = form.choice("rules", RULE_SETS, "classic")
        tally = await while_awaited(request, _simulate(site, client, reading.pack.decks, rules))
    except (Refused, BadDecks) as error:
        return await _start_page(site, pages, form, error)
    name = site.reports.keep(pages.visitor.browser, Report(form, reading, rules, tally))
    return pages.redirect(f"/decks/{name}")


@router.get("/decks/{name}")
async def report(site: SiteDep, pages: PagesDep, name: str) -> Response:
    return pages.show("balance.html", **site.reports.get(pages.visitor.browser, name)._asdict())


def _opponent(form: RoomForm) -> Opponent:
    if form.text("opponent") == "computer":
        return form.choice("level", {level: level for level in COMPUTERS}, "medium")
    return form.choice("opponent", _OPPONENTS, "friend")


async def _simulate(site: Site, client: str, decks: Decks, rules: Rules) -> Tally:
    tally = Tally()
    for part in range(BALANCE_PARTS):
        tally += await site.short_jobs.run(client, balance_part, decks, rules, part)
    return tally


def _check_password(site: Site, pages: Pages, form: RoomForm) -> None:
    """This comes before the other limits, so that a stranger's guesses can't use those up."""
    if form.refused:  # the form was cut short, perhaps before its password
        raise Refused(form.refused.code, **form.refused.facts)
    pages.visitor.check_keeps_cookies(form.text("page"))
    password, given = site.settings.password.get_secret_value(), form.text("password")
    if not password:
        return
    if not given:
        raise Refused("no-password")
    site.limits.wrong_passwords.check(pages.visitor.client)
    if not compare_digest(password.encode(), given.encode()):
        site.limits.wrong_passwords.spend(pages.visitor.client)
        raise Refused("wrong-password")


async def _read_decks(request: Request, site: Site, pages: Pages, form: RoomForm) -> reader.Reading:
    form.check_switches()
    if form.decks is None:
        if form.lacks_decks:
            has_changed = form.text("lacks_decks") == "changed"
            raise Refused("deck-file-changed" if has_changed else "no-deck-file")
        return reader.Reading(site.pack)
    reading = site.short_jobs.run(pages.visitor.client, reader.read, form.decks)
    return await while_awaited(request, reading)


async def _start_page(
    site: Site, pages: Pages, form: RoomForm, error: Refused | BadDecks | None = None
) -> Response:
    faults = error.faults if isinstance(error, BadDecks) else ()
    refused = Refused("bad-decks") if isinstance(error, BadDecks) else error
    if faults:
        form = replace(form, refused=refused)
    try:
        listed = await site.attention.listed(pages.visitor.browser, pages.visitor.open_tunnel)
    except DBAPIError:
        if refused is None:
            raise
        listed = []  # the form must come back even if the database is what refused it
    facts = {"form": form, "faults": faults, "listed": listed, "pack": reader.builtin()}
    return pages.show("start.html", refused, **facts, rival=await _rival(site, pages, listed))


async def _rival(site: Site, pages: Pages, listed: list[Listed]) -> Table | None:
    """The room of the friend who is first on the list. A reveal that waits leaves it no battle."""
    for row in listed:
        if row.opponent == "friend" and row.name is not None and not row.hidden:
            with suppress(Refused):
                room = (await site.rooms.get(row.room)).room
                as_seen = room._replace(battle=None, offer=None) if row.call == "reveal" else room
                return table_for(as_seen, pages.visitor.browser)
    return None
