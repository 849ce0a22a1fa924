"""Reading the form for a new room, which is the only form that may carry a file.

Other forms are pydantic models. This one is read by hand, because it must be shown again as it was
typed even when it is invalid or its file is too large, and FastAPI would give the route neither.
"""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TypeVar

from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import MultiPartException
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message

from app.decks.cells import is_workbook
from app.decks.reader import MAX_BYTES
from app.engine.errors import Refused

from .limits import FORM_LIMITS, MAX_BODY, Limits, body_too_large

# Enough for a new deck file, the previous one in base64, and the other fields.
MAX_UPLOAD = MAX_BYTES + MAX_BYTES * 4 // 3 + MAX_BODY
_LONGEST_FILE_NAME = 80
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0", "")
_Choice = TypeVar("_Choice")


@dataclass(frozen=True)
class RoomForm:
    """The form as it was sent, valid or not, so that a refusal can show it again."""

    fields: Mapping[str, str] = field(default_factory=dict)
    decks: bytes | None = None  # The deck file.
    refused: Refused | None = None  # Why the form or its file can't be used.

    def text(self, name: str) -> str:
        return self.fields.get(name, "")

    def choice(self, name: str, choices: Mapping[str, _Choice], default: str) -> _Choice:
        """Look a field's value up in `choices`. Any other value is refused."""
        value = self.text(name) or default
        if value not in choices:
            raise Refused("bad-field", field=name)
        return choices[value]

    def check_checkboxes(self) -> None:
        for name in ("hints", "builtin"):
            if self.text(name).lower() not in _ON + _OFF:
                raise Refused("bad-field", field=name)

    def is_on(self, name: str) -> bool:
        return self.text(name).lower() in _ON

    @property
    def lacks_decks(self) -> bool:
        """Whether the player's file was refused, and they have not chosen the built-in decks."""
        if self.is_on("builtin"):
            return False
        return bool(self.refused or (self.text("lacks_decks") and self.decks is None))

    @property
    def kept_decks(self) -> str:
        """The file in base64 for a hidden field, since a page can't prefill a file input."""
        return b64encode(self.decks).decode() if self.decks and not self.refused else ""


async def read_room_form(request: Request, limits: Limits, client: str) -> RoomForm:
    """Parse the form. A problem is returned in `RoomForm.refused`, and not raised.

    The file is the form's last field. So if the body is too large, parsing only its start still
    gives everything that the player typed.
    """
    body, refused = await _read_body(request, limits, client)

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    buffered = Request({"type": "http", "headers": request.headers.raw}, receive)
    try:
        async with buffered.form(**FORM_LIMITS) as parts:
            fields = {name: part for name, part in parts.items() if isinstance(part, str)}
            file = parts.get("decks")
            decks = None if RoomForm(fields).is_on("builtin") else await _deck_file(parts)
            if isinstance(file, UploadFile) and file.filename:
                fields["file_name"] = file.filename[:_LONGEST_FILE_NAME]
    except (MultiPartException, ValueError):
        return RoomForm(refused=refused or Refused("bad-form"))
    if decks and len(decks) > MAX_BYTES:
        refused = _oversized(decks)
    if len(fields.get("file_name", "")) > _LONGEST_FILE_NAME:
        fields["file_name"], refused = "", Refused("bad-field", field="file_name")
    return RoomForm(fields, decks, refused)


async def _read_body(request: Request, limits: Limits, client: str) -> tuple[bytes, Refused | None]:
    """Return the body or, if it must be refused, its start and the refusal."""
    body = bytearray()
    try:
        with ExitStack() as held:
            async for chunk in request.stream():
                body += chunk
                # When the body outgrows an ordinary form, count it as an upload under way.
                if len(body) - len(chunk) <= MAX_BODY < len(body):
                    held.enter_context(limits.job("upload", client))
                if len(body) > MAX_UPLOAD:
                    # The parser drops a file that is cut short, so find the file's start by hand.
                    start = body.find(b"\r\n\r\n", body.find(b'name="decks"')) + 4
                    raise _oversized(body[start : start + MAX_BODY])
    except ClientDisconnect:
        return b"", Refused("bad-form")
    except Refused as refused:
        return bytes(body[:MAX_BODY]), refused.with_traceback(None)
    return bytes(body), None


def _oversized(file: bytes | bytearray) -> Refused:
    """The refusal for a file that is too large. A workbook needs saving as CSV, not shrinking."""
    return Refused("workbook") if is_workbook(file) else body_too_large(MAX_BYTES)


async def _deck_file(parts: FormData) -> bytes | None:
    """The newly chosen file or, failing that, the one kept from the form's last submission."""
    file, kept = parts.get("decks"), parts.get("kept_decks")
    if isinstance(file, UploadFile) and (file.filename or file.size):
        return await file.read()
    return b64decode(kept) if kept and isinstance(kept, str) else None
