"""One module for each command. `--help` loads them all, so they import their work when they run."""
