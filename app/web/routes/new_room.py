"""The start page, and its form: making a room, or first checking its decks."""

from dataclasses import replace
from secrets import compare_digest
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from sqlalchemy.exc import DBAPIError

from app.decks import reader
from app.decks.faults import BadDecks, Fault
from app.engine.cards import SIDES, Side
from app.engine.rule_sets import RULE_SETS
from app.rooms.actions import seating
from app.rooms.refused import Refused
from app.rooms.room import OPPONENTS, Opponent
from app.rooms.store.listing import rooms_of_browser
from app.strategy import simulation
from app.web.dependencies import PagesDep, Site, SiteDep
from app.web.render.pages import Pages
from app.web.request.room_form import RoomForm, read_room_form
from app.web.worker import in_worker

router = APIRouter()
_QUICK_TO_READ = 8 * 1024
_SIDES: dict[str, Side | None] = {"random": None} | {side: side for side in SIDES}
_OPPONENTS = {str(opponent): opponent for opponent in OPPONENTS}


async def _room_form(request: Request, site: SiteDep, pages: PagesDep) -> RoomForm:
    return await read_room_form(request, site.limits, pages.visitor.client)


FormDep = Annotated[RoomForm, Depends(_room_form)]


@router.get("/")
async def start(site: SiteDep, pages: PagesDep) -> Response:
    return _start_page(site, pages, RoomForm({"name": pages.visitor.name}))


@router.post("/rooms")
async def make_room(site: SiteDep, pages: PagesDep, form: FormDep) -> Response:
    client = pages.visitor.client
    try:
        site.limits.new_games.spend(client)
        if form.decks is not None:
            site.limits.deck_files.spend(client)
        reading = await _read_decks(site, client, form)
        room = seating.new_room(
            pages.visitor.browser,
            form.text("name"),
            pack=reading.pack,
            side=form.choice("side", _SIDES, "random"),
            opponent=_opponent(form),
            rules=form.choice("rules", RULE_SETS, "classic"),
            hints=bool(form.text("hints")),
        )
        await site.rooms.add(room)
    except (Refused, BadDecks) as error:
        return _refusal(site, pages, form, error)
    return pages.visitor.remember_name(pages.redirect(f"/r/{room.id}"), room.seats[0].name)


@router.post("/decks")
async def check_decks(site: SiteDep, pages: PagesDep, form: FormDep) -> Response:
    client = pages.visitor.client
    try:
        site.limits.deck_files.spend(client)
        pack, remarks = await _read_decks(site, client, form)
        rules = form.choice("rules", RULE_SETS, "classic")
        with site.limits.job("worker", client):
            tally = await in_worker(simulation.balance, pack.decks, rules)
    except (Refused, BadDecks) as error:
        return _refusal(site, pages, form, error)
    here = pages.visitor.base + "/"
    return pages.show(
        "balance.html", here=here, form=form, pack=pack, rules=rules, remarks=remarks, tally=tally
    )


def _opponent(form: RoomForm) -> Opponent:
    field = "level" if form.text("opponent") == "computer" else "opponent"
    return form.choice(field, _OPPONENTS, "medium" if field == "level" else "friend")


async def _read_decks(site: Site, client: str, form: RoomForm) -> reader.Reading:
    """The form's decks, for one who knows the host's password."""
    if form.refused:
        raise Refused(form.refused.code, **form.refused.facts)
    password = site.settings.password.get_secret_value()
    if password and not compare_digest(password.encode(), form.text("password").encode()):
        raise Refused("wrong-password")
    if form.decks is None:
        return reader.Reading(site.pack)
    if len(form.decks) <= _QUICK_TO_READ:
        return reader.read(form.decks)
    with site.limits.job("worker", client):
        return await in_worker(reader.read, form.decks)


def _refusal(site: Site, pages: Pages, form: RoomForm, error: Refused | BadDecks) -> Response:
    if isinstance(error, Refused):
        return _start_page(site, pages, form, error)
    return _start_page(site, pages, replace(form, decks=None), Refused("bad-decks"), error.faults)


def _start_page(
    site: Site,
    pages: Pages,
    form: RoomForm,
    refused: Refused | None = None,
    faults: tuple[Fault, ...] = (),
) -> Response:
    try:
        with site.rooms.database.read() as session:
            listed = rooms_of_browser(session, pages.visitor.browser)
    except DBAPIError:
        if refused is None:
            raise
        listed = []  # the form must come back even if the database is what refused it
    return pages.show(
        "start.html", refused, form=form, faults=faults, listed=listed, pack=reader.builtin()
    )
