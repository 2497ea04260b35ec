"""`battle`: the report of a game, by one side or by both."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.entries.figures import RosterReader, read_report
from turnkeeper.underhive.model.battles import Account
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class BattleEntry(Account, Entry):
    verb, subject = Verb.BATTLE, "gangs"
    may_lapse = False
    may_be_silent = True  # half a report waits for the other

    @classmethod
    def details(cls, data: Data, where: Where, rosters: RosterReader) -> dict[str, Any]:
        reports = {
            gang: read_report(report, where.at("reports", gang), rosters)
            for gang, report in data.get("reports", {}).items()
        }
        return {"date": date.fromisoformat(data["date"]), "reports": reports}

    @property
    def own_reports(self) -> Mapping[str, Report]:
        return self.reports

    def apply(self, week: Week) -> None:
        """Do nothing: the battle is fought once all its entries have been gathered."""


ENTRY = BattleEntry
