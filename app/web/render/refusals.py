"""The HTTP status of a refusal, and its message for the player."""

from collections.abc import Mapping
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.engine.refused import Refused
from app.wording.language import Language, say

# Any other refusal is of something against the rules, or of bad input: 422.
_CODES: Mapping[int, str] = {
    403: """another-site not-your-seat seat-link-void no-hints wrong-password no-password no-cookies
        recovery-link-void recovery-link-used not-local play-first""",
    404: "no-room no-game no-report no-page page-outdated signed-out",
    405: "wrong-method",
    409: """too-late game-over not-over seat-taken seat-crowded already-joined other-seat-held
        nobody-to-chat-with nothing-to-hint old-hint not-settled row-changed""",
    413: "too-large",
    426: "no-socket",
    429: """too-many-games too-many-decks too-many-passwords too-many-pages too-much-chat
        too-many-sockets chat-full busy""",
    503: "unavailable worker-died damaged-room full",
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}


def status_of(refused: Refused) -> int:
    return STATUSES.get(refused.code, 422)


def words_of(language: Language, refused: Refused) -> str:
    return say(language, f"refused-{refused.code}", **refused.facts)


async def close_socket(socket: WebSocket, language: Language, refused: Refused) -> None:
    """After a 4xxx code the page does not try again."""
    with suppress(WebSocketDisconnect, RuntimeError):  # it has closed already
        await socket.close(4000 + status_of(refused), words_of(language, refused)[:100])
