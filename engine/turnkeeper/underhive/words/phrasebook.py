"""All that a club's message may name: the reader's words, and the campaign's gangs and things."""

import re
from collections.abc import Iterable

from turnkeeper.core.names import fold
from turnkeeper.inbox.cues import CUES, Cue, listed
from turnkeeper.inbox.days import LOOSE_DAY
from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.nicknames import fixed_forms, nicknames
from turnkeeper.inbox.scanner import Lexicon
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.vocabulary import HOUSES, LANDS, Words

_CUES = (
    *(("not", Cue.NEGATION), ("or", Cue.OR), ("instead", Cue.INSTEAD), ("would", Cue.UNREAL)),
    *(("hedge", Cue.HEDGE), ("hedge", Cue.LATER)),
)
_TRADE = re.compile(r"\b(\w{4,})(?:ники|щики)\b")  # «Свечники» are «свечи» for short
_PATTERNS = {
    "day": LOOSE_DAY,
    "clock": re.compile(r"\d\d?:\d\d?|https?://\S+"),
    "throw": re.compile(r"\d\d? ?[x×х]? ?[dдкk] ?6", re.IGNORECASE),
}


class Phrasebook:
    """A `gang` is named by its name, an alias or its house, and a `player` stands for its gangs."""

    def __init__(self, state: State, tables: Iterable[Words]) -> None:
        self.lexicon = Lexicon(morphology())
        self._exact: dict[str, dict[str, list[str]]] = {}
        self._known: set[tuple[str, str]] = set()
        for table in tables:
            for key, phrases in table.items():
                kind, _, id_ = key.partition(":")
                self._add(kind, id_, phrases)
        for kind, cue in _CUES:
            self.lexicon.add_words(kind, "", *listed(CUES[cue]))
        for kind, pattern in _PATTERNS.items():
            self.lexicon.add_pattern(kind, pattern)
        for id_, type_ in state.rules.territories.items():
            self.lexicon.add_names("type", id_, *type_.name, parts=False)
            self._note("type", id_, *type_.name)
        self.learn(state)
        self._departed, taken = Lexicon(morphology()), self._exact.keys()
        for gang in (gang for gang in state.gangs.values() if gang.left):
            if not any(fold(name) in taken for name in gang.name if name):  # an heir may bear it
                self._departed.add_names("gang", gang.id, *gang.name, parts=False)

    def departed(self, text: str) -> str:
        """The words that name a gang which has left, and might pass for some other's."""
        spans = self._departed.scan(text) if self._departed.words else ()
        return next((span.text for span in spans if span.meanings), "")

    def learn(self, state: State) -> None:
        """Gangs, fighters and land come during a week."""
        for gang in state.active:
            if self._is_new("gang", gang.id):
                self._add_gang(state, gang)
                self._note("gang", gang.id, *gang.name)
        living = (f.name for gang in state.active for f in gang.fighters if f.status != "dead")
        for name in (*living, *(captive.name for captive in state.captives.values())):
            if self._is_new("fighter", name):
                self.lexicon.add_names("fighter", name, name)
                self._note("fighter", name, name)
        for id_, land in state.territories.items():
            if self._is_new("type", land.type):
                self._add("type", land.type, LANDS.get(land.type, ""))
            if self._is_new("place", id_):
                self.lexicon.add_words("place", id_, f"={id_}")
                self.lexicon.add_names("place", id_, *land.name)
                self._note("place", id_, *land.name)

    def exactly(self, name: str) -> dict[str, list[str]]:
        """The ids, by kind, of the things whose whole name this is."""
        return dict(self._exact.get(fold(name), {}))

    def _note(self, kind: str, id_: str, *names: str) -> None:
        for name in {fold(name) for name in names if name}:
            self._exact.setdefault(name, {}).setdefault(kind, []).append(id_)

    def _is_new(self, kind: str, id_: str) -> bool:
        new = (kind, id_) not in self._known
        self._known.add((kind, id_))
        return new

    def _add_gang(self, state: State, gang: Gang) -> None:
        lexicon, house = self.lexicon, state.rules.houses.get(gang.house)
        lexicon.add_names("gang", gang.id, *gang.name)
        lexicon.add_names("gang", gang.id, gang.id, *gang.aliases, parts=False)
        clipped = (f"{stem}и" for stem in _TRADE.findall(" ".join(gang.name)))
        lexicon.add_names("gang", gang.id, *clipped)
        if house and gang.house != "other":
            lexicon.add_names("gang", gang.id, *house.name, *house.also, parts=False)
            self._add("gang", gang.id, HOUSES.get(gang.house, ""))
        lexicon.add_names("player", gang.id, gang.player, *nicknames(gang.player), parts=False)
        for word in re.findall(r"[^\W\d_]{3,}", gang.player) if " " in gang.player else ():
            lexicon.add_names("player", gang.id, word)
        lexicon.add_words("player", gang.id, *(f"={form}" for form in fixed_forms(gang.player)))
        stems = [name[:-1] for name in nicknames(gang.player) if name[-1] in "ая"]
        endings = ("ин", "ина", "ину", "ины", "иных", "иным", "иными", "иной", "ино")
        lexicon.add_words("whose", gang.id, *(f"={stem}{end}" for stem in stems for end in endings))

    def _add(self, kind: str, id_: str, phrases: str) -> None:
        for phrase in listed(phrases):
            if phrase.endswith("+") and len(phrase) > 1:
                self.lexicon.add_names(kind, id_, phrase[:-1], parts=False)
            else:
                self.lexicon.add_words(
                    kind, id_, phrase[:-1] if phrase[-1] == "*" else f"={phrase}"
                )
