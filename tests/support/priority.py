"""This is a module of its own so that a server's worker can import it quickly."""


def at_full_priority(work, *arguments):
    """In place of `at_low_priority`, under which a job would be slow on a busy machine."""
    return work(*arguments)
