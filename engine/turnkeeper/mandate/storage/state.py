"""Loading and saving the state files, with no inputs and no secret."""

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.mandate.model.agreement import check_agreement
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.values import Reader, name_of
from turnkeeper.mandate.storage import EMPIRES, MAP, RULES
from turnkeeper.mandate.storage.campaign import dump_campaign, read_campaign
from turnkeeper.mandate.storage.empires import dump_empire, empire_path, read_empire
from turnkeeper.mandate.storage.maps import dump_map, read_map
from turnkeeper.mandate.storage.rules import rules_from
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.layout import CAMPAIGN
from turnkeeper.store.schema.documents import Document


def load_state(folder: Folder) -> State:
    """Returns the state, or raises CampaignError with all that is wrong in its files."""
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
    for text in {text for effect in rules.all_effects() for text in effect.at} if overlay else ():
        reader.hex(text, Where(RULES))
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


def save_state(changes: Changes, before: State, after: State, header: str = "") -> None:
    """Adds what differs to `changes`. `header` opens the file of a new empire."""
    changes.update(CAMPAIGN, dump_campaign(before), dump_campaign(after))
    if before.map != after.map:
        maps = [
            dump_map(state.map, {id_: empire.tag for id_, empire in state.empires.items()})
            for state in (before, after)
        ]
        changes.update(MAP, *maps)
    name = after.map.geometry.name
    for id_, empire in after.empires.items():
        old = before.empires.get(id_)
        if old != empire:
            dumps = old and dump_empire(old, name), dump_empire(empire, name)
            changes.update(empire_path(id_), *dumps, header=header)
