"""Rooms in use: the one way to change them."""
