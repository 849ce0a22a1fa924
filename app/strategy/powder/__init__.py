"""The computer and the hints under Powder."""
