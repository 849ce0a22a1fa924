"""Setting up the server's log, with repeated warnings limited so that no visitor can flood it."""

import logging
import time
from functools import cache

_QUIET_SECONDS = 60


class _OnceAMinute(logging.Filter):
    """Lets the same warning through at most once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        # uvicorn logs a client's bad frame as if it were our own fault.
        if record.exc_info and record.exc_info[0] is UnicodeDecodeError and "client" in record.msg:
            record.exc_info = None
        if record.levelno < logging.WARNING or record.exc_info:
            return True
        now, message = time.monotonic(), record.getMessage()
        self._quiet_until = {text: end for text, end in self._quiet_until.items() if end > now}
        if message in self._quiet_until:
            return False
        self._quiet_until[message] = now + _QUIET_SECONDS
        return True


@cache
def warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)


def start_log() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_OnceAMinute())
    # Below WARNING, uvicorn logs URLs, and anyone who knows a room's URL can enter it.
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    logging.getLogger("app").setLevel(logging.INFO)
    # This library logs every malformed form, which we already answer with an error page.
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)
