"""Storing rooms in the database, loading them, and queries over many rooms."""
