"""One post as a card: its words go to the reader, and its YAML is taken as it stands."""

import re
from dataclasses import replace

from turnkeeper.core.problems import Problem
from turnkeeper.inbox.markup import Role
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.entries import verb_of
from turnkeeper.mandate.words.meanings import heading_doubts
from turnkeeper.mandate.words.posts import Post
from turnkeeper.mandate.words.snippets import Snippet, snippet_at
from turnkeeper.reader.cards import Answers, Card, Line, Outcome
from turnkeeper.reader.messages import MessageReader
from turnkeeper.reader.readings import Entry, Reading, doubt
from turnkeeper.reader.sentences import Sentence

MOST_ORDERS = 500  # as in an orders file


def read_post(post: Post, draft: Draft) -> tuple[Card, Draft]:
    """Returns the post's card, and the draft after all that is ticked on it."""
    card, after = _read(post, draft)
    founded = tuple(entry["found"] for entry in card.entries if "found" in entry)
    if founded and card.open_lines:
        again = _read(post, replace(draft, founded_below=founded))
        return again if len(again[0].open_lines) < len(card.open_lines) else (card, after)
    return card, after


def _read(post: Post, draft: Draft) -> tuple[Card, Draft]:
    answers = Answers(post.decision.lines, [row.body for row in post.rows])
    reader, place = MessageReader(draft, answers, memory=draft.sender.memory), 0
    while place < len(post.rows):
        if len(reader.context.entries) > MOST_ORDERS:
            reader.add(_doubted(post, place, doubt("too-many", most=MOST_ORDERS)))
            break
        place += _read_row(post, place, reader)
    return reader.card, reader.context


def _read_row(post: Post, place: int, reader: MessageReader[Draft]) -> int:
    """Reads the row, or the YAML that starts there. Returns how many rows it took."""
    row, own = post.rows[place], reader.context.empire.id
    if row.role is Role.DOUBTFUL and row.body:
        reader.add(_doubted(post, place, doubt("quotation")))
    elif not row.counts:
        reader.end_paragraph()
        reader.context = replace(reader.context, is_heading_sure=False)
    elif snippet := snippet_at(post.rows, place, reader.context):
        reader.add(_yaml_line(post, place, snippet, reader.context))
        return snippet.size
    elif place in post.bylines:
        problem = doubt("other-author", name=post.bylines[place], empire=own)
        reader.add(_doubted(post, place, problem, is_heading=True))
    else:
        _read_words(post, place, reader)
    return 1


def _read_words(post: Post, place: int, reader: MessageReader[Draft]) -> None:
    """Reads a row of words, and notes a city that the rows below may be about.

    That is a city before a colon, or under a heading, any city but the heading's.
    """
    text, above = post.rows[place].body, post.rows[place - 1].body if place else ""
    is_numbered = 0 < _number(above) == _number(text) - 1
    before = replace(reader.context, is_numbered=is_numbered, row_city="")
    before = reader.context = replace(before, struck=_struck(post, place, before))
    reader.read(place, text)
    after, city = reader.context, before.heading_city
    named = _cities(text if city else text.rpartition(":")[0], before) - {city}
    is_heading = after.heading_city != city and after.entries == before.entries
    if named and not is_heading:
        reader.context = replace(after, heading_city=min(named), is_heading_sure=False)


def _struck(post: Post, place: int, draft: Draft) -> tuple[str, ...] | None:
    """Returns the things named in a struck-out row just above or below, if there is one."""
    for row in post.rows[max(place - 1, 0) : place + 2]:
        if row.role is Role.STRUCK:
            spans = Sentence(row.body, draft).spans
            return tuple(id_ for span in spans if span.strong for id_ in span.ids("thing")[:1])
    return None


def _number(text: str) -> int:
    found = re.match(r"\d{1,2}\b", text)
    return int(found[0]) if found else 0


def _cities(text: str, draft: Draft) -> set[str]:
    spans = Sentence(text, draft).spans if text else ()
    return {city for span in spans if span.strong for city in span.ids("city")}


def _doubted(post: Post, place: int, problem: Problem, is_heading: bool = False) -> Line:
    reading = Reading((), problems=(problem,), silent=is_heading)
    return Line((place,), post.rows[place].body, Outcome.SUGGESTED, (reading,))


def _yaml_line(post: Post, place: int, snippet: Snippet, draft: Draft) -> Line:
    """Makes a line of some YAML. Its `empire` and `turn` are a heading, and `note` is dropped."""
    places = tuple(n for n in range(place, place + snippet.size) if post.rows[n].text.strip())
    keys = {verb_of(entry): entry[verb_of(entry)] for entry in snippet.entries}
    heading: Entry = {key: keys[key] for key in ("empire", "turn") if key in keys}
    entries = [entry for entry in snippet.entries if verb_of(entry) not in (*heading, "note")]
    entries += [{"heading": True} | heading] if heading else []
    is_silent = not snippet.problems and all("heading" in entry for entry in entries)
    problems = (*snippet.problems, *heading_doubts(heading, draft))
    reading = Reading(tuple(entries), problems=problems, silent=is_silent)
    text = " / ".join(post.rows[n].body or post.rows[n].text.strip() for n in places)
    outcome = Outcome.SUGGESTED if problems else Outcome.CERTAIN
    return Line(places, text, outcome, (reading,), is_ticked=not problems)
