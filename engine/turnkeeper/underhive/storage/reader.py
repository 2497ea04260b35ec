"""Reading the state files' data into a state, and checking what it refers to."""

import re
from collections.abc import Mapping
from dataclasses import fields
from datetime import date

from turnkeeper.core.data import Data, picked
from turnkeeper.core.names import Names, check_id, fold
from turnkeeper.core.problems import Problems, Where
from turnkeeper.store.schema.documents import Document
from turnkeeper.underhive.model.battles import DRAW, WaitingBattle, WaitingReport
from turnkeeper.underhive.model.gangs import Fighter, Gang, Mishap, Unentered
from turnkeeper.underhive.model.invariants import captive_fault, challenge_fault
from turnkeeper.underhive.model.names import stake_names
from turnkeeper.underhive.model.stakes import (
    NO_STAKE,
    UNEXPLORED,
    Captive,
    Challenge,
    PendingBounty,
    Played,
    Territory,
)
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.rules.reader import name_of
from turnkeeper.underhive.rules.rulebook import SETTLEMENT, Rules

# These are copied as they are, and then replaced if they need more reading.
_GANG_KEYS = [part.name for part in fields(Gang) if part.name != "name"]


class StateReader:
    """Builds `state` file by file. Call its methods in order, as each needs those before it."""

    def __init__(self, campaign: Document, rules: Rules, problems: Problems) -> None:
        data, self.problems = campaign.data, problems
        self.state = State(
            name_of(data, "Underhive"),
            date.fromisoformat(data["starts"]),
            data.get("week", 1),
            rules,
            rules.event_id(data["event"]) if data.get("event") else "",
            paused_until=data.get("pause", {}).get("until", 0),
            pause_pays=data.get("pause", {}).get("income", True),
            ended=data.get("ended", 0),
            **data.get("settings", {}),
        )
        self._gangs = Names("gang")
        self._stakes = {fold(word): word for word in (UNEXPLORED, NO_STAKE, SETTLEMENT)}

    def gangs(self, sources: Mapping[str, Document]) -> None:
        houses, seen = self.state.rules.house_names(), dict[str, str]()
        for id_, source in sources.items():
            self._gangs.add(id_, *name_of(source.data))
        for id_, source in sources.items():
            data, where = source.data, source.where
            gang = Gang(id_, name_of(data, id_), **picked(data, *_GANG_KEYS))
            if "house" in data:
                gang.house = houses.find(data["house"], where.at("house"), self.problems) or ""
            gang.heir_of = self._gang(data, "heir_of", where)
            gang.excused = tuple(data.get("excused", ()))
            gang.reported = date.fromisoformat(data["reported"]) if "reported" in data else None
            gang.aliases = tuple(data.get("aliases", ()))
            gang.sick = tuple(data.get("sick", ()))
            gang.older_rosters = tuple(data.get("older_rosters", ()))
            gang.fighters = tuple(Fighter(**fighter) for fighter in data.get("fighters", ()))
            gang.unentered = tuple(_line(line) for line in data.get("unentered", ()))
            self._check_weeks(gang, where)
            if gang.yaktribe and not gang.left and seen.setdefault(gang.yaktribe, id_) != id_:
                self.problems.error("gang.twice", where.at("yaktribe"), gang=seen[gang.yaktribe])
            self.state.gangs[id_] = gang

    def territories(self, source: Document) -> None:
        state, types = self.state, self.state.rules.type_names()
        state.unexplored = source.data.get("unexplored", 0)
        state.drawn = [
            types.find(type_, source.where.at("drawn", n), self.problems) or ""
            for n, type_ in enumerate(source.data.get("drawn", ()))
        ]
        for id_, data in source.data.get("territories", {}).items():
            where = source.where.at("territories", id_)
            self._check_stake_id(id_, where)
            type_ = types.find(data["type"], where.at("type"), self.problems) or ""
            holder = self._gang(data, "holder", where)
            if type_ == SETTLEMENT:
                self.problems.error("state.settlement", where.at("type"))
            if holder and state.gangs[holder].left:
                self.problems.error("state.holder-left", where.at("holder"))
            choices = picked(data, "dice", "suit", "former")
            land = Territory(id_, type_, holder, _since(data), name=name_of(data), **choices)
            state.territories[id_] = land
            income = state.boon(land).income
            if land.dice and holder and type_ and land.dice > (income.most_dice if income else 0):
                most = income.most_dice if income else 0
                code = "stake.choose-dice" if most else "stake.no-choice"
                self.problems.error(code, where.at("dice"), stake=id_, most=most)

    def captives(self, source: Document) -> None:
        land = stake_names(self.state)
        for id_, data in source.data.get("captives", {}).items():
            where, errors = source.where.at("captives", id_), len(self.problems)
            self._check_stake_id(id_, where)
            sides = (self._gang(data, key, where) for key in ("gang", "holder"))
            captive = Captive(id_, data.get("name", id_), next(sides), next(sides))
            if "works" in data:
                captive.works = land.find(data["works"], where.at("works"), self.problems) or ""
            captive.worked, captive.since = bool(captive.works or data.get("worked")), _since(data)
            captive.namesake = data.get("namesake", 0)
            self.state.captives[id_] = captive
            if len(self.problems) == errors and (fault := captive_fault(self.state, captive)):
                self.problems.error(fault, where)

    def challenges(self, source: Document) -> None:
        state, names, seen = self.state, stake_names(self.state, [UNEXPLORED]), set()
        sound = not self.problems.errors
        for n, data in enumerate(source.data.get("challenges", ())):
            where, errors = source.where.at("challenges", n), len(self.problems)
            stake = names.find(data["stake"], where.at("stake"), self.problems) or ""
            challenge = Challenge(
                self._gang(data, "by", where),
                stake,
                data["week"],
                self._gang(data, "against", where) or state.holder_of(stake),
                stake in state.captives,
                **picked(data, "extended", "place", "waived"),
            )
            state.challenges.append(challenge)
            self._check_week(challenge.week, where.at("week"), state.week)
            if sound and len(self.problems) == errors:
                if fault := challenge_fault(state, challenge):
                    self.problems.error(fault, where)
                elif (challenge.by, stake) in seen and stake != UNEXPLORED:
                    self.problems.error("challenge.twice", where, gang=challenge.by, stake=stake)
            seen.add((challenge.by, stake))
        for text, count in source.data.get("overloads", {}).items():
            if gang := self._gangs.find(text, source.where.at("overloads", text), self.problems):
                state.overloads[gang] = count
        state.played = [
            Played(date.fromisoformat(p["date"]), tuple(sorted(p["gangs"])), p.get("game", 1))
            for p in source.data.get("played", ())
        ]

    def leftovers(self, source: Document) -> None:
        """What closed weeks have left unsettled."""
        state, data = self.state, source.data
        state.announced = dict(data.get("announced", {}))
        state.waiting = tuple(
            self._unfinished(battle, source.where.at("waiting", n))
            for n, battle in enumerate(data.get("waiting", ()))
        )
        state.bounties = tuple(
            PendingBounty(
                self._gang(kill, "by", at), self._gang_list(kill, "gangs", at), kill["week"]
            )
            for n, kill in enumerate(data.get("bounties", ()))
            for at in [source.where.at("bounties", n)]
        )

    def _unfinished(self, data: Data, where: Where) -> WaitingBattle:
        gangs, missing = (self._gang_list(data, key, where) for key in ("gangs", "missing"))
        winner = DRAW if data["winner"] == DRAW else self._gang(data, "winner", where)
        reports = data.get("reports", {})
        for gang in sorted({winner, *missing, *reports} - {"", DRAW, *gangs}):
            self.problems.error("battle.not-in-it", where, gang=gang)
        played = Played(date.fromisoformat(data["date"]), gangs, data.get("game", 1))
        self._check_week(self.state.week_of(played.date), where.at("date"), self.state.week)
        halves = {gang: _half(report) for gang, report in reports.items()}
        stake, scenario = data.get("stake", ""), data.get("scenario", "")
        return WaitingBattle(played, winner, missing, stake, scenario, halves)

    def _gang_list(self, data: Data, key: str, where: Where) -> tuple[str, ...]:
        found = (self._gangs.find(text, where.at(key), self.problems) for text in data[key])
        return tuple(sorted(gang for gang in found if gang))

    def _gang(self, data: Data, key: str, where: Where) -> str:
        return (key in data and self._gangs.find(data[key], where.at(key), self.problems)) or ""

    def _check_stake_id(self, id_: str, where: Where) -> None:
        twin = self._stakes.get(fold(id_))
        check_id(id_, where, self.problems, [twin] if twin else [])
        self._stakes[fold(id_)] = id_

    def _check_weeks(self, gang: Gang, where: Where) -> None:
        for key in ("joined", "last_fought", "left"):
            self._check_week(getattr(gang, key), where.at(key), self.state.week)
        self._check_week(gang.entered, where.at("entered"), self.state.week - 1)
        for n, line in enumerate(gang.unentered):
            self._check_week(line.week, where.at("unentered", n, "week"), self.state.week)

    def _check_week(self, week: int, where: Where, latest: int) -> None:
        if week > latest:
            self.problems.error("state.future-week", where, week=week, open=self.state.week)


def _since(data: Data) -> date | None:
    return date.fromisoformat(data["since"]) if "since" in data else None


def _half(data: Data) -> WaitingReport:
    captured, lost = (
        tuple((capture["fighter"], capture.get("gang", "")) for capture in data.get(key, ()))
        for key in ("captured", "lost")
    )
    dead = tuple(Fighter(**fighter) for fighter in data.get("dead", ()))
    tallies = picked(data, "out_of_action", "killed")
    return WaitingReport(tallies, captured, lost, dead, data.get("story", ""))


def _recruits(text: str) -> list[str]:
    counted = re.fullmatch(r"(.+) x([0-9]{1,4})", text)
    return [counted[1]] * int(counted[2]) if counted else [text]


def _line(data: Data) -> Unentered:
    return Unentered(
        **picked(data, "week", "first", "credits", "reputation", "boons"),
        recruits=tuple(kind for text in data.get("recruits", ()) for kind in _recruits(text)),
        mishaps=tuple(Mishap(**mishap) for mishap in data.get("mishaps", ())),
    )
