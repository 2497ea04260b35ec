"""Makes an entry of all the facts in a message: a gang's figures, alone or as part of a battle."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from turnkeeper.reader.readings import Entry, Reading, Slots
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.words.battles import SAME_EVENING, SAME_GAME, KnownBattle, played_of
from turnkeeper.underhive.words.facts import CAPTURES, ENTERED, REPORTED, TALLIES, Facts
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.reports import reports_of
from turnkeeper.underhive.words.situation import Situation

_MOST_BATTLES = 8  # of a gang's latest, that a message may be about


class Account:
    """A message's facts, with the battles of each gang that they may be about.

    `own` are the gangs that the sender may mean. Of their `known` battles, those that are `owed`
    still lack their figures. Guesses, doubts and blanks go to `slots`.
    """

    def __init__(
        self,
        facts: Facts,
        club: Situation,
        message: ChatMessage,
        battles: Mapping[str, Sequence[KnownBattle]],
    ) -> None:
        self.facts, self.club, self.message = facts, club, message
        self.slots = Slots(())
        named = [*facts.things("us"), *facts.things("speaker")[:1], *facts.things("winner")]
        ours = ([gang for gang in ids if gang in club.own] for ids in named)
        self.own = next(filter(None, ours), list(club.own))
        self.known = [b for gang in self.own for b in battles.get(gang, ())[-_MOST_BATTLES:]]
        # Unless a game is named, figures belong to the last game of its day.
        lasts = {(b.played.date, b.played.gangs): b for b in self.known}.values()
        self.owed = [
            b for b in self.known if self._is_owed(b) and (b in lasts or facts.has("game"))
        ]

    def _is_owed(self, battle: KnownBattle) -> bool:
        """Whether it lacks the sender's figures, or got these very ones in an earlier run."""
        figures = {key: int(value) for key, value in self.facts.told if key in FIGURES}.items()
        has_them = bool(figures) and any(figures <= battle.report_of(g).items() for g in self.own)
        return any(map(battle.lacks, self.own)) or (has_them and not self.message.fresh)

    def _is_recent(self, battle: KnownBattle) -> bool:
        return self.message.sent.date() - battle.played.date <= SAME_GAME

    def _reading(self, entry: Entry) -> Reading:
        return Reading((entry,), self.slots.lack, tuple(self.slots.problems), self.slots.guessed)


class FiguresAccount(Account):
    """Facts with no word of a battle."""

    def readings(self, latest: Entry | None) -> list[Reading]:
        """Returns the likeliest first. `latest` is the entry with the sender's latest figures."""
        if not self.facts.has(*REPORTED):
            return []
        self.slots.guessed = self.facts.has("opponent", "named", "stake", "day", "friendly")
        entries = [self._part_of(battle) for battle in self._battles_meant(latest)]
        return [self._reading(entry) for entry in entries or [self._report()]]

    def _battles_meant(self, latest: Entry | None) -> list[KnownBattle]:
        """Returns those that the figures may belong to, or none for figures between battles."""
        facts, slots = self.facts, self.slots
        reported = facts.keys.intersection(REPORTED)
        if facts.has("update") or reported <= {*ENTERED, "recovered"}:
            return []
        if facts.has("was") and latest:
            slots.guessed |= not self._corrects(latest)
            return [b for b in self.known if "battle" in latest and b.played == played_of(latest)]
        if self.owed:
            is_whole = reported >= set(FIGURES) or facts.has("figures", "roster")
            slots.guessed |= not (is_whole and self._is_recent(self.owed[0]))
            return self.owed
        tonight = [] if latest and "report" in latest else self._spoken_of_tonight()[-1:]
        is_an_addition = bool(tonight) and not facts.has(*FIGURES, "figures")
        slots.guessed |= not is_an_addition and reported != {"roster"}
        if not tonight and facts.has(*TALLIES, *CAPTURES, "story"):
            return list(filter(self._is_recent, self.known[-1:]))
        return tonight

    def _spoken_of_tonight(self) -> list[KnownBattle]:
        heard = ((b, b.heard[gang]) for b in self.known for gang in self.own if gang in b.heard)
        return [battle for battle, when in heard if self.message.sent - when <= SAME_EVENING]

    def _corrects(self, latest: Entry) -> bool:
        """Whether each «а не 11» is what the sender's latest figures say."""
        reports = latest.get("reports", {})
        old = next((reports[gang] for gang in self.own if gang in reports), latest)
        pairs = pairwise(self.facts.told)
        return all(str(old.get(key)) == was for (key, _), (after, was) in pairs if after == "was")

    def _part_of(self, battle: KnownBattle) -> Entry:
        gangs = sorted(battle.played.gangs, key=lambda gang: gang not in self.own)
        if battle.is_gone:
            self.slots.doubt("gone")
        reports = reports_of(self.facts.told, gangs, self.slots, self.club.state)
        return battle.head | {"battle": gangs, "reports": reports}

    def _report(self) -> Entry:
        gang = self.club.pick(self.slots, "gang", self.own)
        if self.facts.has(*TALLIES, *CAPTURES):
            self.slots.doubt("no-battle")
        elif self.facts.has("story"):
            self.slots.doubt("story-alone")
        told = reports_of(self.facts.told, [gang], self.slots, self.club.state).get(gang, {})
        of_a_battle = (*TALLIES, "captured", "lost", "story")
        return {"report": gang} | {k: v for k, v in told.items() if k not in of_a_battle}
