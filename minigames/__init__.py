"""The small games, one package each. They plug in through the `level5.games` entry points."""
