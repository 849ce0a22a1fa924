"""Saying no."""


class Refused(Exception):
    """A request that changes nothing: the reason's code, and the facts that explain it."""

    def __init__(self, code: str, **facts: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
