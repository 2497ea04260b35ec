"""Mid-week rolls, which are written into the entries that caused them."""

from turnkeeper.core.dice import RollValue
from turnkeeper.core.problems import Where
from turnkeeper.underhive.play.week import Week


def unrecorded_rolls(week: Week, entry: Where) -> dict[str, RollValue]:
    """The rolls that an entry caused and that no entry or ruling gives yet."""
    events = (week.journal.events[n] for n in week.timeline.spans[entry])
    rolls = (e.facts for e in events if e.kind == "roll" and "source" not in e.facts)
    shown = {facts["label"]: facts.get("drawn", facts["faces"]) for facts in rolls}
    return {label: values[0] if len(values) == 1 else values for label, values in shown.items()}
