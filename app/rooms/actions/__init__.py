"""What players do. Each action takes a Room and returns the next, or raises Refused."""
