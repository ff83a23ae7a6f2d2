"""The network around a room: addresses, sockets, discovery, UPnP and incoming invitations."""
