"""One message as a card, on which all the facts of a game, or of a report, are one line."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise, product
from typing import NamedTuple

from turnkeeper.core.names import fold
from turnkeeper.core.phones import without_phones
from turnkeeper.reader.cards import Answers, Card, Line, Outcome
from turnkeeper.reader.messages import MessageReader
from turnkeeper.reader.readings import Reading, doubt
from turnkeeper.reader.rows import Row
from turnkeeper.reader.suggester import MOST_READINGS
from turnkeeper.underhive.model.reports import Roster
from turnkeeper.underhive.words.facts import RESULTS, Fact, Facts
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.printed_lines import printed_facts
from turnkeeper.underhive.words.situation import Situation

MOST_CHARACTERS = 3000  # in a message
_TELLING_APART = ("day", "game", "opponent")  # the facts by which two games differ
_MOST_WAYS = 8  # to take the facts of one message

_Readings = Callable[[Facts], list[Reading]]  # gives the entries that some facts make


class _Game(NamedTuple):
    """The lines that tell of one game, and the facts `lent` to it by the game before."""

    lines: list[Line]
    lent: list[Fact]


def read_lines(message: ChatMessage, text: str, reader: MessageReader[Situation]) -> list[Line]:
    """Reads a message into lines, each with its own facts. No known battle bears on them."""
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


def card_of(message: ChatMessage, lines: list[Line], readings_of: _Readings) -> Card:
    """Joins the lines of each game into one, and applies the arbitrator's answers."""
    lines = list(_by_game(lines))
    games = _games_in(list(filter(_has_facts, lines)))
    for game in games:
        whole = _one_line(game, readings_of, is_one_of_several=len(games) > 1)
        if whole is None:
            lines = [_as_talk(line) if line in game.lines else line for line in lines]
        else:
            first, *rest = game.lines
            lines = [whole if line is first else line for line in lines if line not in rest]
    answers = Answers(message.decision.lines, message.text.split("\n"))
    return Card(tuple(map(answers.applied, lines)), is_brief=True)


def _attached(message: ChatMessage, club: Situation) -> list[Line]:
    """Makes a line of each roster that came with the message."""
    lines = []
    for name, path, gangs, roster, _ in message.rosters:
        problems = [doubt("roster", words=name)] if not path else []
        if gangs and {*gangs}.isdisjoint(club.own):
            problems.append(doubt("other-roster", words=name))
        own = [("us", " ".join(gangs))] if gangs and not problems else []
        reading = Reading(({"facts": (*own, ("roster", path or name))},), problems=tuple(problems))
        if roster and not gangs and _has_other_fighters(roster, club):
            reading = replace(reading, problems=(doubt("strange-roster", name=roster.name),))
        outcome = Outcome.SUGGESTED if reading.problems else Outcome.CERTAIN
        lines.append(Line((0,), name, outcome, (reading,), is_ticked=not problems))
    return lines


def _has_other_fighters(roster: Roster, club: Situation) -> bool:
    """Whether the sender has listed fighters, and it has none of them."""
    listed = {fold(fighter.name) for id_ in club.own for fighter in club.state.gangs[id_].fighters}
    return bool(listed) and listed.isdisjoint(fold(fighter.name) for fighter in roster.fighters)


def _has_facts(line: Line) -> bool:
    return any("facts" in entry for reading in line.readings[:1] for entry in reading.entries)


def _without_facts(line: Line) -> Line:
    return replace(line, readings=tuple(r for r in line.readings if not _facts_of(r)))


def _matters(line: Line) -> bool:
    """Whether its facts are a part of a report, and no mere mention of a gang or a day."""
    facts = Facts(_facts_of(line.readings[0]))
    is_plain = _is_undoubted(line) and len(line.unused) < 2
    return facts.is_telling or facts.keys >= {"opponent", "stake"} or is_plain


def _is_undoubted(line: Line) -> bool:
    return line.is_ticked or line.contenders > 0


def _as_talk(line: Line) -> Line:
    """Turns a line of facts into talk. A mere «да» or «спасибо за игру» counts as a filler."""
    keys = {key for key, _ in _facts_of(line.readings[0])}
    if line.outcome is Outcome.CERTAIN and keys <= {"agreed"}:
        return replace(line, readings=(Reading((), silent=True),))
    names = bool(keys - {"agreed", "ours", "day", "played", "update"})
    return Line(line.rows, line.text, Outcome.TALK, cues=line.cues, names_a_thing=names)


