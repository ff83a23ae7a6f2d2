"""What goes on the wire, and how it is encoded. docs/protocol.md gives the bytes."""
