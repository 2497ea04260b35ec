"""An entry as the chat message that a player would send. Reading it gives the entry back."""

from datetime import date

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.reports import FATES, FIGURES
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.situations import Told


class Printer:
    """The wording is the `chat` messages. Names are quoted, so that none is taken for a word."""

    def __init__(self, state: State, language: str) -> None:
        self._state, self._language = state, language
        self._say = Speaker("underhive", language).say

    def message(self, entry: Told) -> str:
        """Of a battle, with the reports in the order given. Its first gang is the sender's."""
        say = self._say
        if "battle" in entry:
            return "\n".join(self._battle(entry))
        if "report" in entry:
            return "\n".join(
                [say("chat.report", gang=self._gang(entry["report"])), *self._report(entry)]
            )
        if "captive" in entry:
            mine = self._stake(entry["mine"]) if "mine" in entry else ""
            key = "chat.work-in" if mine else f"chat.{entry['action']}"
            return say(
                key, captive=self._stake(entry["captive"]), mine=mine, credits=entry.get("credits")
            )
        if "choose" in entry:
            key = "dice" if "dice" in entry else "suit"
            return say(f"chat.{key}", stake=self._stake(entry["choose"]), value=entry[key])
        verb = next(verb for verb in ("challenge", "withdraw", "concede") if verb in entry)
        to = self._gang(entry["to"]) if "to" in entry else ""
        key = "chat.concede-to" if to else f"chat.{verb}"
        return say(key, gang=self._gang(entry[verb]), stake=self._stake(entry["stake"]), to=to)

    def _battle(self, entry: Told) -> list[str]:
        say, (own, *others) = self._say, map(self._gang, entry["battle"])
        day = date.fromisoformat(str(entry["date"]))
        lines = [
            say(
                "chat.battle", gang=own, others=say("chat.and").join(others), date=f"{day:%d.%m.%Y}"
            )
        ]
        if entry.get("game", 1) > 1:
            lines.append(say("chat.game", number=entry["game"]))
        if "stake" in entry:
            friendly = entry["stake"] == NO_STAKE
            lines.append(
                say("chat.friendly")
                if friendly
                else say("chat.stake", stake=self._stake(entry["stake"]))
            )
        if "winner" in entry:
            draw = entry["winner"] == DRAW
            lines.append(
                say("chat.draw") if draw else say("chat.winner", gang=self._gang(entry["winner"]))
            )
        for gang, report in entry.get("reports", {}).items():
            lines += (
                []
                if gang == entry["battle"][0] and len(entry["reports"]) == 1
                else [f"{self._gang(gang)}:"]
            )
            lines += self._report(report)
        return lines

    def _report(self, report: Told) -> list[str]:
        say = self._say
        keys = (*FIGURES, "entered", "out_of_action", "killed")
        lines = [
            say(f"chat.{key.replace('_', '-')}", value=report[key]) for key in keys if key in report
        ]
        for key in (*FATES, "captured", "lost"):
            for fighter in report.get(key, ()):
                name = self._quoted(fighter if isinstance(fighter, str) else fighter["fighter"])
                if isinstance(fighter, dict) and "by" in fighter:
                    lines.append(say("chat.lost-to", fighter=name, gang=self._gang(fighter["by"])))
                else:
                    lines.append(say(f"chat.{key}", fighter=name))
        if "territories" in report:
            lines.append(say("chat.territories", names=report["territories"]))
        return lines

    def _quoted(self, name: str) -> str:
        return self._say("chat.quoted", name=name)

    def _gang(self, id_: str) -> str:
        return self._quoted(self._state.gangs[id_].name.spoken(self._language))

    def _stake(self, id_: str) -> str:
        state = self._state
        if id_ == UNEXPLORED:
            return self._say("chat.unexplored")
        if id_ in state.captives:
            return self._quoted(state.captives[id_].name)
        land = state.territories[id_]
        name = land.name if land.name.en else state.rules.territories[land.type].name
        return f"{self._quoted(name.spoken(self._language))} ({id_})"
