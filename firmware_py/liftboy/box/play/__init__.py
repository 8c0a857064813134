"""A game on the table: its inputs, the pause menu and the podium."""
