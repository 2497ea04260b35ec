"""A ganger takes a special weapon when hired, or never (M37).

The state keeps no gear, so a new roster is compared with the file of the one before it. That is
why this warning is the arbitrator's alone, and no part of the journal.
"""

import re
from contextlib import suppress

from turnkeeper.core.problems import NOWHERE, CampaignError, Problems, Where
from turnkeeper.store.folder import Folder
from turnkeeper.underhive.model.reports import Roster
from turnkeeper.underhive.play.fighters import pair_up
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.yaktribe import read_roster

WEEKS_SEARCHED = 52


def weapon_warnings(folder: Folder, week: Week, new_entry: str = "") -> Problems:
    """For the rosters of an entry that is not written yet, or else for all of the week's."""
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
