"""One empire's posts for a turn, made into one set of orders."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from turnkeeper.mandate.words.findings import Post, read_rows
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.letters import Letter
from turnkeeper.mandate.words.neighbours import Neighbours
from turnkeeper.mandate.words.rows import Fate, Finding
from turnkeeper.mandate.words.sequels import is_additional, relate
from turnkeeper.mandate.words.withdrawals import Tag, slot, tags
from turnkeeper.mandate.words.wording import Edict, Realm, Unclear

SHORT = 2  # a later post with no more orders than this adds to the earlier ones


class Sequel(NamedTuple):
    """What a later post did. `dropped` are the earlier orders that no longer stand."""

    letter: Letter
    replaces: bool
    dropped: list[Edict]


@dataclass
class Dossier:
    """`standing` pairs each entry with the finding that gave it.

    `cautions` name the messages, to the player and the GM, about orders that may have been lost.
    """

    realm: Realm
    findings: list[tuple[Letter, Finding]] = field(default_factory=list)
    standing: list[tuple[Edict, Finding]] = field(default_factory=list)
    revisions: list[Sequel] = field(default_factory=list)
    ordering: list[Letter] = field(default_factory=list)  # the posts that are more than talk
    cautions: list[str] = field(default_factory=list)

    @property
    def is_given(self) -> bool:
        """It may be with no order, by a player who passes."""
        return bool(self.ordering)

    @property
    def edicts(self) -> list[Edict]:
        return [edict for edict, _ in self.standing]

    def data(self) -> dict[str, Any]:
        """The orders file."""
        data: dict[str, Any] = {}
        for key, value in self.edicts:
            if key == "orders":
                continue
            if isinstance(value, dict) and isinstance(data.get(key), dict):
                value = data[key] | value
            data[key] = [*data.get(key, ()), *value] if key == "purity" else value
        return data | {"orders": [value for key, value in self.edicts if key == "orders"]}


def gather(letters: Sequence[Letter], realm: Realm, glossary: Glossary) -> Dossier:
    dossier, neighbours = Dossier(realm), Neighbours(realm, glossary)
    for letter in letters:
        earlier = dossier.edicts
        realm.edicts = list(earlier)
        post = read_rows(letter.rows, realm, glossary)
        is_later = dossier.is_given
        replaces = is_later and _is_a_full_set(post, letter, dossier)
        asked = [finding.about for _, finding in dossier.findings if finding.doubts]
        if replaces:
            realm.edicts, dossier.standing = [], []
            dossier.findings = [pair for pair in dossier.findings if pair[1].fate is Fate.TALK]
            post = read_rows(letter.rows, realm, glossary)
        else:
            relate(post.findings, earlier, adds="amend" in post.cues and not _corrects(post))
            for finding in post.findings:
                if any(doubt.code == "ask.on-top" for doubt in finding.doubts):
                    finding.about = {t for d in finding.edicts for t in tags(d, realm) if t[1]}
        _check_headings(post, letter, realm)
        neighbours.meet(letter, post)
        _enter(dossier, post, letter)
        if _orders_something(post):
            dropped = missing(earlier, dossier.edicts)
            if replaces:
                dossier.cautions = ["swept"] * _sweeps(post, earlier, asked, dossier)
            elif not is_later:
                dossier.cautions = ["lone"] * ("sequel" in post.cues and "anew" not in post.cues)
            dossier.revisions += [Sequel(letter, replaces, dropped)] if is_later else []
            dossier.ordering.append(letter)
    realm.edicts = dossier.edicts
    return dossier


def missing(earlier: Sequence[Edict], now: Sequence[Edict]) -> list[Edict]:
    """Of three like squads, two are missing where only one is left."""
    left, found = list(now), []
    for old in earlier:
        if same := next((new for new in left if _is_same(old, new)), None):
            left.remove(same)
        else:
            found.append(old)
    return found


def singly(edicts: list[Edict]) -> list[Edict]:
    """A file has all its designs in one entry, and words give one to a line."""
    designs = [item for key, value in edicts if key == "designs" for item in value.items()]
    others = [edict for edict in edicts if edict.key != "designs"]
    return [*(Edict("designs", {id_: design}) for id_, design in designs), *others]


def _sweeps(post: Post, earlier: Sequence[Edict], asked: list[set[Tag]], dossier: Dossier) -> bool:
    """A post that was taken for a full set lacks most of the last, so it may be meant to add."""
    now = dossier.edicts
    if "anew" in post.cues and len(now) > 1:
        return False
    named = {tag for edict in now for tag in tags(edict, dossier.realm)}
    lost = len(missing(earlier, now)) + sum(bool(about) and not about & named for about in asked)
    return 2 * lost > len(earlier) + len(asked)


def _orders_something(post: Post) -> bool:
    """An empty list counts, as a template comes back from a player who passes."""
    fates = {finding.fate for finding in post.findings}
    is_blank = "list" in post.cues and Fate.TALK not in fates
    return bool(fates & {Fate.UNDERSTOOD, Fate.QUESTION}) or is_blank or "pass" in post.cues


def _corrects(post: Post) -> bool:
    return any("corrects" in finding.cues for finding in post.findings)


def _is_same(one: Edict, other: Edict) -> bool:
    """Two squads that differ only in their ids are."""
    if "recruit" in one.order and "recruit" in other.order:
        return {**one.order, "recruit": ""} == {**other.order, "recruit": ""}
    return one == other


def _is_a_full_set(post: Post, letter: Letter, dossier: Dossier) -> bool:
    earlier = dossier.edicts
    given = [d for f in post.findings for d in f.edicts if d.key != "designs"]
    if any(finding.withdrawn for finding in post.findings) or not (given or "pass" in post.cues):
        return False
    if "anew" in post.cues or not given:
        return bool(earlier) or not given
    kinds = [d for n, d in enumerate(earlier) if not any(_is_same(d, o) for o in earlier[:n])]
    repeated = sum(any(_is_same(old, new) for new in given) for old in kinds)
    if "amend" in post.cues:
        return repeated > 1 and 2 * repeated > len(kinds)
    if repeated == len(kinds) > 0 and len(earlier) > 1:
        return True
    if "list" in post.cues or (letter.turn and len(given) > 1) or repeated > 1:
        return True
    return _news(post, dossier) > SHORT and 2 * len(given) >= len(earlier) > 0


def _news(post: Post, dossier: Dossier) -> int:
    """How many orders answer no question. «3 отряда в патруль» is one."""
    asked = {tag for _, finding in dossier.findings if finding.doubts for tag in finding.about}
    found = list[Edict]()
    for edict in (d for f in post.findings for d in f.edicts if d.key != "designs"):
        if not (asked & tags(edict, dossier.realm) or any(_is_same(edict, d) for d in found)):
            found.append(edict)
    return len(found)


def _check_headings(post: Post, letter: Letter, realm: Realm) -> None:
    """A post in another's name, or for another turn, is a question."""
    own, turn = realm.empire.id, realm.state.turn
    last = max((f.places[-1] for f in post.findings if f.edicts or f.doubts), default=-1)
    for finding in post.findings if _orders_something(post) else ():
        place = finding.places[0]
        if letter.empires.get(place, own) != own:
            finding.doubts = [Unclear("ask.other-empire", other=letter.empires[place], empire=own)]
        elif place <= last and place in letter.bylines and finding.rows[0].counts:
            finding.doubts = [Unclear("ask.other-author", name=letter.bylines[place], empire=own)]
        elif letter.turn not in (0, turn) and place == letter.turn_place:
            finding.doubts = [Unclear("order.other-turn", given=letter.turn, open=turn)]


