"""What both games show in the same way."""
