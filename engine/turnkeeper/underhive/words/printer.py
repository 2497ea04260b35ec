"""An entry as the chat message that a player would send. Reading it gives the entry back."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from turnkeeper.core.messages import messages
from turnkeeper.core.text import one_line
from turnkeeper.reader.printer import printed
from turnkeeper.reader.readings import BLANK, Entry
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.reports import FATES, FIGURES
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.vocabulary import grammar

_GANGS, _STAKES = ("own", "rival", "gang"), ("stake", "captive", "mine", "dome", "den")


class Printer:
    """Prints entries in one language. Names are quoted, so that none is taken for a word."""

    def __init__(self, state: State, language: str) -> None:
        self._state, self._language = state, language

    def message(self, entry: Entry) -> str:
        """Returns the entry as a message. A battle's first gang is its sender's."""
        if "battle" in entry:
            return "\n".join(self._battle(entry))
        if "report" in entry:
            head = self._say("report", gang=self.gang(entry["report"]))
            return "\n".join([head, *self._report(entry)])
        verb, slots = _slots({k: v for k, v in entry.items() if k not in ("date", "time")})
        return printed(grammar(), verb, slots, self._language, self._name)

    def option(self, value: str) -> str:
        """A gang, a stake, a result or a day that may fill a slot."""
        if value in (DRAW, NO_STAKE):
            return self._say(value)
        return self.gang(value) if value in self._state.gangs else self._stake(value)

    def _name(self, kind: str, value: Any) -> str:
        if kind in _GANGS:
            return self.gang(value)
        if kind in _STAKES:
            return self._stake(value)
        return "" if kind in grammar().terms else str(value)

    def _say(self, key: str, value: Any = "", **facts: Any) -> str:
        return str(grammar().lists["lines"][key][self._language].format(value=value, **facts))

    def _quoted(self, name: str) -> str:
        """Quotes a name. One with quotation marks of its own takes the other kind."""
        return f"«{name}»" if re.search('["“”„]', name) else self._say("quoted", name)

    def _battle(self, entry: Entry) -> Iterator[str]:
        say, (own, *others) = self._say, map(self.gang, entry["battle"])
        day = str(entry["date"])
        day = day if day == BLANK else f"{date.fromisoformat(day):%d.%m.%Y}"
        yield say("battle", gang=own, others=say("and").join(others), date=day)
        if entry.get("game", 1) > 1:
            yield say("game", entry["game"])
        if stake := entry.get("stake"):
            yield say(NO_STAKE) if stake == NO_STAKE else say("stake", self._stake(stake))
        if winner := entry.get("winner"):
            yield say(DRAW) if winner == DRAW else say("winner", self.gang(winner))
        for gang, report in entry.get("reports", {}).items():
            if list(entry["reports"]) != entry["battle"][:1]:
                yield say("speaker", self.gang(gang))
            yield from self._report(report)

    def _report(self, report: Entry) -> Iterator[str]:
        say = self._say
        keys = (*FIGURES, "entered", "out_of_action", "killed")
        yield from (say(key, report[key]) for key in keys if key in report)
        for fighter in report.get("fighters", ()):
            role = role_name(fighter.get("role", "ganger"), self._language)
            yield self.recruit(fighter["name"], role, fighter.get("cost", 0))
        for key in (*FATES, "captured", "lost"):
            for told in report.get(key, ()):
                told = {"fighter": told} if isinstance(told, str) else told
                other = told.get("by") or told.get("gang")
                line = {"lost": "lost-to", "captured": "captured-from"}[key] if other else key
                yield say(line, self._quoted(told["fighter"]), gang=other and self.gang(other))
        if "territories" in report:
            yield say("territories", ", ".join(report["territories"]))
        if "story" in report:
            yield say("story", one_line(report["story"]))

    def recruit(self, name: str, role: str, cost: int | str) -> str:
        return self._say("hired", self._quoted(name), role=role, cost=cost)

    def gang(self, id_: str) -> str:
        gang = self._state.gangs.get(id_)
        return self._quoted(gang.name.spoken(self._language)) if gang else id_

    def _stake(self, id_: str) -> str:
        state = self._state
        if id_ == UNEXPLORED:
            return self._say(UNEXPLORED)
        if captive := state.captives.get(id_):
            namesakes = sum(other.name == captive.name for other in state.captives.values())
            return self._quoted(captive.name) + (f" ({id_})" if namesakes > 1 else "")
        land = state.territories.get(id_)
        if land is None or not land.type:
            return id_
        name = land.name if land.name.en else state.rules.territories[land.type].name
        return f"{self._quoted(name.spoken(self._language))} ({id_})"


def role_name(role: str, language: str) -> str:
    return str(messages("underhive", "word")[role][language]).lower()


def _slots(entry: Entry) -> tuple[str, Entry]:
    """The verb whose printed form says the entry, and the entry with that form's keys."""
    (verb, what), *rest = entry.items()
    keys = {"against" if key == "to" else key: value for key, value in rest}
    if verb in ("challenge", "withdraw", "concede"):
        return verb, {"us": what} | keys
    if verb == "captive":
        return keys.pop("action"), {verb: what} | keys
    if verb == "choose":
        return ("dice", {"dome": what} | keys) if "dice" in keys else ("suit", {"den": what} | keys)
    return verb, entry