def _enter(dossier: Dossier, post: Post, letter: Letter) -> None:
    earlier = {id(edict) for edict in dossier.edicts}
    for finding in post.findings:
        _refuse_a_second_choice(dossier, finding, earlier)
        if finding.fate is Fate.UNDERSTOOD:
            is_extra = is_additional(finding)
            slots = {slot(d) for d in finding.edicts if not (is_extra and "cast" in d.order)}
            gone = [
                number
                for number, (old, _) in enumerate(dossier.standing)
                if any(old is other for other in finding.withdrawn)
                or (id(old) in earlier and slot(old) in slots)
            ]
            kept = [pair for number, pair in enumerate(dossier.standing) if number not in gone]
            said = [edict for edict, _ in kept if not {"pay", "cast", "give"} & set(edict.order)]
            at = gone[0] if gone else len(kept)  # orders are paid as listed, so it keeps its place
            kept[at:at] = [(edict, finding) for edict in finding.edicts if edict not in said]
            dossier.standing = kept
            _settle_a_question(dossier, letter, finding)
        dossier.findings.append((letter, finding))


def _refuse_a_second_choice(dossier: Dossier, finding: Finding, earlier: set[int]) -> None:
    made = [d for d in dossier.edicts if id(d) not in earlier and d not in finding.withdrawn]
    for edict in finding.edicts:
        if edict.key not in ("orders", "access", "purity"):
            rivals = [d for d in made if slot(d) == slot(edict) and d != edict]
            finding.doubts += [Unclear("ask.twice")] if rivals else []
            made.append(edict)


def _settle_a_question(dossier: Dossier, letter: Letter, answer: Finding) -> None:
    """A player answers by posting the order again. The line's other orders then stand."""
    given = {tag for edict in answer.edicts for tag in tags(edict, dossier.realm)}
    undone = {tag for edict in answer.withdrawn for tag in tags(edict, dossier.realm)}
    for asked, finding in dossier.findings:
        codes = [doubt.code for doubt in finding.doubts]
        named = given | undone if codes == ["ask.changes"] else given
        if is_additional(answer) and codes != ["ask.again"]:  # one more, so the first is still open
            continue
        if asked is not letter and len(finding.doubts) == 1 and finding.about & named:
            finding.doubts, finding.otherwise = [], Fate.HEADING
            if codes == ["ask.on-top"]:
                finding.edicts = [d for d in finding.edicts if not tags(d, dossier.realm) & given]
            kept = [pair for pair in dossier.standing if pair[0] not in finding.withdrawn]
            dossier.standing = [*kept, *((edict, finding) for edict in finding.edicts)]
            return
