"""What people send, before any game reads it."""
