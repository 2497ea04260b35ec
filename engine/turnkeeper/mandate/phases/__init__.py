"""The phases of a turn, one module each. `resolving` calls them in order."""
