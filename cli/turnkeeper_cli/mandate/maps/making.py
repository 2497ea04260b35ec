"""`new`, `map generate` and `map import`."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from turnkeeper.core.problems import CampaignError, Problems, Where, refusal
from turnkeeper.mandate.maps.generator import generate
from turnkeeper.mandate.maps.importer import read_sheet, terrain_map, with_deposits, with_glow
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.rules.rulebook import Rules
from turnkeeper.mandate.storage import MAP, RULES
from turnkeeper.mandate.storage.campaign import default_settings
from turnkeeper.mandate.storage.maps import dump_map
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper.mandate.storage.state import load_state, save_state
from turnkeeper.store.changes import Changes
from turnkeeper.store.history.turns import log_setup
from turnkeeper.store.layout import CAMPAIGN, FORMAT
from turnkeeper.store.transactions import LOCAL
from turnkeeper.store.yaml.grids import MOST_CELLS
from turnkeeper_cli.common import scaffold
from turnkeeper_cli.common.problems import shown_path
from turnkeeper_cli.common.session import Session

_HEXES_A_PLAYER = 343  # 60 x 40 for seven


class Wish(NamedTuple):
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


def new_campaign(
    run: Session, name: str | None, wish: Wish, sealed: bool | None, dry_run: bool
) -> None:
    changes, seed = scaffold.begin(run), wish.seed or scaffold.new_seed()
    campaign = {
        "format": FORMAT,
        "game": "mandate",
        "name": name or run.root.resolve().name,
        "language": run.language,
        "turn": 1,
        "seed": seed,
        "settings": default_settings(),
    }
    map_ = wish.map(shipped_rules(), seed)
    for path, data in ((CAMPAIGN, campaign), (MAP, dump_map(map_))):
        changes.update(path, None, data, header=_hint(path))
    changes.put(RULES, _hint(RULES) + f"# {run.speaker.say('atlas.rules-header')}\n")
    load_state(changes.after())
    scaffold.create(run, changes, sealed=sealed, dry_run=dry_run)
    if not dry_run:
        _describe(run, map_)


def regenerate(run: Session, wish: Wish, dry_run: bool) -> None:
    state, seed = load_state(run.folder), wish.seed or scaffold.new_seed()
    if state.empires:
        raise refusal("atlas.settled", count=len(state.empires))
    _replace_map(run, state, wish.map(state.rules, seed), "map generate", seed, dry_run)


def import_layer(
    run: Session, file: Path, layer: str, layout: str | None, water: Sequence[str], dry_run: bool
) -> None:
    state, problems = load_state(run.folder), Problems()
    text, where = run.read_outside(file)
    old = state.map
    sheet = read_sheet(text, where, MOST_CELLS, problems)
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
    run.folder.problems.extend(problems)
    _replace_map(run, state, new, f"map import --layer {layer}", file.name, dry_run)


def _replace_map(
    run: Session, state: State, map_: Map, command: str, note: str, dry_run: bool
) -> None:
    folder, changes = run.folder, Changes(run.folder)
    save_state(changes, state, replace(state, map=map_))
    after = changes.after()
    try:
        load_state(after)
    except CampaignError as error:  # a city under water, say: there is no such file to point into
        unplaced = [replace(problem, where=Where(problem.where.file)) for problem in error.problems]
        raise CampaignError([*refusal("atlas.misfit").problems, *unplaced]) from None
    log_setup(changes, command, note)
    former = folder.files.read(folder.find(MAP) or MAP) or b""
    kept = f"{LOCAL}/kept/{hashlib.sha256(former).hexdigest()[:8]}-{MAP}"
    changes.put(kept, former)
    run.write(changes, dry_run)
    _describe(run, map_)
    if not dry_run:
        run.say("atlas.kept", path=shown_path(run.root, kept))


def _describe(run: Session, map_: Map) -> None:
    shape = map_.geometry
    water = sum(map(map_.is_water, range(shape.size)))
    run.say(
        "atlas.made",
        width=shape.width,
        height=shape.height,
        land=shape.size - water,
        water=water,
        deposits=len(map_.deposits),
    )
    starts = list(map(shape.name, map_.starts))
    run.say("atlas.starts" if starts else "atlas.no-starts", hexes=starts)


def _hint(path: str) -> str:
    return scaffold.schema_hint(path, f"mandate/{path.removesuffix('.yaml')}")
