"""YakTribe's JSON exports, as they really are: numbers as text, HTML entities, no roles."""

import hashlib
import html
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from turnkeeper.core.names import closest
from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.model.labels import is_among, whole_words
from turnkeeper.underhive.model.reports import Roster, RosterWarning
from turnkeeper.underhive.rules.rulebook import Rules

MOST_FIGHTERS = 500
MOST_ROWS = 2000
MOST_FIGURE = 1_000_000
LONGEST_NAME = 200
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_EMOJI_JOINER = "\u200d"
_STATUSES = {"alive": "alive", "recovery": "recovery", "dead": "dead", "captured": "alive"}


class Fields:
    """One JSON object of an export. A field that is wrong is reported, and read as empty."""

    def __init__(self, data: Any, where: Where, problems: Problems) -> None:
        if not isinstance(data, dict):
            problems.error("roster.bad-field", where, key=str(where.path[-1]), expected="object")
            data, problems = {}, Problems()
        self.data = {key.strip().lower(): value for key, value in data.items()}
        self.where, self.problems = where, problems

    def text(self, key: str, *, required: bool = False) -> str:
        value = self.data.get(key)
        text = clean(value) if isinstance(value, str | int) else ""
        if isinstance(value, dict | list) or (required and not text):
            self._wrong(key, "string")
        return text

    def number(self, key: str, default: int | None = None) -> int:
        value = self.data.get(key)
        if value in (None, "") and default is not None:
            return default
        digits = re.sub(r"\s|\.0+$", "", str(value)[:40]).replace("−", "-")
        if re.fullmatch(r"[+-]?[0-9]+", digits) and abs(int(digits)) <= MOST_FIGURE:
            return int(digits)
        self._wrong(key, "integer")
        return 0

    def items(self, key: str, most: int = MOST_ROWS) -> list[Any]:
        value = self.data.get(key) or []
        value = value if isinstance(value, list) else [value]
        if len(value) > most:
            self.problems.error("file.too-many", self.where.at(key), key=key, limit=most)
            return []
        return list(value)

    def objects(self, key: str, most: int = MOST_ROWS) -> Iterator["Fields"]:
        for n, item in enumerate(self.items(key, most)):
            yield Fields(item, self.where.at(key, n), self.problems)

    def counted(self, key: str) -> list[tuple[str, int]]:
        """A list of names, or of `{name, qty}` objects."""
        found = []
        for n, item in enumerate(self.items(key)):
            thing = item if isinstance(item, dict) else {"name": item}
            fields = Fields(thing, self.where.at(key, n), self.problems)
            found.append((fields.text("name"), fields.number("qty", 1)))
        return found

    def _wrong(self, key: str, expected: str) -> None:
        self.problems.error("roster.bad-field", self.where.at(key), key=key, expected=expected)


def clean(value: str | int) -> str:
    text = unicodedata.normalize("NFC", html.unescape(str(value)[: 5 * LONGEST_NAME]))
    text = " ".join(_COLOUR_CODE.sub("", text).split())
    printable = "".join(char for char in text if char.isprintable() or char == _EMOJI_JOINER)
    return printable[:LONGEST_NAME].strip()


def export_part(data: Any, key: str, where: Where, problems: Problems) -> Fields:
    """The `gang` or the `campaign` of an export."""
    top = {k.lower(): v for k, v in data.items()} if isinstance(data, dict) else {}
    if not isinstance(top.get(key), dict):
        code = "roster.not-a-roster" if key == "gang" else "roster.not-a-campaign"
        raise refusal(code, where.inside(1))
    return Fields(top[key], where.at(key), problems)


