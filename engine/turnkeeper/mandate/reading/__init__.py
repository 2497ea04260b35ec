"""Turning plain data, as the schema check gives it, into typed rules, state and orders."""
