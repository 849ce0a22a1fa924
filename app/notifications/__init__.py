"""Who is at the table, who must be notified, and Web Push. Rooms know nothing of this package."""
