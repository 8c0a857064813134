"""Tools for whoever writes a game: a template to start from, and a check of the rules."""
