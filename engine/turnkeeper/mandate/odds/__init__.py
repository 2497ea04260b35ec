"""Exact chances of fights."""
