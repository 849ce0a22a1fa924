"""The computer and the hints under the classic rules."""
