"""The guide: it walks through the set-up, and then explains the game as it is played."""
