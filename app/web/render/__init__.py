"""What is sent back: pages, fragments and static files."""
