"""What the project's own developers run. None of it is installed on a box."""
