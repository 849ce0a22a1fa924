"""The one exception for a move or a request that is turned down."""


class Refused(Exception):
    """Nothing was changed. `code` picks the message `refused-<code>`, and `details` fill it in."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
