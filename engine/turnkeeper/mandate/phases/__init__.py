"""The phases of a turn, one module each. `resolution` has their table."""
