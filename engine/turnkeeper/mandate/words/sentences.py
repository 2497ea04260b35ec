"""Cutting a line's bits into sentences and clauses."""

from collections.abc import Iterator

from turnkeeper.mandate.words.bits import FIGURES, SUBJECTS, Bit, Clause, Sentence, claimed, linked

_PURCHASES = ("building", "doctrine", "technology")


def sentences(bits: list[Bit], row: int, text: str, listed: bool) -> Iterator[Sentence]:
    run = list[Bit]()
    for bit in bits:
        run.append(bit)
        if bit.after is None or _ends(bit, bit.after):
            words = [bit for bit in run if not bit.is_a("stop")]
            asks = any(bit.text == "?" for bit in run)
            if words:
                yield Sentence(words, row, text, listed, asks)
            run = []


def _ends(bit: Bit, after: Bit) -> bool:
    if not bit.is_a("stop") or after.is_a("stop", "bracket", "comma"):
        return False
    abridged = bit.text == "." and bit.before is not None and bit.before.text in ("г", "ур", "шт")
    spoken = after.is_a("dash") and after.after is not None and after.after.text.islower()
    return not (abridged or spoken)  # «— Строим! — кричал он» is one sentence


def cut(sentence: Sentence) -> None:
    """Dashes, colons and brackets bind closer than commas do, and so cut nothing."""
    clauses, depth = [Clause([], "", sentence)], 0
    for bit in linked(sentence.bits):
        clause = clauses[-1]
        depth = max(depth + {"(": 1, ")": -1}.get(bit.text, 0), 0)
        joint = next((kind for kind in ("and", "but", "comma", "break") if bit.is_a(kind)), "")
        within = bit.before and bit.after and bit.before.is_a("amount") and bit.after.is_a("amount")
        if joint and (depth or (within and joint != "break" and not _leads_on(bit))):
            continue
        if joint and clause.bits:
            clauses.append(Clause([], joint, sentence))
        elif joint:
            clause.joint = joint if clause.joint != "but" else "but"
        elif clause.bits and not depth and _opens_a_clause(bit, clause):
            clauses.append(Clause([bit], "comma", sentence))
        else:
            clause.bits.append(bit)
    sentence.clauses = [clause for clause in clauses if clause.bits]
    _set_aside(sentence)
    _find_the_old(sentence)


def _leads_on(joint: Bit) -> bool:
    """In «храм 2J, 3F в Логистику» the second amount is the next order's."""
    after = joint.after and joint.after.after
    while after and after.is_a("amount"):
        after = after.after
    first = joint.before
    while first and first.is_a("amount", "and", "comma"):
        first = first.before
    return bool(after and after.is_a("into") and first and not first.is_a("verb", "filler"))


def _opens_a_clause(bit: Bit, clause: Clause) -> bool:
    """Where a comma belongs, and a phone left it out."""
    if bit.is_a("aside", "condition"):
        return True
    rest = clause.sentence.bits[clause.sentence.bits.index(bit) :]
    if not clause.has(*_PURCHASES) or clause.has("miracle", "mission", "instead"):
        return False
    if bit.is_a("verb") and clause.has("verb", "hex") and len(rest) > 1:
        return rest[1].is_a(*SUBJECTS, "code") and bit.ids("verb") != ["pay"]
    return bit.is_a("technology", "design", "miracle") and clause.bits[-1].is_a("hex")


def _set_aside(sentence: Sentence) -> None:
    """A reason runs on to the next clause that has a verb or an order's subject."""
    running = False
    for clause in sentence.clauses:
        orders = any(bit.is_a("verb") and bit.may_be("1per") for bit in clause.bits)
        if clause.bits[0].is_a("aside"):
            running = not (orders and clause.has(*SUBJECTS))
        elif clause.has("verb", "mission", "price", *SUBJECTS) or clause.joint in ("but", "break"):
            running = False
        denies = any(
            b.is_a("negation") and b.after and b.after.is_a("verb") and b.after.may_be("1per")
            for b in clause.bits
        )
        clause.aside = (running and not denies) or (
            clause.bits[0].is_a("it", "there")
            and clause.has("ledger")
            and not clause.has("mission")
        )


def _find_the_old(sentence: Sentence) -> None:
    """«вместо лагеря на G5», and «не лагерь, а храм»."""
    for clause in sentence.clauses:  # one that is merged leaves the list ahead of the loop
        after = next(iter(clause.later), None)
        for at, bit in enumerate(clause.bits):
            rest = _phrase(clause.bits[at + 1 :])
            contrast = after is not None and after.joint == "but" and rest == clause.bits[at + 1 :]
            trailing = not at and clause.earlier and rest == clause.bits[1:]
            if not rest or not (bit.is_a("instead") or bit.text.lower() in ("не", "not")):
                continue
            if bit.is_a("instead") or contrast or trailing:
                clause.old = claimed([bit, *rest])
                clause.bits = [bit for bit in clause.bits if not bit.used]
                if contrast and after:
                    clause.bits += after.bits
                    sentence.clauses.remove(after)
                break


def _phrase(bits: list[Bit]) -> list[Bit]:
    """The first thing that is named, with its place: «лагеря на G5»."""
    named, end = set[str](), 0
    for at, bit in enumerate(bits):
        is_noun = bit.is_a("mission") and not bit.may_be("VERB", "INFN")
        if bit.is_a(*SUBJECTS) or is_noun:
            kind = "mission" if is_noun else "subject"
        elif bit.is_a("city", "code", "empire", *FIGURES):
            kind = "place"
        elif bit.is_a("on", "from", "filler", "own", "topic") and not bit.is_a("verb"):
            continue
        else:
            break
        if kind in named or (named and kind == "subject"):
            break
        named.add(kind)
        end = at + 1
    return bits[:end]
