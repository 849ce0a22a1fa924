"""The SQLite database: its tables, its one writer, its health checks and its backups."""

# What happens as the disk fills up, in bytes of free space.
LOW_DISK = 50 * 2**20  # Below this, the host is warned, and books of chances are not cached.
RESERVED_FOR_PLAY = 10 * 2**20  # A backup leaves this much. The write-ahead log grows to 4 MB.
FULL_DISK = 256 * 1024  # Below this, a move may not fit, so the disk is reported as full.
