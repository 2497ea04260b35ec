"""The base of all entries. Names in an entry stay as typed until it is applied."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any, ClassVar, Self

from turnkeeper.core.data import Data, picked
from turnkeeper.core.dice import Fixed, RollValue
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Where
from turnkeeper.underhive.entries.figures import RosterReader
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play.rolls import EARLY_LABELS
from turnkeeper.underhive.play.week import Week

EVENT = "the event"  # mentioned by the entries that set it, and by those that need it


@dataclass(frozen=True)
class Entry(ABC):
    """An entry. Its verb's key fills the field `subject`, and any other the field of its name."""

    verb: ClassVar[Verb]
    subject: ClassVar[str] = "gang"
    may_be_silent: ClassVar[bool] = False  # any other entry must leave its mark in the journal
    may_lapse: ClassVar[bool] = True  # if an earlier event, entered later, makes it illegal
    headlined: ClassVar[tuple[str, ...]] = ()  # the keys that the message `entry.VERB` says

    where: Where
    rolls: Mapping[str, RollValue] = field(default_factory=dict, kw_only=True)
    day: date | None = field(default=None, kw_only=True)
    time: str = field(default="", kw_only=True)
    postponed: bool = field(default=False, kw_only=True)

    @classmethod
    def read(cls, data: Data, where: Where, rosters: RosterReader) -> Self:
        plain = picked(data, *(part.name for part in fields(cls))) | {cls.subject: data[cls.verb]}
        if "date" in data:
            plain["day"] = date.fromisoformat(data["date"])
        return cls(where, **plain | cls.details(data, where, rosters))

    @classmethod
    def details(cls, data: Data, where: Where, rosters: RosterReader) -> dict[str, Any]:
        """The fields that need more reading than a copy of their key's value."""
        return {}

    @classmethod
    def printed(cls, data: Data, speaker: Speaker) -> tuple[str, Data]:
        """Its headline in the reader's language, and the keys that the headline leaves out."""
        data = cls.worded(data, speaker)
        text = speaker.say(
            f"entry.{cls.verb}", subject=data[cls.verb], **picked(data, *cls.headlined)
        )
        said = (cls.verb, *cls.headlined)
        return text, {key: value for key, value in data.items() if key not in said}

    @classmethod
    def worded(cls, data: Data, speaker: Speaker) -> Data:
        """The data with its keywords in the reader's language."""
        return data

    @property
    def gangs_named(self) -> list[str]:
        if self.subject == "gangs":
            return list(getattr(self, self.subject))
        return [gang] if (gang := getattr(self, "gang", "")) else []

    @property
    def mentions(self) -> list[str]:
        """The gangs and stakes that it names, which decide if its place in the order matters."""
        keys = ("stake", "captive", "territory", "against", "to", "heir_of")
        return [*self.gangs_named, *filter(None, (getattr(self, key, "") for key in keys))]

    @property
    def own_reports(self) -> Mapping[str, Report]:
        """The reports in it, by gang."""
        return {}

    @property
    def is_notice(self) -> bool:
        """Whether it only tells the players something, and no rule reads it."""
        return False

    def foresee(self, week: Week) -> None:
        """Register its rolls and new names with the week, before any entry is applied."""
        for label, value in self.rolls.items():
            where = self.where.at("rolls", label)
            if label.startswith(EARLY_LABELS):
                week.dice.announced.setdefault(label, Fixed(value, where))
            else:
                week.problems.error("week.not-an-early-roll", where, label=label)

    @abstractmethod
    def apply(self, week: Week) -> None:
        """Change the week. Raises CampaignError if the rules refuse the entry."""
