"""Every screen of the box in every language: `python -m tools.gallery FOLDER`."""
