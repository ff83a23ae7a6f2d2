"""The dance-off on screen.

`input` takes this machine's presses and keeps its clock. `model` reduces that and the state to what
may be seen. Everything else draws or sounds a `ViewModel`, and so has no hidden move to give away.
"""
