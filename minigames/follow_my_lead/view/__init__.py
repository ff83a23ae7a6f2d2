"""The dance-off on screen.

`desk` takes this machine's presses and keeps its clock. `moment` reduces that and the state to what
may be seen. Everything else draws or sounds a `Moment`, and so has no hidden move to give away.
"""
