"""The `verify` command: checking that all that was resolved follows from the rules."""
