"""Reading one gang's report, which three kinds of entry have."""

from collections.abc import Callable

from turnkeeper.core.data import Data, picked
from turnkeeper.core.problems import Where
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.model.reports import FATES, FIGURES, Capture, Report, Roster

RosterReader = Callable[[str, Where], Roster | None]


def read_report(data: Data, where: Where, rosters: RosterReader) -> Report:
    roster = rosters(data["roster"], where.at("roster")) if "roster" in data else None
    listed = data.get("territories", roster.territories if roster else None)
    return Report(
        where,
        roster,
        {**(roster.figures if roster else {}), **picked(data, *FIGURES)},
        data.get("entered"),
        {fate: tuple(names) for fate, names in picked(data, *FATES).items()},
        tuple(Fighter(**fighter) for fighter in data.get("fighters", ())),
        None if listed is None else tuple(listed),
        picked(data, "out_of_action", "killed"),
        _captures(data, "captured", "gang", where),
        _captures(data, "lost", "by", where),
        **picked(data, "assumed", "again", "ahead", "story"),
    )


def _captures(data: Data, key: str, other: str, where: Where) -> tuple[Capture, ...]:
    return tuple(
        Capture(item, "", where.at(key, n))
        if isinstance(item, str)
        else Capture(item["fighter"], item.get(other, ""), where.at(key, n))
        for n, item in enumerate(data.get(key, ()))
    )
