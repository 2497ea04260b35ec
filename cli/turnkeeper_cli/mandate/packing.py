"""Packs the engine, and the public part of the campaign, into archives for the order page."""

import pickle
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from functools import partial
from hashlib import sha256
from importlib.metadata import files as installed_files
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from turnkeeper.core.languages import Name
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import NOWHERE
from turnkeeper.inbox.forms import Forms, FormTable, morphology
from turnkeeper.mandate.model.inputs import Gm
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.words.vocabulary import known_forms
from turnkeeper_cli.mandate.views.order_page.checker import FORMS_FILE, STATE_FILE
from turnkeeper_cli.mandate.views.order_page.inflections import Inflections, packed, unpacked

_ENGINE, _TURN, _HASH_FILE = "desk/engine.zip", "desk/turn.zip", "engine.sha256"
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


def archives(state: State, gm: Gm, language: str, site: Path) -> dict[str, bytes]:
    """The zips of the engine and of the state that `public` gave, by their paths in the site.

    Words that were inflected for the last run's archive in `site` are not inflected again.
    """
    engine = _zipped(dict(_engine_files()) | {_API_FILE: b""})
    stream = BytesIO()
    _Packer(stream).dump((state, gm, language))
    engine_hash = sha256(engine).hexdigest().encode()
    forms = known_forms(state, gm.event, _RememberedForms(_last_forms(site / _TURN, engine_hash)))
    turn = {STATE_FILE: stream.getvalue(), FORMS_FILE: packed(forms), _HASH_FILE: engine_hash}
    return {_ENGINE: engine, _TURN: _zipped(turn)}


class _RememberedForms(FormTable):
    """A table of word forms that asks the dictionary for the words that it lacks."""

    def forms(self, word: str, name: bool) -> Forms:
        return self._forms.get((word, name)) or morphology().forms(word, name)


def _last_forms(path: Path, engine_hash: bytes) -> Inflections:
    """The word forms in an earlier archive, unless it is damaged or another engine made it."""
    with suppress(OSError, KeyError, ValueError, BadZipFile, zlib.error), ZipFile(path) as archive:
        if archive.read(_HASH_FILE) == engine_hash:
            return unpacked(archive.read(FORMS_FILE))
    return {}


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
