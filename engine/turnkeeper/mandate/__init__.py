"""Mandate of Heaven."""
