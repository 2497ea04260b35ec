"""Starting a campaign, and replacing its map or settings."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError, Problems, Where, refusal
from turnkeeper.mandate.maps.editors import GZIP, is_editors_map, read_editors_map, unpacked
from turnkeeper.mandate.maps.generator import generate
from turnkeeper.mandate.maps.importer import read_sheet, terrain_map, with_deposits, with_glow
from turnkeeper.mandate.maps.sheets import Sheet
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.rules.rulebook import Rules
from turnkeeper.mandate.storage import LAYOUT, MAP, RULES
from turnkeeper.mandate.storage.maps import dump_map
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper.mandate.storage.state import load_state, save_state
from turnkeeper.operations.creation import new_seed
from turnkeeper.operations.locations import outside_text
from turnkeeper.operations.schemas import schema_hint
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import read_bytes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.turns import log_setup
from turnkeeper.store.layout import CAMPAIGN, FORMAT
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.text import decode
from turnkeeper.store.transactions import kept_copy
from turnkeeper.store.yaml.grids import MOST_CELLS
from turnkeeper.store.yaml.repairs import refuse_foreign

_HEXES_A_PLAYER = 343  # 60 x 40 for seven


class MapRequest(NamedTuple):
    players: int
    width: int | None
    height: int | None
    layout: str
    seed: str | None

    def map(self, rules: Rules, seed: str) -> Map:
        area = _HEXES_A_PLAYER * max(self.players, 2)
        width = self.width or round(area / self.height if self.height else math.sqrt(area * 1.5))
        height = self.height or round(area / max(width, 1))
        if width * height > MOST_CELLS:
            raise refusal("grid.too-big", most=MOST_CELLS)
        return generate(geometry(width, height, self.layout), self.players, seed, rules)


class NewMap(NamedTuple):
    """A new map. The one that it replaces is `kept` at a local path."""

    map: Map
    changes: Changes
    kept: str


def new_campaign(
    changes: Changes, name: str, language: str, request: MapRequest, settings: Data
) -> Map:
    """Add the game's own files to the `changes` of an empty folder."""
    seed = request.seed or new_seed()
    campaign = {
        "format": FORMAT,
        "game": "mandate",
        "name": name,
        "language": language,
        "turn": 1,
        "seed": seed,
        "settings": dict(settings),
    }
    map_ = request.map(shipped_rules(), seed)
    for path, data in ((CAMPAIGN, campaign), (MAP, dump_map(map_))):
        changes.update(path, None, data, header=schema_hint(LAYOUT, path))
    remark = Speaker("mandate", language).say("atlas.rules-header")
    changes.put(RULES, f"{schema_hint(LAYOUT, RULES)}# {remark}\n")
    load_state(changes.after())
    return map_


def change_settings(folder: Folder, settings: Data) -> Changes:
    """Returns the changes, logged so that they are not taken for a hand edit."""
    changes = Changes(folder)
    changes.update(CAMPAIGN, {"settings": {}}, {"settings": dict(settings)})
    if changes.contents:
        typed = (f"{key}={value}".lower() for key, value in settings.items())
        log_setup(changes, " ".join(["rule-on setting", *typed]))
    return changes


def regenerate(folder: Folder, request: MapRequest) -> NewMap:
    state, seed = load_state(folder), request.seed or new_seed()
    if state.empires:
        raise refusal("atlas.settled", count=len(state.empires))
    return _replace_map(folder, state, request.map(state.rules, seed), "map generate", seed)


def import_layer(
    folder: Folder, file: Path, layer: str, layout: str | None, water: Sequence[str]
) -> NewMap:
    state, problems = load_state(folder), Problems()
    old, sheet = state.map, _sheet(folder, file, problems)
    if layer == "glow":
        new = with_glow(old, sheet, problems)
    elif layer == "deposits":
        new = with_deposits(old, sheet, state.rules, problems)
    else:
        layout = layout or sheet.layout or old.geometry.layout
        new = terrain_map(sheet, layout, water, state.rules, problems)
        if state.empires and new.geometry != old.geometry:
            raise refusal("atlas.settled", count=len(state.empires))
        if state.empires:
            deposits = old.deposits | new.deposits
            new = replace(
                new, glow=old.glow, owners=old.owners, deposits=deposits, starts=old.starts
            )
    problems.raise_errors()
    folder.problems.extend(problems)
    return _replace_map(folder, state, new, f"map import --layer {layer}", file.name)


def _sheet(folder: Folder, file: Path, problems: Problems) -> Sheet:
    where = Where(str(file.absolute()))
    raw = read_bytes(file, where.file) if file.is_file() else None
    if raw and raw.startswith(GZIP):
        text = decode(unpacked(raw, where), where.file)
    else:
        text, where = outside_text(file)

    def beside(name: str) -> str | None:
        tileset = file.parent / name
        return outside_text(tileset)[0] if name.endswith(".tsx") and tileset.is_file() else None

    if text.lstrip().startswith("{") and '"layers"' in text:
        raise refusal("atlas.tiled-json", where)
    if is_editors_map(text):
        return read_editors_map(text, where, MOST_CELLS, beside, problems)
    folder.read[where.file] = Document(where.file, text)
    refuse_foreign(text, where.file)
    return read_sheet(text, where, MOST_CELLS, problems)


def _replace_map(folder: Folder, state: State, map_: Map, command: str, note: str) -> NewMap:
    changes = Changes(folder)
    save_state(changes, state, replace(state, map=map_))
    after = changes.after()
    try:
        load_state(after)
    except CampaignError as error:  # a city under water, say: there is no such file to point into
        unplaced = [replace(problem, where=Where(problem.where.file)) for problem in error.problems]
        raise CampaignError([*refusal("atlas.misfit").problems, *unplaced]) from None
    log_setup(changes, command, note)
    former = folder.files.read(folder.find(MAP) or MAP) or b""
    kept = kept_copy(MAP, former)
    changes.put(kept, former)
    return NewMap(map_, changes, kept)
