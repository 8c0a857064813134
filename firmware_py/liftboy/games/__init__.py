"""The games that come with liftboy. The box loads them as it loads any other."""
