"""The page for writing orders, and the files that it loads."""

from pathlib import Path

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import one_line
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.preview import Outlook, preview
from turnkeeper.mandate.rules.amounts import FORCES
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.mandate.packing import archives, public
from turnkeeper_cli.mandate.pyodide import manifest, runtime_files
from turnkeeper_cli.mandate.views.maps.lattice import Lattice
from turnkeeper_cli.mandate.views.maps.page import shelved
from turnkeeper_cli.mandate.views.order_page.proposals import Proposer
from turnkeeper_cli.mandate.views.order_page.sites import outline
from turnkeeper_cli.mandate.views.prospects import deadline_lines
from turnkeeper_cli.render.blocks import Paragraph
from turnkeeper_cli.render.html import static

_SCRIPTS = (
    "draft.js",
    "proposals.js",
    "picker.js",
    "engine.js",
    "checks.js",
    "worker.js",
    "orders.js",
)


def order_page(state: State, gm: Gm, speaker: Speaker) -> Page:
    notes = deadline_lines(gm, speaker)
    if gm.event:
        notes.append(speaker.say("order_page.event", name=gm.event.name))
    values = {
        "turn": state.turn,
        "empires": [(id_, speaker.name("empire", id_)) for id_ in state.playing],
        "forces": FORCES,
    }
    return Page(
        "orders",
        speaker.say("order_page.page"),
        list(map(Paragraph, notes)),
        "mandate/orders.html",
        values,
    )


def order_page_files(
    state: State, gm: Gm, speaker: Speaker, runtime: Path | None
) -> dict[str, str | bytes]:
    state, gm = public(state, gm)
    packed = archives(state, gm, speaker.language)
    files: dict[str, str | bytes] = {**runtime_files(runtime), **packed}
    files |= shelved("desk/manifest.js", manifest(packed, is_own=runtime is not None))
    files |= shelved("desk/turn.js", state.turn)
    for id_, outlook in preview(state, Inputs(gm=gm)).items():
        files |= shelved(f"desk/empire-{id_}.js", _empire(outlook, speaker))
    return files | {name: static(f"mandate/{name}") for name in _SCRIPTS}


def _empire(outlook: Outlook, speaker: Speaker) -> dict[str, object]:
    empire, turn = outlook.empire, outlook.turn.start.state.turn
    lattice, proposer = Lattice(outlook.turn.geometry), Proposer(outlook, speaker)
    reaches = {id_: outlook.reach(city) for id_, city in empire.cities.items()}
    return {
        "turn": turn,
        "heading": one_line(speaker.say("receipt.title", empire=empire.id, turn=turn)),
        "pool": list(outlook.pool),
        "home": next((c.at for c in empire.cities.values() if c.id == empire.capital), None),
        "kept": {id_: proposer.draft.squad_title(id_) for id_ in empire.kept},
        "reaches": {
            id_: {"hexes": reach.hexes(), "outline": outline(reach, lattice)}
            for id_, reach in reaches.items()
        },
        "taken": [*empire.kept, *empire.fallen, *(project.what for project in empire.projects)],
        "proposals": proposer.proposals(),
    }
