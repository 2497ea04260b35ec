"""What changed between two revisions, in the game's terms."""

from collections.abc import Iterator, Sequence
from typing import Any

from turnkeeper.core.differences import Difference
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError
from turnkeeper.operations import Folder
from turnkeeper.operations.api import reopened
from turnkeeper.operations.revisions import Comparison, logged_dice
from turnkeeper_cli.common.views.edits import change_text
from turnkeeper_cli.common.views.presenter import Presenter, Topic
from turnkeeper_cli.render import Format, render
from turnkeeper_cli.render.blocks import (
    Block,
    Bullets,
    Fold,
    Heading,
    Line,
    Paragraph,
    nested,
    section,
    whole,
)

COMMENT_BYTES = 60_000  # GitHub takes 65,536 characters in a comment
_OPEN_LINES = 30


def diff_topics(
    presenter: Presenter[Any], compared: Comparison, values: Sequence[Difference], speaker: Speaker
) -> list[Topic]:
    topics, speaker = _state_topics(presenter, compared, values, speaker)
    topics = [_resolutions(compared, speaker), *topics]
    topics += _input_topics(presenter, compared, speaker)
    return [topic for topic in topics if topic.lines]


def fitted(topics: Sequence[Topic], speaker: Speaker) -> list[Block]:
    """Fits the topics into a pull request's comment: folded when long, and cut if need be."""
    most = max((len(topic.lines) for topic in topics), default=0)
    fold = sum(1 for topic in topics for _ in nested(topic.lines)) > _OPEN_LINES
    blocks, kept = diff_blocks(topics, speaker, fold), len(topics)
    while len(render(blocks, Format.markdown).encode()) > COMMENT_BYTES:
        if most:
            most = most * 2 // 3
        else:
            kept = kept * 2 // 3
        shorter = [Topic(topic.title, topic.lines[:most]) for topic in topics[:kept]]
        left_out = sum(len(t.lines) for t in topics) - sum(len(t.lines) for t in shorter)
        blocks = diff_blocks(shorter, speaker, fold=True)
        blocks.append(Paragraph(speaker.say("diff.cut", count=left_out)))
    return blocks


def diff_blocks(topics: Sequence[Topic], speaker: Speaker, fold: bool) -> list[Block]:
    blocks: list[Block] = [Heading(speaker.say("diff.title"))]
    for place, (title, lines) in enumerate(topics):
        if fold and (place or len(lines) > _OPEN_LINES):
            blocks.append(Fold(f"{title} ({len(lines)})", [Bullets(lines)]))
        else:
            blocks += section(title, lines, 3)
    return blocks if topics else [Paragraph(speaker.say("diff.nothing"))]


def _state_topics(
    presenter: Presenter[Any], compared: Comparison, values: Sequence[Difference], speaker: Speaker
) -> tuple[list[Topic], Speaker]:
    """Returns the topics of the state, and a speaker who knows the names of both revisions."""
    say = speaker.say
    existed, exists = compared.exists
    if not (existed and exists):
        text = say("diff.created" if exists else "diff.absent")
        return [Topic(say("diff.files"), [text])], speaker
    topics: list[Topic] = []
    try:
        # Fresh folders: their problems are `check`'s to tell.
        old, new = (presenter.game.state(reopened(f)) for f in (compared.before, compared.after))
        speaker = speaker.knowing(presenter.names(old)).knowing(presenter.names(new))
        topics = [topic for topic in presenter.changes(old, new, speaker) if topic.lines]
        unread = []
    except CampaignError:
        unread = [Line(say("diff.unreadable"), tone="warn")]
    # Rules and the dice's source have no game terms, and a reviewer must never miss them.
    plain = [
        value
        for value in values
        if not topics or value.file == "rules.yaml" or value.path[:1] in (("seed",), ("settings",))
    ]
    lines = [change_text(speaker, *value) for value in plain]
    return [*topics, Topic(say("diff.files"), [*unread, *lines])], speaker


def _resolutions(compared: Comparison, speaker: Speaker) -> Topic:
    keys = {"added": "diff.resolved", "removed": "diff.undone", "changed": "diff.redone"}
    lines = [
        Line(speaker.say(keys[change], number=number), tone="" if change == "added" else "warn")
        for number, change in compared.resolutions()
    ]
    return Topic(speaker.say("diff.resolutions"), lines)


def _input_topics(
    presenter: Presenter[Any], compared: Comparison, speaker: Speaker
) -> Iterator[Topic]:
    for number in compared.turns():
        lines = []
        for path, change in compared.inputs(number):
            name = path.removeprefix(compared.layout.directory(number) + "/")
            if change == "removed":
                lines.append(Line(speaker.say("diff.input-removed"), name, "warn"))
                continue
            now = _input_lines(presenter, compared.after, path, speaker)
            if change == "added":
                lines.append(Line(speaker.say("diff.input-added"), name, under=now))
                continue
            was = _input_lines(presenter, compared.before, path, speaker)
            under = [speaker.say("diff.was", line=line) for line in was if line not in now]
            under += [speaker.say("diff.now", line=line) for line in now if line not in was]
            lines.append(Line(speaker.say("diff.input-changed"), name, under=under or now))
        yield Topic(speaker.say("diff.inputs", number=number), lines)


def _input_lines(
    presenter: Presenter[Any], folder: Folder, path: str, speaker: Speaker
) -> list[str]:
    try:
        if (logged := logged_dice(folder, path)) is not None:
            return [change_text(speaker, *value) for value in logged]
        return [
            whole(line) for _, line in nested(presenter.inputs(reopened(folder), path, speaker))
        ]
    except CampaignError:
        return [speaker.say("diff.unreadable")]
