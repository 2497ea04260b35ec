"""Making maps: generating them, and reading those that other tools made."""
