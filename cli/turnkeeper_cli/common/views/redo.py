"""What a redo changed, for the players."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from turnkeeper import __version__
from turnkeeper.core.messages import Speaker
from turnkeeper.operations import Folder
from turnkeeper.operations.past import ClosedTurn, closed_turn
from turnkeeper.operations.redo import LeftOut, Redone
from turnkeeper_cli.common.views.presenter import Presenter, Topic, speaker_for
from turnkeeper_cli.render.blocks import Block, Heading, Paragraph, section


class Corrections(NamedTuple):
    """A game's wording of a redo, which it keeps in `views.corrections`.

    `news` gives a sentence for each thing that happened in a turn, `left_out` names an input that
    is now skipped, and `changes` compares two states.
    """

    news: Callable[[ClosedTurn[Any], Speaker], list[str]]
    left_out: Callable[[LeftOut, Speaker], str]
    changes: Callable[[Any, Any, Speaker], list[Topic]]


def redo_topics(
    redone: Redone[Any], before: Folder, presenter: Presenter[Any], speaker: Speaker
) -> list[Topic]:
    """Lists what a redo changes. Call it before writing, while `before` is still the old files."""
    game, say, after = presenter.game, speaker.say, redone.changes.after()
    words: Corrections = import_module(f"turnkeeper_cli.{game.layout.game}.views.corrections").WORDS
    now: list[str] = []
    void: list[str] = []
    for number in redone.numbers:
        turns = [closed_turn(game, folder, number) for folder in (before, after)]
        for turn in turns:
            speaker = speaker_for(presenter, turn, speaker)
        old, new = (words.news(turn, speaker) for turn in turns)
        now += [say("redo.dated", number=number, text=text) for text in new if text not in old]
        void += [say("redo.dated", number=number, text=text) for text in old if text not in new]
    for state in (redone.old, redone.new):
        speaker = speaker.knowing(presenter.names(state))
    left_out = [
        say("redo.dated", number=one.number, text=words.left_out(one, speaker))
        for one in redone.skipped
    ]
    topics = [
        Topic(say("redo.now"), now),
        Topic(say("redo.void"), void),
        Topic(say("redo.left-out"), left_out),
        *words.changes(redone.old, redone.new, speaker),
    ]
    return [topic for topic in topics if topic.lines]


def redo_blocks(
    redone: Redone[Any], topics: Sequence[Topic], speaker: Speaker, *, late: bool = False
) -> list[Block]:
    say = speaker.say
    said = [say("redo.same-dice", numbers=redone.numbers), *[say("opening.redo-late")] * late]
    blocks: list[Block] = [Heading(say("redo.title", number=redone.numbers[0]))]
    blocks.append(Paragraph(" ".join(said)))
    for theirs, numbers in redone.versions.items():
        cause = say("redo.version", theirs=theirs, ours=__version__, numbers=numbers)
        blocks.append(Paragraph(cause))
    blocks += [block for title, lines in topics for block in section(title, lines, 3)]
    return blocks if topics else [*blocks, Paragraph(say("redo.no-difference"))]


def redo_json(redone: Redone[Any], topics: Sequence[Topic]) -> dict[str, Any]:
    return {
        "redone": redone.numbers,
        "corrected": redone.corrected,
        "versions": redone.versions,
        "topics": [topic.as_json() for topic in topics],
    }
