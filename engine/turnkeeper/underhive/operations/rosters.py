"""A roster that bears another gang's name is refused as it is filed.

Play checks only the YakTribe id, since a closed week may hold such a roster and must replay.
"""

from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, Problem
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.operations.entry_writer import Submission


def misnamed_rosters(submission: Submission) -> list[Problem]:
    """An error for each of the entry's rosters that is named as another active gang."""
    week, entry, errors = submission.week, submission.entry, []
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
