"""The files that a GM sends: a digest, the report in parts, and the game's own handouts."""

import re
from collections.abc import Mapping
from itertools import groupby

from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.operations.dice import commitment_of
from turnkeeper.operations.past import last_turn
from turnkeeper.operations.post_settings import PostSettings
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.presenter import speaker_for
from turnkeeper_cli.render.blocks import Block, Paragraph
from turnkeeper_cli.render.parts import parts
from turnkeeper_cli.render.places import PLACES, Place

DIGEST = 2000  # characters: what one reads on a phone without opening anything


def post_files(
    run: Session, settings: PostSettings, place: Place | None = None
) -> dict[str, str | bytes]:
    """Returns the files by name, in the order of sending. The first turn has no report yet."""
    presenter, folder = run.presenter, run.folder
    place = place or PLACES[str(settings.to)]
    place = place._replace(limit=settings.limit or place.limit)
    turn = last_turn(run.game, folder)
    speaker = speaker_for(presenter, turn, run.speaker) if turn else run.speaker
    speaker = speaker.knowing(presenter.names(run.game.state(folder)))
    footer: list[Block] = []
    if commitment := commitment_of(folder):
        footer.append(Paragraph(speaker.say("post.commitment", commitment=commitment)))
    if settings.site:
        footer.append(Paragraph(speaker.say("post.site", address=settings.site)))
    # A table's tags would crowd out the news, and a digest is also forwarded to other places.
    brief = place._replace(tables=False, in_bytes=place.in_bytes and place.limit < 2 * DIGEST)
    digests, handouts = presenter.posts(folder, turn, speaker)
    for digest in map(without_phones, digests):
        texts = parts(brief._replace(limit=min(place.limit, DIGEST)), [*digest, *footer])
        if len(texts) == 1:
            break
    files = _numbered("digest", texts)
    if turn:
        files |= _numbered("report", parts(place, presenter.report(turn, speaker)))
    for name, content in without_phones(handouts).items():
        if isinstance(content, bytes):
            files[name] = content
        else:
            files |= _numbered(name, parts(place, content))
    return files


def sending_lines(files: Mapping[str, object], speaker: Speaker) -> list[str]:
    """Lists the files to send, with the numbered parts of one text on one line."""
    lines = []
    for _, same in groupby(files, lambda name: re.sub(r"(\.\d+)?\.txt$", "", name)):
        first, *rest = same
        if rest:
            lines.append(speaker.say("post.parts", first=first, last=rest[-1], count=len(rest) + 1))
        else:
            lines.append(first)
    return lines


def _numbered(name: str, texts: list[str]) -> dict[str, str | bytes]:
    if len(texts) == 1:
        return {f"{name}.txt": texts[0]}
    return {f"{name}.{number:02}.txt": text for number, text in enumerate(texts, 1)}
