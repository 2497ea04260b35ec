"""Mid-week rolls, which are written into the entries that caused them."""

from copy import deepcopy

from turnkeeper.core.dice import RollValue
from turnkeeper.core.events import ROLL
from turnkeeper.core.problems import Where
from turnkeeper.store.changes import Changes
from turnkeeper.store.history.turns import need_key
from turnkeeper.underhive.operations.weeks import Campaign
from turnkeeper.underhive.play.week import Week


def unrecorded_rolls(week: Week, entry: Where) -> dict[str, RollValue]:
    """The rolls that an entry caused and that no entry or ruling gives yet."""
    events = (week.journal.events[n] for n in week.timeline.spans[entry])
    rolls = (facts for _, facts in ROLL.among(events) if "source" not in facts)
    shown = {facts["label"]: facts.get("drawn", facts["faces"]) for facts in rolls}
    return {label: values[0] if len(values) == 1 else values for label, values in shown.items()}


def record_rolls(campaign: Campaign, week: Week) -> Changes:
    """Add to each entry the rolls that it lacks. Raises CampaignError without the secret."""
    need_key(campaign.folder, campaign.start)
    changes = Changes(campaign.folder)
    rolls = {where: unrecorded_rolls(week, where) for where in week.timeline.spans}
    for file in dict.fromkeys(where.file for where, found in rolls.items() if found):
        before = changes.folder.read[file].data
        after = deepcopy(before)
        for where in (where for where, found in rolls.items() if found and where.file == file):
            entry = after[where.path[0]] if where.path else after
            entry["rolls"] = {**entry.get("rolls", {}), **rolls[where]}
        changes.update(file, before, after)
    return changes
