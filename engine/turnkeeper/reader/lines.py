"""One sentence as lines: certain if the forms match it, else suggested, else talk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnkeeper.reader.cards import Line, Outcome
from turnkeeper.reader.matcher import Link, chained_match, whole_match
from turnkeeper.reader.readings import Context, Reading
from turnkeeper.reader.sentences import Sentence
from turnkeeper.reader.suggester import suggestions

_JOINERS = ("\u200d", "\ufe0f")  # the unseen parts of an emoji
_NOTHING = Reading((), silent=True)


def lines_of(
    rows: tuple[int, ...],
    sentence: Sentence,
    context: Context,
    *,
    is_line: bool = False,
    suggests: bool = True,
    lent: str = "",
) -> list[Line]:
    """`is_line` says that it has its row to itself, and `lent` is the verb of the line above."""
    whole = whole_match(sentence, context, is_line=is_line)
    links = [Link(whole, 0)] if whole else chained_match(sentence, context)
    if links and all(link.reading.is_good for link in links):
        return _matched(rows, sentence, links, context)
    if all(span.is_filler for span in sentence.spans):
        return [Line(rows, sentence.text, Outcome.CERTAIN, (_NOTHING,), is_ticked=True)]
    found = list(_suggested(rows, sentence, context, lent)) if suggests else []
    if links and not (found and all(line.is_ticked for line in found)):
        return _matched(rows, sentence, links, context)
    if any(line.is_order for line in found):
        return found
    cues = frozenset(cue for span in sentence.spans for cue in span.cues)
    names = any(span.names_a_thing for span in sentence.spans)
    return [Line(rows, sentence.text, Outcome.TALK, cues=cues, names_a_thing=names)]


def _matched(
    rows: tuple[int, ...], sentence: Sentence, links: Sequence[Link], context: Context
) -> list[Line]:
    """A form that matches with a guess is a suggestion, so the rules are asked before its tick."""
    lines, start = [], 0
    for reading, end in links:
        end = end or len(sentence.tokens)
        if reading.guessed and reading.is_good:
            reading = replace(reading, problems=tuple(context.refusals(reading.entries)))
        is_certain = reading.is_good and not reading.guessed
        outcome = Outcome.CERTAIN if is_certain else Outcome.SUGGESTED
        text, unsure = sentence.said(start, end), sentence.unsure_words(start, end)
        lines.append(Line(rows, text, outcome, (reading,), reading.is_good, unsure=unsure))
        start = end
        context = context.after(lines[-1].entries) if len(links) > 1 else context
    return lines


def _suggested(
    rows: tuple[int, ...], sentence: Sentence, context: Context, lent: str
) -> Iterator[Line]:
    tokens = sentence.tokens
    for start, end, readings, used, contenders in suggestions(sentence, context, lent):
        spans = [s for s in sentence.spans if start <= s.start < end and s.start not in used]
        offset = tokens[start].start
        unused = tuple(
            (tokens[span.start].start - offset, tokens[span.end - 1].end - offset)
            for span in spans
            if not (span.is_filler or sentence.said(span.start, span.end) in _JOINERS)
        )
        cues = frozenset(cue for span in spans for cue in span.cues)
        text = sentence.said(start, end)
        is_ticked = contenders == 1
        line = Line(rows, text, Outcome.SUGGESTED, readings, is_ticked, unused, cues)
        yield replace(line, contenders=contenders, unsure=sentence.unsure_words(start, end))
