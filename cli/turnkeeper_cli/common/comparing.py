"""`diff`: what changed between two revisions, in the game's terms."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.differences import Difference, between, digest
from turnkeeper.store.history.records import resolved_numbers
from turnkeeper.store.layout import CAMPAIGN
from turnkeeper_cli.common.game import Game, Topic
from turnkeeper_cli.common.opening import change_text
from turnkeeper_cli.common.outputs import present
from turnkeeper_cli.common.session import Session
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


def show_diff(
    run: Session, old: str, new: str | None, format_: Format, out: Path | None, as_json: bool
) -> None:
    game, repository = run.game, Repository.around(run.root)
    if new is None and ".." in old:
        old, new = (end or "HEAD" for end in old.replace("...", "..").split("..", 1))
    first, second = repository.at(old), repository.at(new) if new else None
    before = Folder(first, game.layout)
    after = Folder(second, game.layout) if second else run.folder
    touched = repository.changed_paths(first.commit, second.commit if second else None)
    values, topics, speaker = _state_topics(game, before, after, run.speaker)
    topics = [_resolutions(before, after, touched, speaker), *topics]
    topics += _input_topics(game, before, after, touched, speaker)
    topics = [topic for topic in topics if topic.lines]
    if as_json:
        listed = [
            {"title": topic.title, "lines": [whole(line) for _, line in nested(topic.lines)]}
            for topic in topics
        ]
        run.json({"ok": True, "topics": listed, "values": [value.as_json() for value in values]})
    elif format_ is Format.markdown:
        present(run, fitted(topics, speaker), format_, out)
    else:
        present(run, _blocks(topics, speaker, fold=False), format_, out)


def fitted(topics: Sequence[Topic], speaker: Speaker) -> list[Block]:
    """For a pull request comment: folded when long, and cut when even that is too much."""
    most = max((len(topic.lines) for topic in topics), default=0)
    fold = sum(1 for topic in topics for _ in nested(topic.lines)) > _OPEN_LINES
    blocks, kept = _blocks(topics, speaker, fold), len(topics)
    while len(render(blocks, Format.markdown).encode()) > COMMENT_BYTES:
        most, kept = (most * 2 // 3, kept) if most else (0, kept * 2 // 3)
        shorter = [Topic(topic.title, topic.lines[:most]) for topic in topics[:kept]]
        left_out = sum(len(t.lines) for t in topics) - sum(len(t.lines) for t in shorter)
        blocks = [
            *_blocks(shorter, speaker, True),
            Paragraph(speaker.say("diff.cut", count=left_out)),
        ]
    return blocks


def _blocks(topics: Sequence[Topic], speaker: Speaker, fold: bool) -> list[Block]:
    blocks: list[Block] = [Heading(speaker.say("diff.title"))]
    for place, (title, lines) in enumerate(topics):
        if fold and (place or len(lines) > _OPEN_LINES):
            blocks.append(Fold(f"{title} ({len(lines)})", [Bullets(lines)]))
        else:
            blocks += section(title, lines, 3)
    return blocks if topics else [Paragraph(speaker.say("diff.nothing"))]


def _state_topics(
    game: Game[Any], before: Folder, after: Folder, speaker: Speaker
) -> tuple[list[Difference], list[Topic], Speaker]:
    say = speaker.say
    if not (before.find(CAMPAIGN) and after.find(CAMPAIGN)):
        key = "diff.created" if after.find(CAMPAIGN) else "diff.absent"
        return [], [Topic(say("diff.files"), [say(key)])], speaker
    values = between(game.layout, before.state_files(), after.state_files())
    topics: list[Topic] = []
    try:
        # Fresh folders: their problems are `check`'s to tell.
        old, new = (game.state(Folder(side.files, game.layout)) for side in (before, after))
        speaker = speaker.knowing(game.names(old)).knowing(game.names(new))
        topics = [topic for topic in game.changes(old, new, speaker) if topic.lines]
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
    return values, [*topics, Topic(say("diff.files"), [*unread, *lines])], speaker


def _resolutions(before: Folder, after: Folder, touched: Sequence[str], speaker: Speaker) -> Topic:
    was, now, lines = resolved_numbers(before), resolved_numbers(after), []
    for number in sorted({*was, *now}):
        path = f"{before.layout.directory(number)}/record.json"
        if number not in was:
            lines.append(Line(speaker.say("diff.resolved", number=number)))
        elif number not in now:
            lines.append(Line(speaker.say("diff.undone", number=number), tone="warn"))
        elif path in touched and before.json(path) != after.json(path):
            lines.append(Line(speaker.say("diff.redone", number=number), tone="warn"))
    return Topic(speaker.say("diff.resolutions"), lines)


def _input_topics(
    game: Game[Any], before: Folder, after: Folder, touched: Sequence[str], speaker: Speaker
) -> Iterator[Topic]:
    numbers = {number for path in touched if (number := game.layout.number_of(path)) is not None}
    for number in sorted(numbers):
        old, new, lines = before.input_files(number), after.input_files(number), []
        for path in sorted({*old, *new}):
            name = path.removeprefix(game.layout.directory(number) + "/")
            if path not in new:
                lines.append(Line(speaker.say("diff.input-removed"), name, "warn"))
            elif path not in old:
                told = _told(game, after, path, speaker)
                lines.append(Line(speaker.say("diff.input-added"), name, under=told))
            elif digest(path, old[path]) != digest(path, new[path]):
                was, now = (_told(game, side, path, speaker) for side in (before, after))
                under = [speaker.say("diff.was", line=line) for line in was if line not in now]
                under += [speaker.say("diff.now", line=line) for line in now if line not in was]
                lines.append(Line(speaker.say("diff.input-changed"), name, under=under or now))
        yield Topic(speaker.say("diff.inputs", number=number), lines)


def _told(game: Game[Any], folder: Folder, path: str, speaker: Speaker) -> list[str]:
    folder = Folder(folder.files, game.layout)
    try:
        if path.endswith("/dice.yaml") and path.count("/") == 2:
            logged = between(game.layout, {}, {"dice.yaml": folder.files.read(path) or b""})
            return [change_text(speaker, *value) for value in logged]
        return [whole(line) for _, line in nested(game.inputs(folder, path, speaker))]
    except CampaignError:
        return [speaker.say("diff.unreadable")]
