"""Whether an order in a short later post is one more, or a correction of an earlier one."""

from collections.abc import Sequence

from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.rows import Fate, Finding
from turnkeeper.mandate.words.withdrawals import slot
from turnkeeper.mandate.words.wording import Edict, Unclear

# Of these an empire may give several that differ only in their place or task.
_SUBJECT_KEYS: dict[str, str] = {
    Verb.BUILD: Verb.BUILD,
    Verb.CAST: Verb.CAST,
    Verb.ADOPT: Verb.ADOPT,
    Verb.RECRUIT: "design",
    Verb.FOUND: "name",
}


def relate(findings: Sequence[Finding], earlier: Sequence[Edict], adds: bool) -> None:
    """«Храм на G7», after one on F7, is a question unless its words or its post's tell."""
    withdrawn = [edict for finding in findings for edict in finding.withdrawn]
    taken = {slot(edict) for finding in findings for edict in finding.edicts}
    left = [old for old in earlier if old not in withdrawn and slot(old) not in taken]
    for finding in findings:
        if finding.fate is Fate.UNDERSTOOD and is_additional(finding):
            finding.doubts += _clashes(finding, [d for d in earlier if d not in withdrawn])
        new = [d for d in finding.edicts if d.order and slot(d) not in map(slot, earlier)]
        if finding.fate is not Fate.UNDERSTOOD or finding.withdrawn or not new:
            continue
        kin = [old for old in left if any(is_akin(old, one) for one in new)]
        if "more" in finding.cues:
            continue
        if "corrects" not in finding.cues:
            if kin and not adds:
                finding.doubts.append(Unclear("ask.again", count=len(kin)))
        elif len(kin) == len(new) == 1:
            finding.withdrawn = kin
        elif kin or any(_verb(old) == _verb(one) for old in left for one in new):
            finding.doubts.append(Unclear("ask.instead"))


def is_additional(finding: Finding) -> bool:
    return "more" in finding.cues and "corrects" not in finding.cues and not finding.withdrawn


def _clashes(finding: Finding, earlier: Sequence[Edict]) -> list[Unclear]:
    """«Ещё 2 БУ в P1» must not take the place of the first 5. A miracle can be cast twice."""
    is_taken = any(
        slot(old) == slot(new) and (old != new or not {"pay", Verb.GIVE}.isdisjoint(new.order))
        for new in finding.edicts
        if new.order and Verb.CAST not in new.order
        for old in earlier
    )
    return [Unclear("ask.on-top")] if is_taken else []


def is_akin(one: Edict, other: Edict) -> bool:
    key = _SUBJECT_KEYS.get(_verb(one), "")
    return bool(key) and _verb(one) == _verb(other) and one.order.get(key) == other.order.get(key)


def _verb(edict: Edict) -> str:
    return next((verb for verb in Verb if verb in edict.order), "")
