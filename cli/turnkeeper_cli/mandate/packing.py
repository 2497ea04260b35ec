"""Packs the engine, and the public part of the campaign, into archives for the order page."""

import pickle
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import partial
from importlib.metadata import files as installed_files
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from turnkeeper.core.languages import Name
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import NOWHERE
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.model.inputs import Gm
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.words.vocabulary import known_forms
from turnkeeper_cli.mandate.views.order_page.checker import FORMS_FILE, STATE_FILE
from turnkeeper_cli.mandate.views.order_page.inflections import packed

# It is packed empty: it imports all that reads and writes files, which the page would compile.
_API_FILE = "turnkeeper/mandate/__init__.py"
# Each package, and the endings of the files that the page needs from it.
_PACKAGES = {
    "turnkeeper": (".py", ".yaml"),
    "turnkeeper_cli": (".py",),
    "turnkeeper_schemas": (".py", ".json"),
    "ruamel.yaml": (".py",),
}


def public(state: State, gm: Gm) -> tuple[State, Gm]:
    """Copies with no hidden effect, coming event, alias, answer, fixed roll or phone number."""
    tree, shown = Tree(state), state.copy()
    technologies = {
        id_: replace(tech, effects=(), description=Name("")) if tree.is_hidden(tech) else tech
        for id_, tech in state.rules.technologies.items()
    }
    shown.rules = replace(state.rules, technologies=technologies, events={})
    for empire in shown.empires.values():
        empire.aliases = ()
    # These change the pool and the map before any order, as `status` shows to all.
    rulings = (ruling for ruling in gm.rulings if ruling.kind != "roll")
    bare = tuple(ruling._replace(reason="", where=NOWHERE) for ruling in rulings)
    return without_phones((shown, Gm(gm.event, rulings=bare, deadline=gm.deadline, zone=gm.zone)))


def archives(state: State, gm: Gm, language: str) -> dict[str, bytes]:
    """The zips of the engine and of the state that `public` gave, by their paths in the site."""
    engine = _zipped(dict(_engine_files()) | {_API_FILE: b""})
    stream = BytesIO()
    _Packer(stream).dump((state, gm, language))
    forms = known_forms(state, gm.event, morphology())
    turn = {STATE_FILE: stream.getvalue(), FORMS_FILE: packed(forms)}
    return {"desk/engine.zip": engine, "desk/turn.zip": _zipped(turn)}


class _Packer(pickle.Pickler):
    """Pickles equal states to equal bytes, by sharing no object and keeping no cache."""

    def __init__(self, stream: BytesIO) -> None:
        super().__init__(stream, protocol=5)
        self.fast = True

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, frozenset):
            return frozenset, (sorted(value),)
        if is_dataclass(value) and not isinstance(value, type):
            own = (field.name for field in fields(value) if field.init and field.name[0] != "_")
            return partial(type(value), **{name: getattr(value, name) for name in own}), ()
        return NotImplemented


def _engine_files() -> Iterator[tuple[str, bytes]]:
    for package, endings in _PACKAGES.items():
        found = find_spec(package)
        home = Path((found and found.origin) or "").parent
        for path in home.rglob("*"):
            inner = path.relative_to(home)
            if path.suffix in endings and {"underhive", "packs"}.isdisjoint(inner.parts):
                yield f"{package.replace('.', '/')}/{inner.as_posix()}", path.read_bytes()
    for file in installed_files("ruamel.yaml") or ():
        if file.name == "LICENSE":
            yield "ruamel/yaml/LICENSE", file.read_binary()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip with no dates, so that a site in git changes only when its contents do."""
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 3  # on Windows too
            archive.writestr(entry, files[name], ZIP_DEFLATED)
    return stream.getvalue()
