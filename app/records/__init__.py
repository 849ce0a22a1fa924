"""The game record, and the battle of 1775 as one."""
