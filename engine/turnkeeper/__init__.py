"""The Turnkeeper engine.

The offered API is `load`, `resolve` and `save` in `turnkeeper.mandate` and `turnkeeper.underhive`,
with the types they return and raise. Everything else is internal.
"""

__version__ = "0.1.0"
