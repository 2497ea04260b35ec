"""In a chat one thought comes in several messages, so a post of talk may bear on the next one's
orders, or the last one's: «объявляю войну», and then «хотя нет»."""

from datetime import timedelta

from turnkeeper.mandate.words.afterthoughts import completes, qualifies, sets_terms
from turnkeeper.mandate.words.bylines import relayed_for
from turnkeeper.mandate.words.findings import Post
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.letters import Letter
from turnkeeper.mandate.words.rows import Fate, Finding
from turnkeeper.mandate.words.withdrawals import tags
from turnkeeper.mandate.words.wording import Realm, Unclear

BREATH = timedelta(minutes=10)
_IDLE = (Fate.TALK, Fate.HEADING)


class Neighbours:
    """Give it one empire's posts in turn. It adds doubts to their findings."""

    def __init__(self, realm: Realm, glossary: Glossary) -> None:
        self.realm, self.glossary = realm, glossary
        self.last: tuple[Letter, Post] | None = None
        self.asked: list[tuple[Finding, Post]] = []

    def meet(self, letter: Letter, post: Post) -> None:
        # Only now, or the orders in doubt would themselves pass for the answer.
        for finding, about in self.asked:
            given = (edict for other in about.findings for edict in other.edicts)
            finding.about = {tag for edict in given for tag in tags(edict, self.realm) if tag[1]}
        self.asked = []
        self._suspect_relays(post.findings)
        if self.last and _is_close(self.last[0], letter):
            before = self.last[1]
            if _orders(post) and not _orders(before) and before.findings:
                self._suspect_relays([before.findings[-1], *post.findings])
                said = before.said.get(before.findings[-1].places[0], [])
                if sets_terms(said):
                    self._ask(before.findings[-1], post)
            if _orders(before) and not _orders(post) and post.findings:
                said = post.said.get(post.findings[0].places[0], [])
                if qualifies(said, follows=True, leads=False) or completes(said):
                    self._ask(post.findings[0], before)
        self.last = letter, post

    def _ask(self, finding: Finding, about: Post) -> None:
        """Giving one of those orders again, or taking it back, answers."""
        if finding.fate in _IDLE:
            finding.doubts.append(Unclear("ask.changes"))
            self.asked.append((finding, about))

    def _suspect_relays(self, findings: list[Finding]) -> None:
        """Orders after «за Орду:» may be another's."""
        own = self.realm.empire.id
        last = max((n for n, finding in enumerate(findings) if finding.edicts), default=0)
        for finding in findings[:last]:
            row = finding.rows[0]
            is_idle = finding.fate in _IDLE and row.counts
            if is_idle and (name := relayed_for(row.body, own, self.glossary)):
                finding.doubts = [Unclear("ask.other-author", name=name, empire=own)]


def _orders(post: Post) -> bool:
    return any(finding.edicts for finding in post.findings)


def _is_close(one: Letter, other: Letter) -> bool:
    if one.sent is None or other.sent is None:
        return True
    return abs(other.sent.replace(tzinfo=None) - one.sent.replace(tzinfo=None)) <= BREATH
