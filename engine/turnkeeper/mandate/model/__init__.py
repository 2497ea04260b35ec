"""The state between turns, and a turn's inputs. Nothing here knows of a turn in progress."""
