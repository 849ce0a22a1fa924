"""Make the server's random choices depend on a seed, so that a failing test can be repeated."""

import secrets
from random import Random
from types import SimpleNamespace

from app.rooms import room
from app.rooms.actions import autoplay, seating


def seed_games(seed):
    """Seed the deals, the sides and the computer's choices. Ids, keys and cookies stay random."""
    deals, sides = Random(f"deals {seed}"), Random(f"sides {seed}")
    room.secrets = SimpleNamespace(token_hex=lambda size: deals.randbytes(size).hex())
    seating.secrets = SimpleNamespace(choice=sides.choice, token_hex=secrets.token_hex)
    autoplay._rng = Random(f"computer {seed}")
