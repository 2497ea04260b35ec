"""The commands that are the same in both games, one module each."""
