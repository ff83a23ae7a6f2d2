"""One peer's copy of the room: the sealed log, prediction and rollback, and the clock."""
