"""The start page, and its form: making a room, or first checking its decks."""

from contextlib import suppress
from dataclasses import replace
from secrets import compare_digest
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from sqlalchemy.exc import DBAPIError

from app.decks import reader
from app.decks.errors import BadDecks
from app.decks.reader import Reading
from app.engine.cards import SIDES, Decks, Side
from app.engine.errors import Refused
from app.engine.rule_sets import RULE_SETS
from app.engine.rules import Rules
from app.rooms.actions import seating
from app.rooms.actions.sign_in import record_address
from app.rooms.room import OPPONENTS
from app.strategy.simulation import BALANCE_PARTS, Tally, balance_part
from app.views.game_list import GameListRow
from app.views.room import RoomView, room_view_for
from app.views.spoilers import as_seen
from app.web.dependencies import AppStateDep, PagesDep
from app.web.jobs import while_awaited
from app.web.render.pages import Pages
from app.web.request.idempotency import idempotency_key
from app.web.request.room_form import RoomForm, read_room_form
from app.web.state import AppState, Report

router = APIRouter()
_SIDES: dict[str, Side | None] = {"random": None} | {side: side for side in SIDES}


async def _room_form(http: Request, state: AppStateDep, pages: PagesDep) -> RoomForm:
    return await read_room_form(http, state.limits, pages.visitor.client)


FormDep = Annotated[RoomForm, Depends(_room_form)]


@router.get("/")
async def start(state: AppStateDep, pages: PagesDep) -> Response:
    form = RoomForm({"name": pages.visitor.name, "rules": pages.visitor.rules})
    return await _start_page(state, pages, form)


@router.post("/rooms")
async def make_room(http: Request, state: AppStateDep, pages: PagesDep, form: FormDep) -> Response:
    visitor = pages.visitor
    try:
        _check_password(state, pages, form)
        state.limits.new_games.spend(visitor.client)
        if form.decks is not None:
            state.limits.deck_files.spend(visitor.client)
        reading = await _read_decks(http, state, pages, form)
        sent = [*form.fields.items(), ("decks", form.decks)]
        room = seating.new_room(
            visitor.browser,
            form.text("name"),
            deck_set=reading.deck_set,
            side=form.choice("side", _SIDES, "random"),
            opponent=form.choice("opponent", {each: each for each in OPPONENTS}, "friend"),
            rules=form.choice("rules", RULE_SETS, "classic"),
            hints=form.is_on("hints"),
            idempotency_key=idempotency_key(visitor.browser, "/rooms", sent),
        )
        await state.rooms.add(record_address(room, visitor.browser, visitor.origin, visitor.tunnel))
    except (Refused, BadDecks) as error:
        return await _start_page(state, pages, form, error)
    live = await state.rooms.get(room.id)
    live.remarks = reading.remarks
    await state.presence.page_opened(live, visitor.browser)
    response = visitor.remember_rules(pages.redirect(f"/r/{room.id}"), room.rules.name)
    return visitor.remember_name(response, room.seats[0].name)


@router.post("/decks")
async def check_decks(
    http: Request, state: AppStateDep, pages: PagesDep, form: FormDep
) -> Response:
    """Read the form's deck file and simulate games with it, without making a room."""
    client = pages.visitor.client
    try:
        _check_password(state, pages, form)
        state.limits.deck_files.spend(client)
        reading = await _read_decks(http, state, pages, form)
        rules = form.choice("rules", RULE_SETS, "classic")
        simulation = _simulate(state, client, reading.deck_set.decks, rules)
        tally = await while_awaited(http, simulation)
    except (Refused, BadDecks) as error:
        return await _start_page(state, pages, form, error)
    name = state.reports.keep(pages.visitor.browser, Report(form, reading, rules, tally))
    return pages.redirect(f"/decks/{name}")


@router.get("/decks/{name}")
async def report(state: AppStateDep, pages: PagesDep, name: str) -> Response:
    found = state.reports.get(pages.visitor.browser, name)
    return pages.show("balance.html", **found._asdict(), beaten=state.matches_won(pages.visitor))


async def _simulate(state: AppState, client: str, decks: Decks, rules: Rules) -> Tally:
    """Simulate in several short jobs, so that other visitors' jobs can run in between."""
    tally = Tally()
    for part in range(BALANCE_PARTS):
        tally += await state.short_jobs.run(client, balance_part, decks, rules, part)
    return tally


def _check_password(state: AppState, pages: Pages, form: RoomForm) -> None:
    """Call this before counting against other limits, so that wrong guesses can't use those up."""
    if form.refused:  # The form was cut short, perhaps before its password field.
        raise Refused(form.refused.code, **form.refused.details)
    pages.visitor.check_keeps_cookies(form.text("page"))
    password, given = state.settings.password.get_secret_value(), form.text("password")
    if not password:
        return
    if not given:
        raise Refused("no-password")
    state.limits.wrong_passwords.check(pages.visitor.client)
    if not compare_digest(password.encode(), given.encode()):
        state.limits.wrong_passwords.spend(pages.visitor.client)
        raise Refused("wrong-password")


async def _read_decks(http: Request, state: AppState, pages: Pages, form: RoomForm) -> Reading:
    """Read the form's deck file in a worker process. Without a file, use the server's decks."""
    form.check_checkboxes()
    if form.decks is None:
        if form.lacks_decks:
            has_changed = form.text("lacks_decks") == "changed"
            raise Refused("deck-file-changed" if has_changed else "no-deck-file")
        return Reading(state.deck_set)
    reading = state.short_jobs.run(pages.visitor.client, reader.read, form.decks)
    return await while_awaited(http, reading)


async def _start_page(
    state: AppState, pages: Pages, form: RoomForm, error: Refused | BadDecks | None = None
) -> Response:
    """Render the start page with `form` filled in, and with the reason if it was refused."""
    faults = error.faults if isinstance(error, BadDecks) else ()
    refused = Refused("bad-decks") if isinstance(error, BadDecks) else error
    if faults:
        form = replace(form, refused=refused)
    try:
        listed, beaten = await state.list_games(pages.visitor), state.matches_won(pages.visitor)
    except DBAPIError:
        if refused is None:
            raise
        # Show the form again even if a database failure is why it was refused.
        listed, beaten = [], {}
    rival = await _rival(state, pages, listed)
    context = {"form": form, "faults": faults, "listed": listed, "beaten": beaten, "rival": rival}
    return pages.show("start.html", refused, **context, deck_set=reader.builtin())


async def _rival(state: AppState, pages: Pages, listed: list[GameListRow]) -> RoomView | None:
    """The first room on the list that has a friend in it, for the start page's rematch button."""
    for row in listed:
        if row.opponent == "friend" and row.name is not None and not row.hidden:
            with suppress(Refused):
                live, browser = await state.rooms.get(row.room), pages.visitor.browser
                seen = as_seen(live.room, state.presence.progress_seen(live, browser))
                return room_view_for(seen.room, browser)
    return None
