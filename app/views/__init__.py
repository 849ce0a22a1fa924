"""What one visitor may see. Templates get these values, and never a Room or a Game."""
