"""A battle's entry from one message's facts: who fought, when, for what, and who won."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from typing import Any

from turnkeeper.reader.readings import BLANK, Entry, Reading, doubt
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.reports import FATES, FIGURES
from turnkeeper.underhive.model.stakes import NO_STAKE
from turnkeeper.underhive.play.queues import blocked_gangs
from turnkeeper.underhive.words.accounts import Account
from turnkeeper.underhive.words.battles import KnownBattle, beyond, sent_again
from turnkeeper.underhive.words.facts import OWN_RESULTS, REPORTED, RESULTS
from turnkeeper.underhive.words.reports import reports_of

_MOST_RIVALS = 5
_LISTS = (*FATES, "captured", "lost")
_NIGHT, _MORNING = 5, 12  # the hours before which "today", and no day at all, may mean yesterday


class BattleAccount(Account):
    """Facts that tell of a battle."""

    def readings(self) -> list[Reading]:
        """Returns the entry, and then the same as a further game if it may be one."""
        found = [self._reading(entry) for entry in self._entries()]
        if found[1:] and not self.slots.problems:
            found[1] = replace(found[1], problems=(doubt("game-number"),))
        return found

    def _entries(self) -> list[Entry]:
        if not (self.facts.has_sides or self.facts.has(*REPORTED) or self._lately()):
            return []
        gangs = self._gangs()
        known = self._known(gangs)
        told = known.told if known else {}
        self.slots.guessed |= not (known or self.facts.has("stake", "friendly", *REPORTED))
        entry = (known.head if known else self._new_head()) | {"battle": gangs}
        outcome = {"stake": self._stake(gangs, told), "winner": self._winner(gangs, told)}
        reports = reports_of(self.facts.told, gangs, self.slots, self.club.state)
        entry |= {key: value for key, value in (outcome | {"reports": reports}).items() if value}
        if not self.message.fresh:
            return [entry]
        if known:
            return self._beside(known, entry)
        if not self.facts.has("day", "game") and (twin := self._twin(entry)):
            self.slots.doubt("same-battle", date=str(twin.played.date))
            return [entry | twin.head | {"battle": gangs}, entry]
        return [entry]

    def _twin(self, entry: Entry) -> KnownBattle | None:
        """Finds a battle of the last days that a report with no day may be telling of again."""
        own = entry["battle"][0]
        figures = {k: v for k, v in entry.get("reports", {}).get(own, {}).items() if k in FIGURES}
        for known in reversed(self.known):
            has_stake = entry.get("stake") == known.told.get("stake", NO_STAKE) != NO_STAKE
            has_figures = len(figures) > 1 and figures.items() <= known.report_of(own).items()
            is_alike = (has_stake or has_figures) and entry.get("winner") == known.told.get(
                "winner"
            )
            if is_alike and self._is_recent(known) and {*known.played.gangs} == {*entry["battle"]}:
                return known
        return None

    def _beside(self, known: KnownBattle, entry: Entry) -> list[Entry]:
        """Returns the entry as an addition to a known battle, and doubts what disagrees with it."""
        own = entry["battle"][0]
        news = beyond(entry, known.head | known.told | {"battle": entry["battle"]})
        further = [] if known.lacks(own) else [entry | {"game": known.played.game + 1}]
        has_new_figures = not news.get("reports", {}).get(own, {}).keys().isdisjoint(FIGURES)
        is_form = bool(sent_again(entry, known)) and not known.is_gone
        if not (news or (is_form and _lacks_a_fate(entry["reports"][own], known.report_of(own)))):
            self.slots.doubt("game-number")
            return further if self.facts.has(*OWN_RESULTS) else []
        if any(known.told.get(key, BLANK) != BLANK for key in news.keys() - {"reports"}):
            self.slots.doubt("disagrees")
        elif known.is_gone:
            self.slots.doubt("gone")
        elif is_form:
            self.slots.guessed = True  # it replaces the first, unless it is of one more game
            return [entry, *further]
        elif further and has_new_figures:
            self.slots.doubt("game-number")
        return [entry, *further] if self.slots.problems else [entry]

    def _pick(self, key: str, options: Iterable[Any]) -> Any:
        return self.club.pick(self.slots, key, options)

    def _lately(self) -> list[KnownBattle]:
        """The battles that a report with no opponent may be of."""
        return self.owed or list(filter(self._is_recent, self.known))[-1:]

    def _gangs(self) -> list[str]:
        """Returns who fought, the sender's gang first.

        The stake, or a battle that is owed a report, may tell a player's two gangs apart.
        """
        rivals = self._rivals()[:_MOST_RIVALS]
        ways = [way for way in product(self.own, *rivals) if len(set(way)) == len(way)]
        owed = [way for way in ways if any({*b.played.gangs} == {*way} for b in self.owed)]
        stakes = self.facts.things("stake")
        fitting = [way for way in ways if all(self._at_stake(ids, way) for ids in stakes)]
        ways, gangs = owed or fitting or ways, []
        for place, key in enumerate(["gang", *["opponent"] * len(rivals)]):
            gangs.append(self._pick(key, (way[place] for way in ways)))
            ways = [way for way in ways if gangs[-1] in (BLANK, way[place])]
        return gangs

    def _rivals(self) -> list[list[str]]:
        """Returns each opponent, as the gangs that it may be. A known battle may name them."""
        facts, named = self.facts, self.facts.things("opponent", "winner", "loser", "named")
        rivals = [ids for ids in named if not set(ids) <= set(self.club.own)]
        opponents = facts.things("opponent")
        may_be_others = facts.has("named") or not facts.has("us", "result", *OWN_RESULTS)
        if may_be_others and 0 < len(opponents) < len(rivals):
            self.slots.doubt("others")
        if opponents or len(rivals) > 1:
            return rivals
        told = [battle.played.gangs for battle in (self.owed if rivals else self._lately())]
        told = [gangs for gangs in told if all(set(ids) & set(gangs) for ids in rivals)]
        self.slots.guessed |= len(told) > 1 or not (rivals or self.owed) or facts.has("named")
        if told:
            return [[gang] for gang in told[-1] if gang not in self.own]
        return rivals or [self._by_the_stake()]

    def _by_the_stake(self) -> list[str]:
        """Returns the stake's holder and challengers, or else every other gang."""
        state, stakes = self.club.state, [id_ for ids in self.facts.things("stake") for id_ in ids]
        sides = {state.holder_of(stake) for stake in stakes}
        sides.update(c.by for c in state.challenges if c.stake in stakes and c.against in self.own)
        return [gang for gang in self.club.rivals if gang in sides] or self.club.rivals

    def _at_stake(self, ids: list[str], gangs: Sequence[str]) -> list[str]:
        """Returns those of the stakes that these gangs can fight for."""
        return [id_ for id_ in ids if self.club.state.holder_of(id_) in (*gangs, "")]

    def _told_when(self) -> tuple[date | None, int]:
        days, games = set(self.facts.values("day")), set(self.facts.values("game"))
        return date.fromisoformat(min(days)) if days else None, int(min(games, default=0))

    def _known(self, gangs: list[str]) -> KnownBattle | None:
        """Finds the battle that it adds to: one that is owed a report, or else that day's last."""
        (day, game), today = self._told_when(), self.message.sent.date()
        has_several = any(len(set(self.facts.values(key))) > 1 for key in ("day", "game"))
        if has_several or (self.facts.has("games") and not game):
            self.slots.doubt("games")
        theirs = [battle for battle in self.known if set(battle.played.gangs) == set(gangs)]
        same = [b for b in theirs if game in (0, b.played.game) and day in (None, b.played.date)]
        if owed := [battle for battle in same if battle in self.owed]:
            is_old = not (day or self._is_recent(owed[0]))
            self.slots.guessed |= len(owed) > 1 or is_old
            return owed[0]
        self.slots.guessed |= not game and any(battle in self.owed for battle in theirs)
        return next((b for b in reversed(same) if b.played.date == (day or today)), None)

    def _new_head(self) -> Entry:
        """Starts a new battle's entry. One told early on a week's first day may be last week's."""
        (day, game), sent, state = self._told_when(), self.message.sent, self.club.state
        today = sent.date()
        if day and day > today:
            self.slots.doubt("future")
        is_early = self.message.timed and sent.hour < (_NIGHT if day else _MORNING)
        if day in (None, today) and is_early and state.first_day(state.week_of(today)) == today:
            day = self._pick("day", (today - timedelta(days=1), today))
        return {"battle": [], "date": str(day or today)} | ({"game": game} if game > 1 else {})

    def _stake(self, gangs: list[str], told: Entry) -> str:
        """Returns the stake. If none is named but a challenge stands, it must be asked for."""
        named, state = self.facts.things("stake"), self.club.state
        if len(named) + self.facts.has("friendly") > 1:
            self.slots.doubt("stakes")
        if self.facts.has("friendly"):
            return NO_STAKE
        sides = (*gangs, "") if blocked_gangs(state).isdisjoint(gangs) else gangs
        live = [c.stake for c in state.challenges if c.by in gangs and c.against in sides]
        if named:
            options = self._at_stake(named[0], gangs) or named[0]
            likely = [id_ for id_ in options if id_ in (told.get("stake"), *live)]
            self.slots.guessed |= len(options) > 1 and told.get("stake") not in options
            return str(self._pick("stake", likely or options))
        return str(self._pick("stake", [*live, NO_STAKE])) if live and "stake" not in told else ""

    def _winner(self, gangs: list[str], told: Entry) -> str:
        """Returns the winner that all the facts allow, or nothing if they add no word of one."""
        said = [_winners(key, value, gangs) for key, value in self.facts.told if key in RESULTS]
        options = [gang for gang in (*gangs, DRAW) if all(gang in ids for ids in said)]
        if "winner" in told and (not said or (len(options) > 1 and told["winner"] in options)):
            return ""
        return str(self._pick("winner", options or [*gangs, DRAW]))


def _lacks_a_fate(new: Entry, old: Entry) -> bool:
    return any(set(map(str, old.get(key, ()))) - set(map(str, new.get(key, ()))) for key in _LISTS)


def _winners(key: str, value: str, gangs: list[str]) -> list[str]:
    if key in ("winner", "loser"):
        return [gang for gang in gangs if (gang in value.split()) == (key == "winner")]
    result = value if key == "result" else key
    return {"draw": [DRAW], "lost": gangs[1:]}.get(result, gangs[:1])
