"""Gathering a post's clauses around the orders that they speak of, across sentences and lines."""

from itertools import pairwise

from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.bits import FIGURES, NAMES, SUBJECTS, Bit, Bundle, Clause, Sentence
from turnkeeper.mandate.words.missions import is_definite
from turnkeeper.mandate.words.registry import VERBS, WORDINGS
from turnkeeper.mandate.words.senses import settle_names, settle_words, topics
from turnkeeper.mandate.words.sentences import cut
from turnkeeper.mandate.words.wording import OrderFrame, Realm, Wording

MOST_CLAUSES = 60
SQUADS = (Verb.RECRUIT, Verb.COMMAND)
SECOND_THOUGHTS = ("cancel", "condition", "or", "hedge", "unreal")
_SCOPES = ("later", "earlier", "condition", "hedge", "intent", "unreal", "hearsay", "cancel")


class Gatherer:
    """Give it each sentence in turn. What it leaves out of `frames` is a heading or a tally."""

    def __init__(self, realm: Realm) -> None:
        self.realm, self.frames = realm, list[OrderFrame]()
        self._heading, self._is_fresh = Bundle(()), False
        self._places: list[Bit] = []

    def pause(self) -> None:
        """A blank line ends what a heading governs, unless it is right under the heading."""
        if not self._is_fresh:
            self._heading = Bundle(())

    def recall(self, bits: list[Bit]) -> None:
        """Words that give no order may still name the place that «там» points to."""
        self._places = [
            *self._places,
            *(bit for bit in bits if bit.is_a("hex", "city", "deposit")),
        ][-8:]

    def add(self, sentence: Sentence, is_line: bool, is_last: bool = False) -> None:
        """One that `is_line` by itself may be a heading, though the post's last heads nothing."""
        settle_words(sentence, self.realm)
        cut(sentence)
        heading, pending, current = self._heading, list[Clause](), None
        around, tally = topics(heading), False
        for clause in sentence.clauses:
            last = current or next(iter(self.frames[-1:]), None)
            settle_names(clause, self.realm, around, _wants_hexes(last, clause))
            around = topics(clause) - {"any", "pay"} or around
        if is_line and _is_a_section(sentence) and not (is_last and sentence.has("war", "peace")):
            self._heading, self._is_fresh = Bundle(sentence.bits), True
            return
        for clause in sentence.clauses:
            wording = self._spot(clause)
            tally = _is_a_tally(clause, wording, current, tally)
            if tally or (not wording and _is_news(clause, self.realm)):
                clause.aside = True
            if target := wording and self._continued(clause, wording):
                target.add([*pending, clause])
                current, pending = target, []
            elif wording:
                current = self._open(wording, clause, pending, heading)
                heading, pending = _carried(current, heading), []
            elif current and not pending and not self._leads_in(clause, current):
                current.add([clause])
            else:
                pending.append(clause)
            self.recall(clause.bits)
        self._is_fresh = False
        if pending and current:
            current.add(pending)
        elif pending:
            self._place(sentence, is_line, is_last)

    def _spot(self, clause: Clause) -> Wording | None:
        is_condition = clause.bits and clause.bits[0].is_a("condition")
        if clause.aside or (is_condition and len(clause.sentence.clauses) > 1):
            return None
        return next((wording for wording in WORDINGS if wording.spots(clause, self.realm)), None)

    def _continued(self, clause: Clause, wording: Wording) -> OrderFrame | None:
        frames = [f for f in self.frames[-6:] if f.wording and len(f.clauses) < MOST_CLAUSES]
        for frame in reversed(frames):
            assert frame.wording is not None
            is_last = frame is frames[-1] and clause.sentence.row - frame.rows[-1] < 2
            fits = frame.wording is wording or (is_last and frame.topic == Verb.CAST)
            is_near = is_last or frame.topic == Verb.RECRUIT
            if fits and is_near and frame.wording.continues(frame, clause, self.realm):
                return frame
        return None

    def _open(
        self, wording: Wording | None, head: Clause, lead: list[Clause], heading: Bundle
    ) -> OrderFrame:
        previous = next((frame for frame in reversed(self.frames[-4:]) if frame.wording), None)
        frame = OrderFrame(wording, head, [], heading, previous, Bundle(self._places))
        frame.add([*lead, head])
        self.frames.append(frame)
        return frame

    def _leads_in(self, clause: Clause, current: OrderFrame) -> bool:
        """Whether words with no subject belong to the next order rather than to the last."""
        if clause.aside or not any(later.has(*SUBJECTS, "squad") for later in clause.later):
            return False
        foreign = topics(clause) and not topics(clause) & {current.topic, "pay", "send", "any"}
        turns = clause.joint in ("but", "break") and not clause.has("mission", "amount", "ordinal")
        return bool(foreign or (turns and not clause.has("hex")))

    def _place(self, sentence: Sentence, is_line: bool, is_last: bool) -> None:
        """A sentence with no subject adds to the last order, heads the next ones, or is loose."""
        last = next((frame for frame in reversed(self.frames[-3:]) if frame.wording), None)
        before = next(iter(self.frames[-1:]), None)
        if last and len(last.clauses) < MOST_CLAUSES and _adds_to(last, sentence):
            last.add(sentence.clauses)
        elif sentence.has("stat", "equipment") and before and _is_a_title(before, sentence):
            before.wording, before.title = VERBS[Verb.RECRUIT], _title(before.head.sentence)
            for bit in before.bits:
                bit.used = True
            before.add(sentence.clauses)
        elif (
            is_line
            and _is_a_heading(sentence)
            and not (is_last and sentence.has("verb", "mission"))
        ):
            self._heading, self._is_fresh = Bundle(sentence.bits), True
            if len(sentence.unknown) == len(sentence.bits) - sentence.text.endswith(":"):
                self._open(None, sentence.clauses[0], [], self._heading)  # it may be a card's title
        elif sentence.clauses:
            clauses = sentence.clauses
            head = next((c for c in clauses if c.has("verb", "mission", "hex")), clauses[0])
            self._open(None, head, head.earlier, self._heading).add(head.later)


