"""This machine in one room: getting in, running the peer, and what the screens read of it."""
