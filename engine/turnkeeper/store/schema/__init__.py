"""Reading a file against its schema: coercion, the quick check, then the validator."""
