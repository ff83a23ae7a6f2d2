"""The `level5` command, and what it does without a window."""
