"""What the lobby, a match and the cup have in common."""
