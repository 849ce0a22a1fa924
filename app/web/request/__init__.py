"""Who is asking, from where, what they sent, and how much they may ask."""
