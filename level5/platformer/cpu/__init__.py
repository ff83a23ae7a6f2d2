"""The CPU player: it picks a place to be, and imagines moves until one gets there unhurt.

`goals` says where, `forecast` says what is in the way, and `use_button` works the powerup.
"""
