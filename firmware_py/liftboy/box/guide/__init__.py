"""What the guide's walk through the set-up and its tips in play have in common."""
