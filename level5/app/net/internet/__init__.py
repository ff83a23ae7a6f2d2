"""Reaching a room whose members have no open port. docs/protocol.md has the steps and the bytes.

    finder.py     a guest's way from an invite to a path
    gateway.py    a member's listening, answering and calling
    letterbox.py  nostr.py  servers.py  punching_socket.py     sockets, threads and settings
    member_calls.py  calls.py     who calls whom, and who answers
    puncher.py    every punch of one machine, their budget, and the paths that they have opened
    punch.py      one attempt between two machines
    stun.py  letters.py  invite.py                             encodings

From member_calls.py down there is no I/O: each is handed bytes and the time, as a `Peer` is.
"""
