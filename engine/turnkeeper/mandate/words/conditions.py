"""A miracle's `when`: «если будет бой в Белграде», «условие — её второй бой»."""

from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.words.bits import Bundle, claimed
from turnkeeper.mandate.words.wording import OrderFrame, Realm, Unclear, one

WORDS = {
    "condition": "условие, триггер, condition, trigger",
    "fight": """бой, битва, сражение, схватка, стычка, столкновение, сражаться, драться, биться,
        fight, battle, combat, clash""",
    "filler": """встретить, встретиться, встречать, столкнуться, meet, срабатывать, сработать,
        случиться, произойти, вступить, вступать, дойти, начаться, завязаться, =дело, =время, =is,
        =during, happen, fire""",
}
_KEYS = ("hex", "city", "enemy", "fight")


def read_when(frame: OrderFrame, realm: Realm) -> Any:
    """From the first word of a condition to its clause's end. It must be understood whole."""
    found = []
    for clause in frame.clauses:
        marks = [n for n, bit in enumerate(clause.bits) if bit.is_a("condition", "fight")]
        if marks:
            start = marks[0] - (marks[0] > 0 and clause.bits[marks[0] - 1].is_a("ordinal"))
            found += clause.bits[start:]
    run = Bundle(bit for bit in found if not bit.is_a("stat", "amount", "miracle"))
    if not run.bits:
        return None
    run.take("condition", "fight")
    if texts := run.take("name"):
        return texts[0].text
    when: dict[str, Any] = {}
    if hexes := run.take("hex"):
        when["hex"] = [bit.ids("hex")[0] for bit in hexes]
        claimed(run.all("or") if len(hexes) > 1 else ())
    for bit in run.take("city")[:1]:
        ref = one(bit, "city")
        when["city"] = ref.partition("/")[2] if realm.is_own(ref) else ref
    if foes := realm.take_rivals(run):
        when["enemy"] = foes[0]
    for bit in run.take("ordinal")[:1]:
        when["fight"] = bit.number
    if when.keys() & {"hex", "city"}:
        run.take("mission")  # «при атаке на K6» is the fight there
    elif roles := run.take("mission"):
        is_struck = any(bit.follows("on") for bit in run.all("it")) or roles[0].text == "attacked"
        if is_struck or roles[0].ids("mission") == ["guard"]:
            when["role"] = "defender"
        elif roles[0].ids("mission") == ["attack"] and not foes and roles[0].may_be("sing", "ing"):
            when["role"] = "attacker"
        else:
            when = {}
    several = len([bit for bit in run.bits if bit.is_a("city", "empire", "ordinal")])
    if not when or run.unknown or run.all("mission") or several > len(when.keys() - {"hex"}):
        raise Unclear("ask.when", words=[" ".join(bit.text for bit in run.bits)])
    return when


def when_words(when: Any, realm: Realm, speaker: Speaker) -> str | None:
    """None if only YAML can say it."""
    if isinstance(when, str):
        return speaker.say("line.when-text", text=when) if " " in when else None
    if not isinstance(when, dict) or not when or not when.keys() <= set(_KEYS):
        return None
    city = when.get("city", "")
    facts = {**when, "city": city if "/" in city else realm.empire.ref(city)}
    fight = speaker.say("line.when-fight", fight=when["fight"]) if "fight" in when else ""
    rest = (speaker.say(f"line.when-{key}", **facts) for key in _KEYS[:3] if key in when)
    return speaker.say("line.when") + fight + "".join(rest)