def share_missions(frames: list[OrderFrame]) -> None:
    """«Дружина и лучники из Белграда атакуют K6» gives both the same city and mission."""
    for frame, after in reversed(list(pairwise(frames))):
        together = after.head.joint == "and" and after.head.earlier[-1:] == frame.clauses[-1:]
        together = together and not any(bit.is_a("verb") for bit in after.head.bits[:1])
        if together and frame.topic == after.topic == Verb.RECRUIT and not frame.has("mission"):
            kinds = ("mission", "hex", "empire", *(() if frame.has("city") else ("city",)))
            homes = [] if after.has("city") else frame.all("city")
            frame.borrow(after.all(*kinds))
            after.borrow(homes)


def _carried(frame: OrderFrame, heading: Bundle) -> Bundle:
    """A city that is named before the first order holds for the rest of the sentence."""
    lead = []
    for bit in frame.bits:
        is_list = any(other.text == ":" for other in frame.head.bits) and frame.head.has("design")
        if bit.is_a(*SUBJECTS) or (bit.is_a("squad") and not is_list):
            break
        lead.append(bit)
    shared = [bit for bit in lead if bit.is_a("city") and not bit.must_be("ADJF")]
    if lead and any(bit.text == ":" for bit in lead):
        shared += [bit for bit in lead if bit.is_a("mission") and not Bundle(lead).has("hex")]
    return Bundle([*heading.bits, *shared]) if shared else heading


def _wants_hexes(frame: OrderFrame | None, clause: Clause) -> bool:
    if any(
        other.has("hex", "building", "mission") and not other.has("technology")
        for other in clause.earlier[-1:]
    ):
        return clause.joint != "break"
    if frame is None or clause.earlier:
        return False
    return frame.clauses[-1].sentence.text.endswith(":") or (
        frame.topic == Verb.BUILD and not frame.has("hex")
    )


def _is_a_tally(
    clause: Clause, wording: Wording | None, current: OrderFrame | None, running: bool
) -> bool:
    """«Итого: 3F 6T». Beside one order, a total is that order's price, and is checked."""
    if wording or clause.has("hex", "mission") or (current and not current.has("amount")):
        return False
    is_sent = any(
        bit.is_a("into", "arrow")
        and bit.after
        and not bit.after.is_a("amount", "ledger", "now", "dated", "turn", "later")
        for bit in clause.bits
    )
    if (
        is_sent
        or clause.has("topic", "force", "squad")
        or (clause.says("verb", "pay") and not clause.has("amount"))
    ):
        return False  # «остаток в науку» spends it
    return clause.has("ledger") or (running and not clause.has("verb", *SECOND_THOUGHTS))


def _is_news(clause: Clause, realm: Realm) -> bool:
    """«Орда наступает, …» tells why an order is given."""
    rival, verb = [*clause.bits, None, None][:2]
    is_rival = (
        rival is not None
        and rival.is_a("empire", "foe")
        and realm.empire.id not in rival.ids("empire")
    )
    return (
        is_rival
        and bool(clause.later)
        and verb is not None
        and verb.must_be("3per", "past")
        and not clause.earlier
    )


