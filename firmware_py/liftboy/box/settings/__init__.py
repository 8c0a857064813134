"""The settings menu, and the screens under it."""
