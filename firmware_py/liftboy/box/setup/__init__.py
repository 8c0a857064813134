"""Before the first move: seats, head starts, laying out the table, and resuming."""
