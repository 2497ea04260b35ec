"""The phases of a week, one module each. `resolution` has their table."""
