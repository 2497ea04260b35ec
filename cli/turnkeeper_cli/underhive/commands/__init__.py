"""Each command's options and help. `--help` loads these, so they import their work lazily."""
