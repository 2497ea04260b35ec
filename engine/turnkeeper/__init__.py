"""The Turnkeeper engine.

Each game's package offers `load`, `resolve` and `save`, and what those return and raise.
Everything else is internal.
"""

__version__ = "0.3.0"
