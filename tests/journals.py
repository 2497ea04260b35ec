"""Checks real events against their declared facts, where a spread mapping hides them from mypy."""

from functools import cache
from importlib import import_module

from turnkeeper.core.journal import Kind


@cache
def kinds(game):
    homes = (import_module(f"turnkeeper.{home}.events") for home in ("core", game))
    return {k.name: k for home in homes for k in vars(home).values() if isinstance(k, Kind)}


def check_facts(game, events):
    for event in events:
        declared = kinds(game)[event.kind].facts
        assert declared.__required_keys__ <= event.facts.keys(), event
        assert event.facts.keys() <= declared.__annotations__.keys(), event
