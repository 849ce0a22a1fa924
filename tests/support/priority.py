"""How a test server's worker runs its jobs. A module of its own is quick to import."""

from functools import partial

from app.strategy.chances import book, book_cache

# No test of a server checks a book's accuracy. tests/strategy/ does, with the full sample.
_RUNS = 200


def at_full_priority(work, *arguments):
    """In place of `at_low_priority`, under which a job would be slow on a busy machine."""
    book_cache.work_out = partial(book.work_out, runs=_RUNS)
    return work(*arguments)
