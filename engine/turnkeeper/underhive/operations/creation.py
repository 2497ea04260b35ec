"""Starting a campaign, empty or from an export."""

from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.dates import read_date
from turnkeeper.core.languages import Name
from turnkeeper.core.problems import NOWHERE, CampaignError, Problems, Where, refusal
from turnkeeper.operations.creation import new_seed
from turnkeeper.operations.locations import outside_text
from turnkeeper.operations.schemas import schema_hint
from turnkeeper.store.changes import Changes
from turnkeeper.store.history import turns
from turnkeeper.store.json_text import read_json
from turnkeeper.store.layout import CAMPAIGN, FORMAT
from turnkeeper.store.schema.documents import Document
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.imports import import_campaign, save_own_types
from turnkeeper.underhive.operations.weeks import Campaign
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.rules import event_pack, shipped_rules
from turnkeeper.underhive.storage.state import one_line_items, save_state
from turnkeeper.underhive.storage.yaktribe import clean

_EMPTY = {"challenges.yaml": "challenges: []\n", "captives.yaml": "captives: {}\n"}


class CampaignSetup(NamedTuple):
    name: str | None = None
    starts: str | None = None
    week: int = 1
    seed: str | None = None
    seal: bool | None = None


def empty_state(root: Path, setup: CampaignSetup) -> State:
    today, problems = date.today(), Problems()
    monday = today - timedelta(days=today.weekday(), weeks=setup.week - 1)
    starts = read_date(setup.starts, NOWHERE, problems) if setup.starts else monday
    problems.raise_errors()
    rules = shipped_rules()
    name = Name(clean(setup.name or root.absolute().name) or "Underhive")
    state = State(name, starts or monday, setup.week, rules, min(rules.events))
    state.events, state.late_challenges = "vary", "next-week"
    state.slopper = "upkeep"
    return state


def new_campaign(changes: Changes, state: State, language: str, seed: str | None) -> None:
    """Add the game's own files to the `changes` of an empty folder."""
    files = dump_state(state)
    files[CAMPAIGN] = {
        "format": FORMAT,
        "game": "underhive",
        "name": state.name.en,
        "language": language,
        "starts": state.starts,
        "week": state.week,
        "seed": seed or new_seed(),
        "event": state.event,
        "settings": {
            "withdrawal": state.withdrawal,
            "events": state.events,
            "late_challenges": state.late_challenges,
            "slopper": state.slopper,
        },
    }
    for path, data in files.items():
        hint = schema_hint(LAYOUT, path)
        if path in _EMPTY:
            changes.put(path, hint + _EMPTY[path])
        else:
            changes.update(path, None, one_line_items(data), header=hint)
    save_own_types(changes, shipped_rules(), state.rules)


def add_event_pack(changes: Changes) -> None:
    """Adds a `rules.yaml` with the pack of weekly events to the files of a new campaign."""
    changes.put("rules.yaml", schema_hint(LAYOUT, "rules.yaml") + event_pack())


def read_export(file: Path) -> tuple[Any, Where]:
    """Returns an export's data and place. It needs no campaign."""
    text, where = outside_text(file)
    if text.lstrip().startswith(("<?xml", "<campaign")) and "<html" not in text.lower():
        raise refusal("roster.xml", where)
    try:
        return read_json(text, where.file), where
    except CampaignError as error:
        raise CampaignError(map(Document(where.file, text).locate, error.problems)) from None


def import_into(
    campaign: Campaign, setup: CampaignSetup, data: Any, where: Where, problems: Problems
) -> tuple[State, Changes]:
    """Imports into a campaign that exists, and has neither gangs nor entries."""
    if campaign.entries:
        raise refusal("gang.import-into-used")
    if setup != CampaignSetup():
        raise refusal("gang.import-options")
    state = import_campaign(campaign.state, data, where, problems)
    changes = Changes(campaign.folder)
    save_state(changes, campaign.state, state)
    save_own_types(changes, campaign.state.rules, state.rules)
    turns.log_setup(changes, "import")
    return state, changes
