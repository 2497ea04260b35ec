"""Internal. The `mandate` and `underhive` commands, and all of their prose."""
