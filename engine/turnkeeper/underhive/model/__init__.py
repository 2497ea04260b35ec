"""The state between weeks, and what entries say. Nothing here knows of a week in progress."""
