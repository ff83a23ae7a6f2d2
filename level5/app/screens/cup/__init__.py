"""The cup's options, standings and podium."""
