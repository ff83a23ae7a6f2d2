"""The data that every layer shares: the rules' contract, the world, events, and their bytes."""
