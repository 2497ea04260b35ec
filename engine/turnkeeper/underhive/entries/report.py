"""`report`: a roster or figures sent between battles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where, refusal
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.entries.figures import RosterReader, read_report
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import deaths, fighters, reports
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class ReportEntry(Entry):
    verb = Verb.REPORT
    may_be_silent = True  # its figures may be the old ones

    gang: str
    report: Report
    fed: Sequence[str] = ()  # those whose Slopper was rolled at the table

    @classmethod
    def details(cls, data: Data, where: Where, rosters: RosterReader) -> dict[str, Any]:
        return {"report": read_report(data, where, rosters)}

    @property
    def own_reports(self) -> Mapping[str, Report]:
        return {self.gang: self.report}

    def apply(self, week: Week) -> None:
        gang, report = week.names.gang(self.gang, self.where.at("report")), self.report
        if self.fed:
            fighters.note_fed(week, gang, self.fed, self.where.at("fed"))
        elif not (report.figures or report.fates or report.hired or report.entered is not None):
            raise refusal("report.empty", self.where)
        position = week.timeline.position
        if self.day and reports.is_outdated(week, gang, report, self.day, position):
            report = reports.only_deaths(week, gang, report)
        change = reports.take(week, gang, report, week.state.holdings(gang.id))
        tally = week.tallies[gang.id]
        if report.is_whole and self.day:
            tally.figures_from = max(tally.figures_from, (self.day, position))
        deaths.name_victims(week, gang.id, change.died)
        # Outside a battle, a death that no battle accounts for is a dismissal (M32).
        unexplained = change.died[tally.unseen_dead :]
        tally.unseen_dead = max(tally.unseen_dead - len(change.died), 0)
        tally.corpses += sum(fighter.maimed for fighter in unexplained)


ENTRY = ReportEntry
