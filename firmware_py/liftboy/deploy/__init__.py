"""Gets liftboy onto a Pi with no shell: by its card at first, and by signed updates later."""
