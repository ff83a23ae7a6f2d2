"""Party's cards: `deck` lists them, `voting` picks one, and `perks` has the rules that they add.

A card that only changes a number is read where that number is used, from `Level.effects` or
`Player.effects`.
"""
