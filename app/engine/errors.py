"""The one exception for a move or a request that is turned down."""


class Refused(Exception):
    """Nothing has changed. The code names the reason, and the facts fill in its message."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
