"""Taking orders in from a program. `threads` takes them from posts."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.storage.inputs import orders_directory, senders
from turnkeeper.store.folder import Folder
from turnkeeper.store.yaml.emitter import to_yaml


def orders_file(
    folder: Folder, state: State, empire: str, orders: str | Mapping[str, Any]
) -> dict[str, bytes]:
    """A program's orders, at the path that they will be read from."""
    text = orders if isinstance(orders, str) else to_yaml(dict(orders))
    return {path_of(state, senders(folder, Directory(state)), empire): text.encode()}


def path_of(state: State, sent: Mapping[str, str], empire: str) -> str:
    return sent.get(empire, f"{orders_directory(state)}/{empire}.yaml")
