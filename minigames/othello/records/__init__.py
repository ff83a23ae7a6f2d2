"""Games as text: reading what people paste and save, and writing PGN."""
