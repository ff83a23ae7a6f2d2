"""How a boss looks. `parts_of` picks his parts, `acting` poses them and `drawing` draws them."""
