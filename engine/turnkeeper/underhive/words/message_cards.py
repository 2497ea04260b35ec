"""One message as a card, on which all the facts of a game, or of a report, are one line."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice, product

from turnkeeper.core.names import fold
from turnkeeper.core.phones import without_phones
from turnkeeper.reader.cards import Card, Line, Outcome
from turnkeeper.reader.messages import MessageReader
from turnkeeper.reader.readings import Reading, doubt
from turnkeeper.reader.rows import Row
from turnkeeper.underhive.model.reports import Roster
from turnkeeper.underhive.words.facts import Fact, Facts
from turnkeeper.underhive.words.games import Game, by_game, facts_of, games_in
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.printed_lines import printed_facts
from turnkeeper.underhive.words.situation import Situation

MOST_CHARACTERS = 3000  # in a message
_MOST_WAYS = 8  # to take the facts of one message

Account = Callable[[Sequence[Fact]], list[Reading]]  # gives the readings of some facts


def read_lines(message: ChatMessage, text: str, reader: MessageReader[Situation]) -> list[Line]:
    """Each with its own facts. They depend on no battle that the chat has told of."""
    rows = [Row(0, typed).body for typed in without_phones(text[:MOST_CHARACTERS]).split("\n")]
    printed = printed_facts(rows, reader.context)
    for place, row in enumerate(rows):
        if place in printed:
            reading = Reading(({"facts": tuple(printed[place])},))
            reader.add(Line((place,), row, Outcome.CERTAIN, (reading,), is_ticked=True))
        elif row:
            reader.read(place, row)
    lines = [*reader.card.lines, *_attached(message, reader.context)]
    lines = [line if not _has_facts(line) or _matters(line) else _as_talk(line) for line in lines]
    return [line if _has_facts(line) else _without_facts(line) for line in lines]


def card_of(message: ChatMessage, lines: list[Line], account: Account) -> Card:
    """With the arbitrator's word on each line that has one."""
    lines = list(by_game(lines))
    told = list(filter(_has_facts, lines))
    games = games_in(told) if told else []
    for game in games:
        whole = _one_line(game, account, is_one_of_several=len(games) > 1)
        if whole is None:
            lines = [_as_talk(line) if line in game.lines else line for line in lines]
        else:
            first, *rest = game.lines
            lines = [whole if line is first else line for line in lines if line not in rest]
    answers = message.decision.lines
    return Card(
        tuple(line.answered(answers[line.key]) if line.key in answers else line for line in lines),
        is_brief=True,
    )


def _attached(message: ChatMessage, at: Situation) -> list[Line]:
    lines = []
    for name, path, gangs, roster, _ in message.rosters:
        problems = [doubt("roster", words=name)] if not path else []
        problems += (
            [doubt("other-roster", words=name)] if gangs and {*gangs}.isdisjoint(at.own) else []
        )
        own = [("us", " ".join(gangs))] if gangs and not problems else []
        reading = Reading(({"facts": (*own, ("roster", path or name))},), problems=tuple(problems))
        if roster and not gangs and _has_other_fighters(roster, at):
            reading = replace(reading, problems=(doubt("strange-roster", name=roster.name),))
        outcome = Outcome.SUGGESTED if reading.problems else Outcome.CERTAIN
        lines.append(Line((0,), name, outcome, (reading,), is_ticked=not problems))
    return lines


def _has_other_fighters(roster: Roster, at: Situation) -> bool:
    """Whether the sender has listed fighters, and it has none of them."""
    listed = {fold(fighter.name) for id_ in at.own for fighter in at.state.gangs[id_].fighters}
    return bool(listed) and listed.isdisjoint(fold(fighter.name) for fighter in roster.fighters)


def _has_facts(line: Line) -> bool:
    return any("facts" in entry for reading in line.readings[:1] for entry in reading.entries)


def _without_facts(line: Line) -> Line:
    return replace(line, readings=tuple(r for r in line.readings if not facts_of(r)))


def _matters(line: Line) -> bool:
    """A gang or a day that is only mentioned, among other words, is no part of a report."""
    facts = Facts(facts_of(line.readings[0]))
    is_undoubted = bool(line.is_ticked or line.contenders)
    return (
        facts.is_telling
        or facts.keys >= {"opponent", "stake"}
        or (is_undoubted and len(line.unused) < 2)
    )


def _as_talk(line: Line) -> Line:
    """A mere «да» or «спасибо за игру» is as good as a filler."""
    keys = {key for key, _ in facts_of(line.readings[0])}
    if line.outcome is Outcome.CERTAIN and keys <= {"agreed"}:
        return replace(line, readings=(Reading((), silent=True),))
    names = bool(keys - {"agreed", "ours", "day", "played", "update"})
    return Line(line.rows, line.text, Outcome.TALK, cues=line.cues, names_a_thing=names)


def _one_line(game: Game, account: Account, *, is_one_of_several: bool) -> Line | None:
    """It is certain only if each of its parts is, and they make one entry with no guess."""
    told = game.lines
    choices = [line.readings[: max(line.contenders, 1)] for line in told]
    problems = tuple(problem for line in told for problem in line.readings[0].problems)
    readings: list[Reading] = []
    for way in islice(product(*choices), _MOST_WAYS):
        found = account([*game.lent, *(fact for reading in way for fact in facts_of(reading))])
        readings += [
            replace(r, problems=(*problems, *r.problems)) for r in found if r not in readings
        ]
    if not readings:
        return None
    readings.sort(key=lambda reading: not reading.is_good)
    text, unused = "", []
    for above, line in zip((None, *told), told, strict=False):
        text += "" if above is None else " " if above.rows == line.rows else "\n"
        unused += [(len(text) + start, len(text) + end) for start, end in line.unused]
        text += line.text
    is_undoubted = all(line.is_ticked or line.contenders for line in told)
    is_ticked = is_undoubted and sum(reading.is_good for reading in readings) == 1
    is_certain = is_ticked and not (readings[0].guessed or is_one_of_several)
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
