"""The CPU player: it picks a place to be, and imagines moves until one gets there unhurt.

`goals` says where and `route` how, `forecast` and `boss_forecast` say what is in the way, and
`use_button` works the powerup. `ghost` plays once it has fallen.
"""