def read_roster(data: Any, rules: Rules, where: Where) -> Roster:
    """Returns a gang's export as a roster. Raises CampaignError with each wrong field."""
    problems = Problems()
    gang = export_part(data, "gang", where, problems)
    figures = {
        "rating": max(gang.number("gang_rating"), 0),
        "wealth": gang.number("wealth"),
        "credits": gang.number("credits"),
        "reputation": gang.number("reputation"),
    }
    if "gangers" not in gang.data:
        problems.error("roster.bad-field", gang.where, key="gangers", expected="array")
    notes: list[RosterWarning] = []
    fighters, armed = [], []
    roles = _Roles(rules)
    for fields in gang.objects("gangers", MOST_FIGHTERS):
        fighter = _fighter(fields, roles, rules, notes)
        gear = fields.counted("equipment")
        fighters.append(fighter)
        if fighter.status == "dead":
            continue
        if fighter.role == "ganger" and any(is_among(n, rules.special_weapons) for n, _ in gear):
            armed.append(fighter)
        beasts = (qty for name, qty in gear if roles.is_counted_beast(name))
        if (count := sum(beasts)) > rules.table.beasts:
            facts: events.WarningFacts = {
                "fighter": fighter.name,
                "count": count,
                "most": rules.table.beasts,
            }
            notes.append(RosterWarning("roster.beasts", "M35", facts))
    cost = sum(fighter.cost for fighter in fighters if fighter.status != "dead")
    if cost != figures["rating"]:
        notes.append(
            RosterWarning("roster.rating", "R2", {"stated": figures["rating"], "cost": cost})
        )
    land = [n for key in ("campaign_territories", "territories") for n, _ in gang.counted(key)]
    said = (gang.text("gang_id"), gang.text("gang_name"), gang.text("gang_type"))
    problems.raise_errors()
    return Roster(
        *said,
        figures,
        tuple(fighters),
        tuple(land) if gang.items("campaign_territories") else None,
        tuple(armed),
        tuple(notes),
        _digest(gang.data),
    )


def _fighter(fields: Fields, roles: "_Roles", rules: Rules, notes: list[RosterWarning]) -> Fighter:
    type_, status = fields.text("type"), fields.text("status") or "alive"
    name = fields.text("name") or type_ or "?"
    role, known = roles.of(type_, name)
    if not known:
        facts: events.WarningFacts = {"fighter": name, "type": type_, "role": role}
        notes.append(RosterWarning("roster.unknown-type", "R2", facts))
    if status.lower() not in _STATUSES:
        notes.append(
            RosterWarning("roster.unknown-status", "R2", {"fighter": name, "status": status})
        )
    maiming = tuple(row.name.en for row in rules.injuries.values() if row.maims)
    return Fighter(
        name,
        role,
        max(fields.number("cost", 0), 0),
        _STATUSES.get(status.lower(), "alive"),
        type_,
        any(is_among(injury, maiming) for injury, _ in fields.counted("injuries")),
        fields.text("ganger_id"),
    )


class _Roles:
    """Finds a fighter's role by the longest listed type in its own: `Hunt Leader`, not `Hunter`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._roles = {whole_words(type_): role for type_, role in rules.roles.items()}
        self._longest = sorted(self._roles, key=lambda words: (-len(words), words))

    def of(self, type_: str, name: str) -> tuple[str, bool]:
        """The role, and whether it is more than a guess."""
        words = whole_words(type_)
        if found := next((known for known in self._longest if known in words), None):
            return self._roles[found], True
        if near := closest(type_, self._rules.roles):
            role = self._rules.roles[near[0]]
            # A leader or a champion gives a challenge slot, which is too much to rest on a guess.
            return "ganger" if role in ("leader", "champion") else role, False
        return "hired" if words == whole_words(name) else "ganger", False

    def is_counted_beast(self, item: str) -> bool:
        words = whole_words(item)
        beast = any(role == "beast" and known in words for known, role in self._roles.items())
        return beast and not is_among(item, self._rules.free_beasts)


def _digest(gang: Mapping[str, Any]) -> str:
    try:
        return hashlib.sha256(json.dumps(gang, sort_keys=True).encode()).hexdigest()[:16]
    except RecursionError:
        raise refusal("roster.not-a-roster") from None
