"""What runs a peer or its rules: real sockets and a thread, a fake network, the sync test."""
