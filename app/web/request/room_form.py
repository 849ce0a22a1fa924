"""The form for a new room, with its password and its deck file."""

from base64 import b64decode, b64encode
from secrets import compare_digest
from typing import cast

from starlette.requests import Request

from app.decks import reader
from app.decks.faults import BadDecks
from app.decks.pack import Pack
from app.rooms.room import Refused
from app.web.worker import in_worker

from .forms import MAX_BODY, Form, read_form
from .limits import limits_of
from .visitor import visitor_of

# A new file, an earlier one in base64, and the other fields.
_MAX_BODY = reader.MAX_BYTES + reader.MAX_BYTES * 4 // 3 + MAX_BODY
_QUICK_TO_READ = 8 * 1024


def default_pack(request: Request) -> Pack:
    return cast(Pack, request.app.state.pack)


async def read_room_form(request: Request, checking: bool = False) -> tuple[Form, Pack]:
    form = await read_form(request, _MAX_BODY, reader.MAX_BYTES)
    data = form.files.get("decks")
    if data is None and form.text("kept_decks"):
        try:
            data = b64decode(form.text("kept_decks"))
        except ValueError:
            raise Refused(422, "bad-field", field="kept_decks") from None
    if data and len(data) <= reader.MAX_BYTES:
        # No page can fill in a file field, so the next one carries the file itself.
        request.scope["kept_decks"] = b64encode(data).decode()
    # Spent first, so that guesses at the password are limited too.
    client, limits = visitor_of(request).client, limits_of(request)
    if not checking:
        limits.new_games.spend(client)
    if checking or data is not None:
        limits.deck_files.spend(client)
    password = request.app.state.settings.password.get_secret_value()
    if password and not compare_digest(password.encode(), form.text("password").encode()):
        raise Refused(403, "wrong-password")
    return form, default_pack(request) if data is None else await _read_pack(request, data)


async def _read_pack(request: Request, data: bytes) -> Pack:
    try:
        quick = len(data) <= _QUICK_TO_READ or len(data) > reader.MAX_BYTES
        return reader.read(data) if quick else await in_worker(reader.read, data)
    except BadDecks as error:
        request.scope.update(faults=error.faults, kept_decks=None)
        raise Refused(413 if len(data) > reader.MAX_BYTES else 422, "bad-decks") from None
