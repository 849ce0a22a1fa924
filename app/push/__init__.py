"""Web Push: the server's keys, and sending one notice."""
