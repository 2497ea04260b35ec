"""Reading the state files, with no inputs and no secret."""

from functools import cache
from pathlib import Path
from typing import Any

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.mandate.model import State
from turnkeeper.mandate.reading.campaigns import check_agreement, read_campaign
from turnkeeper.mandate.reading.empires import read_empire
from turnkeeper.mandate.reading.rules import read_rules
from turnkeeper.mandate.reading.values import Reader, name_of
from turnkeeper.mandate.rules import Rules
from turnkeeper.mandate.storage import EMPIRES, MAP, RULES
from turnkeeper.mandate.storage.maps import read_map
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import CAMPAIGN
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.yaml.parser import read_data

DATA = Path(__file__).parent.parent / "data"


@cache
def shipped_data() -> dict[str, Any]:
    data: dict[str, Any] = {}
    for path in sorted(DATA.glob("*.yaml")):
        data |= read_data(path.read_text(encoding="utf-8"))
    return data


@cache
def shipped_rules() -> Rules:
    return read_rules(shipped_data(), {}, Where(), Problems())


def rules_from(document: Document | None, problems: Problems) -> Rules:
    """The shipped rules under an overlay that was read against `mandate/rules`."""
    if document is None or not document.sound() or not document.data:
        return shipped_rules()
    return read_rules(shipped_data(), document.data, document.where, problems)


def load_state(folder: Folder) -> State:
    """Raises CampaignError with all that is wrong in the files that can be read."""
    problems = folder.problems
    campaign = folder.document(CAMPAIGN, "mandate/campaign")
    overlay = folder.document(RULES, "mandate/rules", required=False)
    drawn = folder.document(MAP, "mandate/map")
    files = folder.documents(EMPIRES, "mandate/empire")
    if overlay and not overlay.sound():
        raise CampaignError(problems)  # what it adds would be called unknown everywhere else
    rules = rules_from(overlay, problems)
    sound = {id_: document for id_, document in files.items() if document.sound()}
    map_ = None
    if drawn and drawn.sound() and len(sound) == len(files):
        map_ = read_map(drawn, rules, _tags(sound, problems), problems)
    names = Names("empire", ((id_, name_of(sound[id_].data)) for id_ in sound))
    for id_ in files:
        names.add(id_)
    reader = Reader(problems, rules.names | {"empire": names}, map_.geometry if map_ else None)
    empires = {
        id_: read_empire(reader, rules, id_, document.data, document.where)
        for id_, document in sound.items()
    }
    if map_ is None or campaign is None or not campaign.sound():
        raise CampaignError(problems)
    state = read_campaign(reader, campaign.data, campaign.where, rules, map_, empires)
    problems.raise_errors()
    check_agreement(state, {id_: document.where for id_, document in files.items()}, problems)
    problems.raise_errors()
    return state


def _tags(empires: dict[str, Document], problems: Problems) -> dict[str, str]:
    tags: dict[str, str] = {}
    for id_, document in empires.items():
        tag = document.data["tag"]
        if (other := tags.setdefault(fold(tag), id_)) != id_:
            problems.error("state.same-tag", document.where.at("tag"), tag=tag, other=other)
    return tags
