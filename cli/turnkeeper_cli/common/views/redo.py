"""What a redo changed, for the players."""

from typing import Any

from turnkeeper import __version__
from turnkeeper.core.messages import Speaker
from turnkeeper.operations.redo import Redone
from turnkeeper_cli.common.views.presenter import Presenter, Topic
from turnkeeper_cli.render.blocks import Block, Heading, Paragraph, nested, section, whole


def redo_blocks(
    redone: Redone[Any], presenter: Presenter[Any], speaker: Speaker, cause: str = "corrected"
) -> list[Block]:
    say, topics = speaker.say, _topics(redone, presenter, speaker)
    blocks: list[Block] = [Heading(say("redo.title", number=redone.numbers[0]))]
    blocks.append(Paragraph(say("redo.same-dice", numbers=redone.numbers)))
    if redone.corrected:
        blocks.append(Paragraph(say(f"redo.{cause}", files=redone.corrected)))
    for theirs, numbers in redone.versions.items():
        cause = say("redo.version", theirs=theirs, ours=__version__, numbers=numbers)
        blocks.append(Paragraph(cause))
    blocks += [block for title, lines in topics for block in section(title, lines, 3)]
    return blocks if topics else [*blocks, Paragraph(say("redo.no-difference"))]


def redo_json(redone: Redone[Any], presenter: Presenter[Any], speaker: Speaker) -> dict[str, Any]:
    topics = [
        {"title": title, "lines": [whole(line) for _, line in nested(lines)]}
        for title, lines in _topics(redone, presenter, speaker)
    ]
    return {
        "redone": redone.numbers,
        "corrected": redone.corrected,
        "versions": redone.versions,
        "topics": topics,
    }


def _topics(redone: Redone[Any], presenter: Presenter[Any], speaker: Speaker) -> list[Topic]:
    skipped = [speaker.say("redo.skipped", number=n, text=text) for n, text in redone.skipped]
    topics = presenter.changes(redone.old, redone.new, speaker)
    return [t for t in (Topic(speaker.say("redo.left-out"), skipped), *topics) if t.lines]
