"""The `underhive` command."""
