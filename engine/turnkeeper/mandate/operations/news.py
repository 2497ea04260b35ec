"""The GM's replies to players, as lines at the end of the turn's news."""

from turnkeeper.mandate.storage.gm import gm_path
from turnkeeper.operations.ledger.book import Ledger
from turnkeeper.store.changes import Changes


def put_replies(changes: Changes, ledger: Ledger, replies: list[str]) -> None:
    """In place of those that were put there before."""
    path = gm_path(ledger.turn)
    old = ledger.notes.get(path, [])
    if replies != old:
        document = changes.folder.document(path, "mandate/gm", required=False, report=False)
        data = document.data if document else {}
        before = {key: data.get(key) for key in ("news", *data.keys() & {"news_ru"})}
        after = {}
        for key, news in before.items():
            own = [line for line in (news or "").split("\n") if line not in old]
            after[key] = "\n".join([*own, *replies]).strip("\n") or None
        changes.update(path, before, after)
        ledger.notes[path] = replies