def _adds_to(frame: OrderFrame, sentence: Sentence) -> bool:
    gap, strange = sentence.row - frame.rows[-1], len(sentence.unknown)
    if gap > 1 or all(clause.aside for clause in sentence.clauses):
        return False
    if gap == 0 and not sentence.asks:
        denies = sentence.has("negation", "later") and not strange and not sentence.has("rest")
        if denies or (sentence.has(*SECOND_THOUGHTS) and not sentence.has("erratum")):
            return True
    if sentence.asks:
        return False
    labelled = any(bit.text == ":" and bit.after for bit in sentence.bits)
    if frame.topic in SQUADS:
        tasked = any(
            is_definite(b) and not b.must_be("past") for b in sentence.bits
        ) and not frame.has("mission")
        if (tasked and strange < 3 + (not gap)) or (
            sentence.has("mission") and (sentence.has("hex") or not strange)
        ):
            return True
        if sentence.has("stat", "equipment", "headcount", "bare") or (
            sentence.says("verb", Verb.RECRUIT) and not strange and not frame.has("verb")
        ):
            return True
    if (
        frame.topic == Verb.CAST
        and sentence.has("stat", "stake", "fight", "side", "condition")
        and (not strange or not gap)
    ):
        return True
    if frame.topic == Verb.FOUND and sentence.has("label"):
        return True
    if frame.topic == "choice" and sentence.has("hint") and not frame.has("option", "hint"):
        return True
    pays = sentence.has("price") or sentence.says("verb", "pay") or not gap
    if sentence.has("amount") and pays and not sentence.has("hex"):
        return strange < 3
    if strange or sentence.has("sheet", "dated"):
        return False
    if sentence.has("hex"):
        return (
            sentence.has("ditto")
            or not frame.has("hex")
            or (not gap and frame.topic in SQUADS)
            or (
                all(not c.has("verb") for c in sentence.clauses)
                and frame.head.sentence.text.endswith(":")
            )
        )
    is_open = frame.topic != Verb.BUILD and not frame.has("city")
    return sentence.has("city", "empire") and is_open and (labelled or not gap)


def _is_a_title(frame: OrderFrame, sentence: Sentence) -> bool:
    title = frame.head.sentence
    is_over = frame.wording is None and sentence.row - title.row == 1
    return is_over and len(title.text.split()) <= 4 and not title.has("verb", *FIGURES)


def _title(sentence: Sentence) -> str:
    """Less its label, as in «Название: Волки»."""
    name = sentence.text.partition(":")[2]
    is_labelled = name.strip(" .:") and sentence.bits[0].is_a("label", "kind", "squad")
    return (name if is_labelled else sentence.text).strip(" .:")


def _acts(bit: Bit) -> bool:
    """A verb, and no noun for its work. English does not tell the two apart."""
    is_listed = bit.is_a("verb", "mission") and (bit.text.isascii() or bit.may_be("VERB", "INFN"))
    return is_listed or bit.must_be("VERB")


def _is_a_heading(sentence: Sentence) -> bool:
    if sentence.has("hex", "amount", "stray") or sentence.asks:
        return False
    if sentence.text.endswith(":"):
        return True
    is_short = (
        len(sentence.bits) <= 5 and not sentence.listed and not sentence.text.endswith((".", "!"))
    )
    acts = any(_acts(bit) for bit in sentence.bits)
    known = not (
        sentence.unknown
        or (acts and len(sentence.bits) > 1)
        or sentence.has("cancel", "pass", "repeat")
    )
    known = (
        known
        and not sentence.has("rest", "vague", "force", "any", "points", "war", "peace")
        and not (
            sentence.has("mission", "verb", "topic")
            and sentence.has("city", "empire")
            and not sentence.has("sheet")
            and not sentence.says("topic", Verb.BUILD)
        )
    )
    return is_short and (
        known or (len(sentence.bits) == 1 and not sentence.has(*_SCOPES, "repeat"))
    )


def _is_a_section(sentence: Sentence) -> bool:
    """«Набор отрядов:» or «Война и мир» has an order's words, and yet is a heading."""
    words = [bit for bit in sentence.bits if not bit.is_a("dash", "and", "comma", "filler")]
    titles = ("topic", "sheet", "squad", "war", "peace", "numeral", "town")
    is_ballot = sentence.says("topic", "choice")
    return (
        bool(words)
        and not is_ballot
        and all(bit.is_a(*titles) and not bit.is_a(*NAMES) for bit in words)
    )