def _one_line(game: _Game, readings_of: _Readings, *, is_one_of_several: bool) -> Line | None:
    """Joins a game's lines. It is certain if each is, and they make one entry with no guess."""
    told, readings = game.lines, _game_readings(game, readings_of)
    if not readings:
        return None
    text, unused = told[0].text, list(told[0].unused)
    for above, line in pairwise(told):
        text += " " if above.rows == line.rows else "\n"
        unused += [(len(text) + start, len(text) + end) for start, end in line.unused]
        text += line.text
    is_ticked = all(map(_is_undoubted, told)) and sum(reading.is_good for reading in readings) == 1
    is_certain = is_ticked and not (readings[0].guessed or is_one_of_several)
    is_certain = is_certain and all(line.outcome is Outcome.CERTAIN for line in told)
    return Line(
        tuple(sorted({row for line in told for row in line.rows})),
        text,
        Outcome.CERTAIN if is_certain else Outcome.SUGGESTED,
        tuple(readings[:MOST_READINGS]),
        is_ticked,
        tuple(unused),
        frozenset(cue for line in told for cue in line.cues),
        context=told[0].context,
    )


def _game_readings(game: _Game, readings_of: _Readings) -> list[Reading]:
    """Returns what the game comes to with each likely reading of its lines, the good ones first."""
    choices = [line.readings[: max(line.contenders, 1)] for line in game.lines]
    problems = tuple(problem for line in game.lines for problem in line.readings[0].problems)
    readings: list[Reading] = []
    for way in islice(product(*choices), _MOST_WAYS):
        found = readings_of(Facts([*game.lent, *(fact for one in way for fact in _facts_of(one))]))
        new = [reading for reading in found if reading not in readings]
        readings += [replace(reading, problems=(*problems, *reading.problems)) for reading in new]
    return sorted(readings, key=lambda reading: not reading.is_good)


def _facts_of(reading: Reading) -> list[Fact]:
    return [fact for entry in reading.entries for fact in entry.get("facts", ())]


def _by_game(lines: Sequence[Line]) -> Iterator[Line]:
    """Repeats a line such as «первую слил, вторую взял» for each game, with that game's facts."""
    told = [_facts_of(line.readings[0]) if line.readings else [] for line in lines]
    has_several = any(key == "games" for facts in told for key, _ in facts)
    for line, facts in zip(lines, told, strict=True):
        facts = [("game" if key == "nth" and has_several else key, value) for key, value in facts]
        starts = [place for place, (key, _) in enumerate(facts) if key == "game"][1:]
        if not (starts or (has_several and facts)):
            yield line
            continue
        for number, (start, end) in enumerate(pairwise([0, *starts, len(facts)]), 1):
            own = replace(line.readings[0], entries=({"facts": tuple(facts[start:end])},))
            yield replace(
                line, text=f"{line.text} ({number})" if starts else line.text, readings=(own,)
            )


def _games_in(lines: Sequence[Line]) -> list[_Game]:
    """Groups lines by game. One with a result ends at a line with another day, number or rival."""
    groups: list[tuple[list[Line], list[Fact]]] = []
    for line in lines:
        facts = _facts_of(line.readings[0])
        if not groups or _is_another(Facts(groups[-1][1]), Facts(facts)):
            groups.append(([], []))
        groups[-1][0].append(line)
        groups[-1][1].extend(facts)
    if not all(Facts(facts).has(*RESULTS) for _, facts in groups):
        return [_Game(list(lines), [])]
    games, above = [], Facts(())
    for own, facts in groups:
        games.append(_Game(own, _lent(above, Facts(facts))))
        above = Facts([*games[-1].lent, *facts])
    return games


def _is_another(game: Facts, line: Facts) -> bool:
    pairs = ((set(game.values(key)), set(line.values(key))) for key in _TELLING_APART)
    return game.has(*RESULTS) and any(old and new and old.isdisjoint(new) for old, new in pairs)


def _lent(above: Facts, own: Facts) -> list[Fact]:
    """Returns what a game takes from the one before: the day, and the rival if it names none."""
    keys = {"day"} - own.keys
    if not own.has("opponent", "winner", "loser"):
        keys |= {"opponent"} if own.has("stake") else {"opponent", "friendly"}
    return [fact for fact in above.told if fact[0] in keys]
