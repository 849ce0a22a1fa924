"""Rooms in use: the one way to change them, and who is told."""
