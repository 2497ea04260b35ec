"""One post, read: every row ends in exactly one finding."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from turnkeeper.core.names import fold
from turnkeeper.inbox.markup import Role
from turnkeeper.inbox.scanner import Lexicon
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.amounts import NOTHING
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.storage.snippets import file_key, order_key
from turnkeeper.mandate.words.afterthoughts import (
    completes,
    corrects,
    is_about_the_post,
    is_curt,
    is_sequel,
    qualifies,
    retracts,
)
from turnkeeper.mandate.words.bits import FIGURES, SUBJECTS, Bit, Bundle, Sentence
from turnkeeper.mandate.words.custom import OPENER
from turnkeeper.mandate.words.frames import Gatherer, share_missions
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.leftovers import unexplained
from turnkeeper.mandate.words.rows import Fate, Finding, PostRow
from turnkeeper.mandate.words.sentences import sentences
from turnkeeper.mandate.words.sequels import is_akin
from turnkeeper.mandate.words.snippets import KEYED, snippet_at
from turnkeeper.mandate.words.stances import Stance, stance
from turnkeeper.mandate.words.withdrawals import Tag, called, matching, slot
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear

MOST_WORDS = 150  # in a sentence


@dataclass
class Post:
    """`cues` say how it stands to earlier posts: `amend`, `anew`, `pass`, `list` or `sequel`."""

    findings: list[Finding] = field(default_factory=list)
    cues: set[str] = field(default_factory=set)
    said: dict[int, list[Sentence]] = field(default_factory=dict)  # by a row's place


def read_rows(rows: Sequence[PostRow], realm: Realm, glossary: Glossary) -> Post:
    """`realm.edicts` holds the orders that stand already. A post that coins names is read twice,
    since it may use a name before or after the line that gives it."""
    standing, known = list(realm.edicts), _coined(realm)
    post = _Pass(rows, realm, glossary, known).read()
    read, doubts = realm.edicts, [doubt for finding in post.findings for doubt in finding.doubts]
    nearly = [one.options[0] for one in doubts if one.code == "ask.unexplained" and one.options]
    realm.edicts = [*read, *(edict for reading in nearly for edict in reading)]
    coined, realm.edicts = _coined(realm), read
    is_new = coined.items() - known.items() and len(post.findings) + len(read) > 2
    if is_new or (doubts and coined != known):
        realm.edicts = standing
        post = _Pass(rows, realm, glossary, known | coined).read()
    return post


def _coined(realm: Realm) -> dict[Tag, tuple[str, ...]]:
    cities = {("city", data[Verb.FOUND]): name_of(data) for data in realm.given(Verb.FOUND)}
    designs = {
        ("design", i): d.name for i, d in realm.designs.items() if i not in realm.empire.designs
    }
    pieces = {fold(name) for item in realm.rules.equipment.values() for name in item.name}
    return {
        tag: tuple(n for n in name if n and fold(n.partition(" + ")[0]) not in pieces)
        for tag, name in (cities | designs).items()
    }


class _Pass:
    def __init__(
        self,
        rows: Sequence[PostRow],
        realm: Realm,
        glossary: Glossary,
        coined: dict[Tag, tuple[str, ...]],
    ) -> None:
        self.rows, self.realm, self.glossary = rows, realm, glossary
        self.post, self.gatherer = Post(), Gatherer(realm)
        self.directory, self.is_first = Directory(realm.state), not realm.edicts
        self.at: dict[int, Finding] = {}  # by each row's place in the post
        self.places: list[int] = []  # by a sentence's `row`
        self.said = self.post.said
        self.excused: set[int] = set()  # rows that are talk for a reason
        self.last = max((place for place, row in enumerate(rows) if row.counts), default=0)
        self.outcomes: dict[OrderFrame, Finding] = {}
        self.coined = Lexicon(glossary.dictionary) if coined else None
        for (kind, id_), names in coined.items():
            assert self.coined is not None
            self.coined.add_names(kind, realm.empire.ref(id_), *names)
            self.coined.add_names("coined", "", *names, parts=False)

    def read(self) -> Post:
        place = 0
        while place < len(self.rows):
            place += self._take(place)
        frames = self.gatherer.frames
        share_missions(frames)
        # Designs come before the squads that use them, and squads before the miracles on them.
        for frame in sorted(frames, key=lambda f: (f.topic == Verb.CAST, not f.has("equipment"))):
            self._settle(frame)
        for frame in frames:
            self._record(frame)
        self.post.findings = list(dict.fromkeys(self.at[place] for place in sorted(self.at)))
        self._suspect_lists()
        self._suspect_afterthoughts()
        self._show_idle_headings()
        self._suspect_scraps()
        return self.post

    def _take(self, place: int) -> int:
        """Gives the number of rows taken."""
        row = self.rows[place]
        if not row.text.strip():
            self.gatherer.pause()
            return 1
        finding = self.at[place] = Finding([place], [row])
        if row.role is Role.DOUBTFUL and not row.talk:
            finding.doubts.append(Unclear("ask.doubtful"))
        elif not row.counts:
            finding.otherwise = Fate.TALK if row.talk else Fate.FOREIGN
            self.excused.add(place)
            if row.role is Role.STRUCK:
                self.gatherer.recall(self.glossary.bits(row.body[:300])[1])
        elif snippet := snippet_at(self.rows, place, self.realm, self.directory):
            for other in range(place + 1, place + snippet.size):
                if self.rows[other].text.strip():
                    finding.places.append(other)
                    finding.rows.append(self.rows[other])
                    self.at[other] = finding
            self._take_yaml(finding, snippet.edicts)
            finding.problems += snippet.problems
            self.places += [place, place]  # no words continue an order across it
            return snippet.size
        else:
            self._take_words(place, row, finding)
        return 1

    def _take_yaml(self, finding: Finding, edicts: list[Edict]) -> None:
        finding.otherwise = Fate.TALK if [d.key for d in edicts] == ["note"] else Fate.HEADING
        finding.edicts = [d for d in edicts if d.key not in ("empire", "turn", "note")]
        self.excused.update(finding.places)
        self.realm.edicts += finding.edicts
        self.post.cues.add("yaml")
        keyed = KEYED.match(finding.rows[0].body)
        if keyed and file_key(keyed["key"]) == "orders":
            self.post.cues |= {"list", "pass"}
        for key, value in edicts:
            if key == "empire" and value != self.realm.empire.id:
                finding.doubts.append(
                    Unclear("order.other-empire", text=value, empire=self.realm.empire.id)
                )
            if key == "turn" and value != self.realm.state.turn:
                finding.doubts.append(
                    Unclear("order.other-turn", given=value, open=self.realm.state.turn)
                )

    def _take_words(self, place: int, row: PostRow, finding: Finding) -> None:
        number, body = len(self.places), row.body
        self.places.append(place)
        if custom := OPENER.fullmatch(body):
            bit = Bit(custom["text"], *custom.span("text"), {"custom": [""]})
            self.gatherer.add(Sentence([bit], number, body), is_line=False)
            return
        if (keyed := KEYED.fullmatch(body)) and file_key(keyed["key"]) == "orders":
            self.post.cues.add("list")
        text, bits = self.glossary.bits(body, self.coined)
        found = self.said[place] = list(sentences(bits, number, text, bool(row.marker)))
        line = Bundle(bits)
        finding.cues |= {"more"} if line.hints("more") else set()
        finding.cues |= {"corrects"} if corrects(line) else set()
        if number < 2 and line.hints("sequel"):
            self.post.cues.add("amend")
        if not number and is_sequel(line):
            self.post.cues.add("sequel")
        for sentence in found:
            if len(sentence.bits) <= MOST_WORDS:
                is_line = len(found) == 1 or (sentence is found[-1] and text.endswith(":"))
                self.gatherer.add(sentence, is_line, place == self.last)
            elif sentence.has(*FIGURES, *SUBJECTS):
                finding.doubts.append(Unclear("ask.long-sentence", most=MOST_WORDS))
            for kind in ("amend", "anew", "pass"):
                if (
                    sentence.has(kind)
                    and (kind != "amend" or number < 2)
                    and not sentence.has("negation")
                ):
                    self.post.cues |= {kind} if is_about_the_post(sentence, kind) else set()
        finding.otherwise = Fate.HEADING

    def _settle(self, frame: OrderFrame) -> None:
        realm, outcome = self.realm, Finding([], [])
        self.outcomes[frame] = outcome
        said = self.said.get(self.places[frame.head.sentence.row], ())
        before, frame.line = frame.previous, Bundle(b for one in said[:9] for b in one.bits)
        is_same = before is not None and before.head.sentence is frame.head.sentence
        realm.running = before.running if before and is_same else NOTHING
        old = self._old(frame)
        doubt = None
        try:
            frame.edicts = frame.wording.read(frame, realm) if frame.wording else []
        except Unclear as unclear:
            doubt = unclear
        frame.running = realm.running.plus(frame.price)
        self._excuse_a_change(frame)
        found = stance(frame, realm, self.glossary.dictionary)
        left = unexplained(frame, realm, self.glossary.dictionary)
        read, frame.edicts = frame.edicts, []
        if (
            found not in (Stance.PROSE, Stance.MEANT)
            or frame.has("ledger")
            or any(c.aside for c in frame.clauses)
        ):
            self.excused.update(self.places[row] for row in frame.rows)
        if found in (Stance.DENIED, Stance.CANCELLED):
            self._withdraw(frame, outcome, found is Stance.CANCELLED)
        elif found in (Stance.TALK, Stance.PROSE):
            if not self.is_first and _may_undo(frame) and matching(frame.head.bits, realm):
                outcome.doubts.append(Unclear("ask.changes"))
            elif _goes_on(frame):
                outcome.doubts.append(Unclear("ask.unsure"))
            return
        elif found is not Stance.MEANT:
            words = [bit.text for bit in frame.head.unknown] if found is Stance.NO_VERB else []
            code, options = f"ask.{found}", doubt.options if doubt else [read] * bool(read)
            outcome.doubts.append(Unclear("ask.unknown" if words else code, options, words=words))
        elif doubt or frame.wording is None:
            outcome.doubts.append(doubt or Unclear("ask.unread"))
        elif left:
            outcome.doubts.append(
                Unclear("ask.unexplained", [read], words=[bit.text for bit in left])
            )
        elif self._replaces_nothing(frame, old, read):
            outcome.doubts.append(Unclear("ask.instead", [read]))
        else:
            outcome.withdrawn, outcome.edicts = old if frame.old.bits else [], read
            frame.edicts = read
            kept = realm.edicts
            for withdrawn in outcome.withdrawn:
                kept = [edict for edict in kept if edict is not withdrawn]
            realm.edicts = kept + read
        if outcome.doubts and frame.wording:
            subjects = called(bit for bit in frame.head.bits if bit.is_a(*SUBJECTS))
            outcome.about = subjects[0] if subjects else {(frame.topic, "")}
            outcome.about = {("event", "")} if frame.topic == "choice" else outcome.about

    def _old(self, frame: OrderFrame) -> list[Edict]:
        """What «вместо» names. The new order stands where that did, unless it says otherwise."""
        old = matching(frame.old.bits, self.realm)
        if len(old) == 1:
            data = old[0].order
            if "at" in data and not frame.old.has("hex"):
                frame.head.old.append(Bit(data["at"], 0, 0, {"hex": [data["at"]]}))
            if "city" in data:
                home = Bit(data["city"], 0, 0, {"city": [self.realm.empire.ref(data["city"])]})
                frame.heading = Bundle([*frame.heading.bits, home])
        return old

    def _replaces_nothing(self, frame: OrderFrame, old: list[Edict], read: list[Edict]) -> bool:
        if frame.old.bits:
            return len(old) > 1 or (not old and not self.is_first and frame.old.has("instead"))
        standing = self.realm.edicts
        is_wanting = (
            frame.has("instead")
            and not frame.has("substitution")
            and not (self.is_first and frame.topic == Verb.RESEARCH)
        )
        is_found = any(
            slot(old) == slot(new) or (is_akin(old, new) and not self.is_first)
            for old in (standing if is_wanting else ())
            for new in read
        )
        return is_wanting and bool(standing) and not is_found

    def _excuse_a_change(self, frame: OrderFrame) -> None:
        """«Передумал, …» is explained by a struck line beside it, by «вместо», or by a new set."""
        place = self.places[frame.head.sentence.row]
        near = self.rows[max(place - 1, 0) : place + 2]
        if frame.old.bits or any(row.role is Role.STRUCK for row in near) or not self.realm.edicts:
            for clause in frame.clauses:
                if not clause.has(*SUBJECTS) and (
                    clause in frame.head.earlier or frame.wording is None
                ):
                    clause.take("cancel")

    def _withdraw(self, frame: OrderFrame, outcome: Finding, is_explicit: bool) -> None:
        found = matching(frame.head.bits, self.realm)
        is_followed = any(
            c.has("hex", "amount", "verb") for c in frame.clauses if c in frame.head.later
        )
        if len(found) == 1 and not is_followed and (is_explicit or not self.is_first):
            outcome.withdrawn = found
            self.realm.edicts = [d for d in self.realm.edicts if d is not found[0]]
        elif found or (is_explicit and (self.realm.edicts or frame.wording)):
            outcome.doubts.append(Unclear("ask.cancel"))

    def _record(self, frame: OrderFrame) -> None:
        """Rows that share an order share a finding."""
        finding, *others = dict.fromkeys(self.at[self.places[row]] for row in frame.rows)
        for other in (*others, self.outcomes[frame]):
            finding.places += other.places
            finding.edicts += other.edicts
            finding.doubts += other.doubts
            finding.withdrawn += other.withdrawn
            finding.about |= other.about
            finding.cues |= other.cues
            self.at |= dict.fromkeys(other.places, finding)
        finding.places.sort()
        finding.rows = [self.rows[place] for place in finding.places]
        is_heading = frame.head.sentence.text.endswith(":") or frame.bits == frame.heading.bits
        finding.otherwise = Fate.HEADING if is_heading else Fate.TALK

    def _suspect_lists(self) -> None:
        """An item in a list of orders, or a line shaped like YAML, is never just talk."""
        findings = self.post.findings
        styles = {_style(f.rows[0]) for f in findings if f.fate in (Fate.UNDERSTOOD, Fate.QUESTION)}
        is_listed = False
        for finding in findings:
            row = finding.rows[0]
            keyed = KEYED.fullmatch(row.body)
            key = keyed["key"] if keyed else ""
            is_listed = is_listed or file_key(key) == "orders"
            is_key = bool(keyed and keyed["value"]) and key.islower() and file_key(key) != "orders"
            is_key = is_key and bool(
                is_listed or "yaml" in self.post.cues or file_key(key) or order_key(key)
            )
            is_item = (
                bool(row.marker)
                and (is_listed or _style(row) in styles)
                and finding.fate is Fate.TALK
            )
            is_idle = (
                finding.fate in (Fate.TALK, Fate.HEADING) and finding.places[0] not in self.excused
            )
            if is_idle and (is_key or is_item):
                finding.doubts.append(Unclear("ask.unread"))

    def _suspect_afterthoughts(self) -> None:
        ordering = {place for place, finding in self.at.items() if finding.edicts}
        for place, said in self.said.items():
            finding = self.at[place]
            if finding.fate in (Fate.TALK, Fate.HEADING) and (
                (self.realm.edicts and retracts(said))
                or qualifies(said, place - 1 in ordering, place + 1 in ordering)
            ):
                finding.doubts.append(Unclear("ask.changes"))

    def _suspect_scraps(self) -> None:
        for place, said in self.said.items():
            finding, above = self.at[place], self.at.get(place - 1)
            if finding.fate is Fate.TALK and above and above.edicts and completes(said):
                finding.doubts.append(Unclear("ask.changes"))
            elif finding.fate is Fate.TALK and is_curt(said, self.realm):
                finding.doubts.append(Unclear("ask.unread"))

    def _show_idle_headings(self) -> None:
        """A receipt does not list headings, so one with no order under it is talk."""
        for finding in reversed(self.post.findings):
            if finding.fate in (Fate.UNDERSTOOD, Fate.QUESTION) or "list" in self.post.cues:
                return
            if finding.fate is Fate.HEADING and finding.places[0] in self.said:
                finding.otherwise = Fate.TALK


def _may_undo(frame: OrderFrame) -> bool:
    """Of talk that names an order which stands: «храм не нужен», «храм потом»."""
    sentence = frame.head.sentence
    is_curt = len(sentence.unknown) < 3 and not (sentence.asks or sentence.has("you", "earlier"))
    return frame.head.has("later") or (is_curt and frame.head.has(*SUBJECTS))


def _goes_on(frame: OrderFrame) -> bool:
    """Talk must not carry off a later sentence that looks like an order."""
    later = (c for c in frame.clauses if c.sentence is not frame.head.sentence and not c.aside)
    return any(c.has(*SUBJECTS, "hex", "mission") and not c.unknown for c in later)


def _style(row: PostRow) -> str:
    return re.sub(r"\w+", "1", row.marker.strip())
