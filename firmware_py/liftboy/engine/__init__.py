"""What all games share: seats, moves, offers, views, and the history that undo walks back."""
