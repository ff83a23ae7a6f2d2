"""Encrypted links between peers: handshakes, packets, acknowledgements and invitations."""
