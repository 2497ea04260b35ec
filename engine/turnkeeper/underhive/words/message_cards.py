"""One message as a card, on which all its facts are one line: a battle or a report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice, product

from turnkeeper.core.phones import without_phones
from turnkeeper.reader.cards import Card, Line, Outcome
from turnkeeper.reader.messages import MessageReader
from turnkeeper.reader.readings import Reading, doubt
from turnkeeper.reader.rows import Row
from turnkeeper.underhive.words.facts import Fact, Facts
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.situation import Situation

MOST_CHARACTERS = 3000  # in a message
_MOST_WAYS = 8  # to take the facts of one message


def read_message(
    message: ChatMessage,
    text: str,
    reader: MessageReader[Situation],
    account: Callable[[Sequence[Fact]], list[Reading]],
) -> Card:
    """`account` gives the readings of the message's facts."""
    for place, typed in enumerate(without_phones(text[:MOST_CHARACTERS]).split("\n")):
        row = Row(0, typed)
        if row.body:
            reader.read(place, row.body)
    lines = [*reader.card.lines, *_attached(message, reader.context)]
    lines = [line if not _has_facts(line) or _matters(line) else _as_talk(line) for line in lines]
    lines = [line if _has_facts(line) else _without_facts(line) for line in lines]
    told = list(filter(_has_facts, lines))
    whole = _one_line(told, account) if told else None
    if whole is None:
        lines = [_as_talk(line) if line in told else line for line in lines]
    else:
        lines = [whole if line is told[0] else line for line in lines if line not in told[1:]]
    return Card(tuple(lines), is_brief=True)


def _attached(message: ChatMessage, at: Situation) -> list[Line]:
    lines = []
    for name, path, gangs in message.rosters:
        problems = [doubt("roster", words=name)] if not path else []
        problems += (
            [doubt("other-roster", words=name)] if gangs and {*gangs}.isdisjoint(at.own) else []
        )
        own = [("us", " ".join(gangs))] if gangs and not problems else []
        reading = Reading(({"facts": (*own, ("roster", path or name))},), problems=tuple(problems))
        outcome = Outcome.SUGGESTED if problems else Outcome.CERTAIN
        lines.append(Line((0,), name, outcome, (reading,), is_ticked=not problems))
    return lines


def _facts(reading: Reading) -> Sequence[Fact]:
    return [fact for entry in reading.entries for fact in entry.get("facts", ())]


def _has_facts(line: Line) -> bool:
    return any("facts" in entry for reading in line.readings[:1] for entry in reading.entries)


def _without_facts(line: Line) -> Line:
    return replace(line, readings=tuple(r for r in line.readings if not _facts(r)))


def _matters(line: Line) -> bool:
    """A gang or a day that is only mentioned, among other words, is no part of a report."""
    facts = Facts(_facts(line.readings[0]))
    is_undoubted = bool(line.is_ticked or line.contenders)
    return (
        facts.is_telling
        or facts.keys >= {"opponent", "stake"}
        or (is_undoubted and len(line.unused) < 2)
    )


def _as_talk(line: Line) -> Line:
    """A mere «да» or «спасибо за игру» is as good as a filler."""
    keys = {key for key, _ in _facts(line.readings[0])}
    if line.outcome is Outcome.CERTAIN and keys <= {"agreed"}:
        return replace(line, readings=(Reading((), silent=True),))
    names = bool(keys - {"agreed", "ours", "day", "played", "update"})
    return Line(line.rows, line.text, Outcome.TALK, cues=line.cues, names_a_thing=names)


def _one_line(told: list[Line], account: Callable[[Sequence[Fact]], list[Reading]]) -> Line | None:
    """It is certain only if each of its parts is, and they make one entry with no guess."""
    choices = [line.readings[: max(line.contenders, 1)] for line in told]
    problems = tuple(problem for line in told for problem in line.readings[0].problems)
    readings: list[Reading] = []
    for way in islice(product(*choices), _MOST_WAYS):
        found = account([fact for reading in way for fact in _facts(reading)])
        readings += [
            replace(r, problems=(*problems, *r.problems)) for r in found if r not in readings
        ]
    if not readings:
        return None
    readings.sort(key=lambda reading: not reading.is_good)
    text, unused = "", []
    for line in told:
        text += " " * bool(text)
        unused += [(len(text) + start, len(text) + end) for start, end in line.unused]
        text += line.text
    is_undoubted = all(line.is_ticked or line.contenders for line in told)
    is_ticked = is_undoubted and sum(reading.is_good for reading in readings) == 1
    is_certain = is_ticked and not readings[0].guessed
    is_certain = is_certain and all(line.outcome is Outcome.CERTAIN for line in told)
    return Line(
        tuple(sorted({row for line in told for row in line.rows})),
        text,
        Outcome.CERTAIN if is_certain else Outcome.SUGGESTED,
        tuple(readings[:3]),
        is_ticked,
        tuple(unused),
        frozenset(cue for line in told for cue in line.cues),
        context=told[0].context,
    )
