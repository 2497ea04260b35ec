"""Checks of a new roster that are no part of play, so that closed weeks replay without them."""

import re
from contextlib import suppress

from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Problems, Where
from turnkeeper.store.folder import Folder
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.reports import Roster
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play.fighters import pair_up
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.yaktribe import read_roster

WEEKS_SEARCHED = 52


def misnamed_rosters(week: Week, entry: Entry) -> list[Problem]:
    """An error for each of the entry's rosters that is named as another active gang."""
    errors = []
    for text, report in entry.own_reports.items() if entry.verb != Verb.JOIN else ():
        roster, meant = report.roster, week.names.gangs.matches(text)
        if not roster or len(meant) != 1 or meant[0] in week.names.gangs.matches(roster.name):
            continue
        for other in week.state.active:
            same_id = roster.yaktribe and roster.yaktribe == other.yaktribe  # play refuses that
            if fold(roster.name) in map(fold, filter(None, other.name)) and not same_id:
                facts = {"gang": meant[0], "other": other.id, "name": roster.name}
                errors.append(Problem("error", "roster.other-name", NOWHERE, facts))
    return errors


def weapon_warnings(folder: Folder, week: Week, new_entry: str = "") -> Problems:
    """Warns of gangers who took a special weapon after they were hired (M37).

    It looks at the rosters of `new_entry`, or else all of the week's. The state keeps no gear, so
    each is compared with the file of the roster before it.
    """
    problems = Problems()
    for gang, digest, roster, where in week.new_rosters:
        if roster.special_weapons and new_entry in ("", where.file):
            old = _roster_with(folder, week, digest)
            if old and (names := _newly_armed(old, roster)):
                at = NOWHERE if new_entry else where
                problems.warn("roster.gained-weapon", at, gang=gang, fighters=names)
    return problems


def _newly_armed(old: Roster, new: Roster) -> list[str]:
    return [
        now.name
        for was, now in pair_up(old.fighters, new.fighters)
        if now in new.special_weapons
        and now
        and was.role == "ganger"
        and was not in old.special_weapons
    ]


def _roster_with(folder: Folder, week: Week, digest: str) -> Roster | None:
    for number in range(week.number, max(week.number - WEEKS_SEARCHED, 0), -1):
        directory = f"{LAYOUT.directory(number)}/rosters"
        for name in folder.files.names(directory):
            # A file that a command has copied has the start of its digest in its name.
            named = re.search(r"-([0-9a-f]{8})\.json$", name)
            if not named or digest.startswith(named[1]):
                path = f"{directory}/{name}"
                with suppress(CampaignError):  # a closed week's stray file is no concern here
                    roster = read_roster(folder.json(path), week.rules, Where(path))
                    if roster.digest == digest:
                        return roster
    return None
