"""Rooms: the immutable Room, the actions that change one, and rooms in memory and on disk."""
