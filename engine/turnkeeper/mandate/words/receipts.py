"""What an empire's posts came to, tried against the rules. It is pure, so a page can run it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Problem
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.resolution import rehearse
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, read_amount
from turnkeeper.mandate.words.dossiers import Dossier, gather
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.letters import Letter
from turnkeeper.mandate.words.printer import examples, printed, speaker_for
from turnkeeper.mandate.words.rows import Fate, Finding
from turnkeeper.mandate.words.wording import Edict, Realm


class Understood(NamedTuple):
    """One entry as a plain line, and what it takes from the pool."""

    line: str
    cost: Amount


class Holdup(NamedTuple):
    """Rows that cannot be filed as they are. Each of the `options` can take their place.

    Where the reader has no reading to offer, `example` shows how an order is written.
    """

    letter: Letter
    finding: Finding
    problems: list[Problem]
    options: list[str]
    example: str = ""


class Receipt(NamedTuple):
    """`data` is the orders file. `earlier` counts the posts for past turns that were left out.

    `displaced` are the lines of orders that were filed before, and that this set lacks.
    """

    dossier: Dossier
    letters: Sequence[Letter]
    data: dict[str, Any]
    understood: list[Understood]
    left: Amount
    queries: list[Holdup]
    warnings: list[Problem]
    speaker: Speaker
    earlier: int = 0
    displaced: Sequence[str] = ()

    @property
    def empire(self) -> str:
        return self.dossier.realm.empire.id

    @property
    def late(self) -> list[Letter]:
        due = self.dossier.realm.outlook.turn.start.gm.deadline
        return [
            letter
            for letter in self.dossier.ordering
            if due and letter.sent and letter.sent.replace(second=0, tzinfo=None) > due
        ]

    @property
    def talk(self) -> list[str]:
        return [finding.text for _, finding in self.dossier.findings if finding.fate is Fate.TALK]


def receipt_for(
    letters: Sequence[Letter], outlook: Outlook, glossary: Glossary, language: str
) -> Receipt:
    realm = Realm(outlook, language)
    dossier = gather(letters, realm, glossary)
    data, dawn = dossier.data(), outlook.turn.start
    orders = read_orders(Directory(realm.state), realm.empire.id, data, answers=dawn.gm.answers)
    turn = rehearse(dawn, orders)
    numbered = [pair for pair in dossier.standing if pair[0].key == "orders"]
    errors, faulty = defaultdict[Finding, list[Problem]](list), list[Edict]()
    for problem in (*orders.faults, *turn.refusals.problems.errors):
        for edict, finding in _blamed(problem, dossier, numbered):
            errors[finding].append(problem)
            faulty.append(edict)
    costs = defaultdict[int, Amount](lambda: NOTHING)
    for event in turn.refusals.journal.events:
        number = event.facts.get("order", {}).get("number", 0)
        points = event.facts.get("paid", "0")  # a miracle's is a number of J
        if number and (paid := read_amount(f"{points}J" if isinstance(points, int) else points)):
            costs[id(numbered[number - 1][0])] = costs[id(numbered[number - 1][0])].plus(paid[0])
    refused = set(map(id, faulty))
    sound = [edict for edict in dossier.edicts if id(edict) not in refused]
    lines = zip(printed(sound, realm), sound, strict=True)
    warnings = [
        _told(p, realm) for p in turn.refusals.problems.warnings if p.code != "order.unspent"
    ]
    waiting = (question for question in orders.questions if question.answer is None)
    return Receipt(
        dossier,
        letters,
        data,
        [Understood(line, costs[id(edict)]) for line, edict in lines],
        turn.sides[realm.empire.id].purse.pool,
        [
            _query(letter, finding, errors.get(finding, []), realm)
            for letter, finding in dossier.findings
            if finding.fate is Fate.QUESTION or finding in errors
        ],
        [
            *(Problem("warning", f"receipt.{caution}") for caution in dossier.cautions),
            *(Problem("warning", "receipt.waits", facts={"text": q.text}) for q in waiting),
            *warnings,
        ],
        speaker_for(realm),
    )


def _told(warning: Problem, realm: Realm) -> Problem:
    """As a player needs it, before the turn and with no file in hand."""
    if warning.code == "order.no-ballot" and realm.event and any(realm.event.fallback):
        return replace(warning, code="receipt.default", facts={"name": realm.event.fallback})
    is_reworded = warning.code in ("order.no-ballot", "order.stormed")
    return (
        replace(warning, code=warning.code.replace("order", "receipt")) if is_reworded else warning
    )


def _blamed(
    problem: Problem, dossier: Dossier, numbered: list[tuple[Edict, Finding]]
) -> list[tuple[Edict, Finding]]:
    match problem.where.path:
        case ("orders", int(number), *_):
            return [numbered[number]]
        case (str(key), *rest):
            found = [pair for pair in dossier.standing if pair[0].key == key]
            exact = [
                p for p in found if rest and isinstance(p[0].value, dict) and rest[0] in p[0].value
            ]
            return (exact or found)[-1:] or dossier.standing[-1:]
    return dossier.standing[-1:]


def _query(letter: Letter, finding: Finding, errors: list[Problem], realm: Realm) -> Holdup:
    doubts = [Problem("error", doubt.code, facts=doubt.facts) for doubt in finding.doubts]
    for doubt in (doubt for doubt in finding.doubts if "ids" in doubt.facts):
        speaker, kind = speaker_for(realm), doubt.facts["kind"]
        kind = kind if kind in speaker.names else "item"
        doubt.facts["names"] = [speaker.name(kind, id_) for id_ in doubt.facts["ids"]]
    readings = finding.doubts[0].options if len(finding.doubts) == 1 else []
    keys = {edict.key for reading in readings for edict in reading} - {"orders", "designs"}
    rest = [edict for edict in finding.edicts if edict.key not in keys]
    options = ["; ".join(printed([*rest, *reading], realm)) for reading in readings if reading]
    if [doubt.code for doubt in finding.doubts] == ["ask.again"]:
        line, say = "; ".join(printed(finding.edicts, realm)), speaker_for(realm).say
        is_plain = len(finding.edicts) == finding.doubts[0].facts["count"] == 1
        options = [say("line.also", line=line), *[say("line.rather", line=line)] * is_plain]
    is_heading = any(doubt.code in _OF_HEADINGS for doubt in finding.doubts)
    known = [] if options or is_heading else examples(realm)
    verbs = {verb for edict in finding.edicts for verb in edict.order} | {
        k for k, _ in finding.about
    }
    verbs |= {verb for verb, kind in _SUBJECTS.items() if kind in verbs}
    fitting = [edict for edict in known if verbs & {*list(edict.order)[:1], edict.key}]
    example = printed((fitting or [d for d in known if "build" in d.order] or known)[:1], realm)
    return Holdup(letter, finding, [*doubts, *finding.problems, *errors], options, "".join(example))


_OF_HEADINGS = ("ask.other-author", "ask.other-empire", "order.other-turn")
_SUBJECTS = {"build": "building", "adopt": "doctrine", "research": "technology"}
_SUBJECTS |= {"recruit": "design", "cast": "miracle", "choice": "event", "vote": "event"}
