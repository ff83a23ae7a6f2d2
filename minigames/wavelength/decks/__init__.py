"""The players' own decks: reading one from a file, and sending it to the room."""
