"""Mandate's own commands: a module for each command or group, by its name."""
