"""`alias`: other names that a gang answers to."""

from collections.abc import Sequence
from dataclasses import dataclass

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play.week import Week


@dataclass(frozen=True)
class Alias(Entry):
    verb = Verb.ALIAS

    gang: str
    names: Sequence[str]
    remove: bool = False

    def foresee(self, week: Week) -> None:
        super().foresee(week)
        for gang in () if self.remove else week.names.gangs.matches(self.gang):
            week.names.gangs.add(gang, *self.names)

    def apply(self, week: Week) -> None:
        gang, where = week.names.gang(self.gang, self.where.at("alias")), self.where.at("names")
        if self.remove:
            known = Names("alias", ((alias, ()) for alias in gang.aliases))
            gone = [known.need(name, where) for name in self.names]
            gang.aliases = tuple(alias for alias in gang.aliases if alias not in gone)
        else:
            check_aliases(week, gang.id, self.names, where)
            gang.aliases = tuple({fold(a): a for a in (*gang.aliases, *self.names)}.values())
        how = "removed" if self.remove else "added"
        week.log(events.ALIASED, gang.id, "", how=how, names=list(self.names))


def check_aliases(week: Week, gang: str, names: Sequence[str], where: Where) -> None:
    for other in (other for other in week.state.active if other.id != gang):
        taken = set(map(fold, (other.id, *other.name, *other.aliases)))
        if clashing := [name for name in names if fold(name) in taken]:
            raise refusal("gang.alias-taken", where, text=clashing[0], gang=other.id)


ENTRY = Alias
