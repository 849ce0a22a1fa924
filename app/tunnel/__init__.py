"""A Cloudflare quick tunnel, which gives the server a public address for an evening."""
