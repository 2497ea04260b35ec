"""What a GM does in either game. Commands reach the store only through operations.

A command holds two things from the store, and passes them on: the `Folder` that it opened, and the
`Changes` that an operation gives it to write, or to leave unwritten in a dry run.
"""

from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder

__all__ = ["Changes", "Folder"]
