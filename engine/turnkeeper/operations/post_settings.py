"""Where a campaign is posted. It is no part of the state, so changing it is no hand edit."""

from typing import NamedTuple

from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder

_FILE = "post.yaml"


class PostSettings(NamedTuple):
    """`site` is the address of the campaign's site, for the digest to give."""

    to: str | None = None
    limit: int | None = None
    site: str | None = None


def remembered(folder: Folder) -> PostSettings:
    document = folder.document(_FILE, "common/post", required=False)
    folder.problems.raise_errors()
    return PostSettings(**document.data) if document else PostSettings()


def chosen(folder: Folder, given: PostSettings) -> PostSettings:
    """Returns the given settings over the remembered. A limit is kept only with its place."""
    usual = remembered(folder)
    limit = usual.limit if given.to in (None, usual.to) else None
    return PostSettings(given.to or usual.to, given.limit or limit, given.site or usual.site)


def remember(folder: Folder, settings: PostSettings) -> Changes:
    changes = Changes(folder)
    changes.update(_FILE, remembered(folder)._asdict(), settings._asdict())
    return changes
