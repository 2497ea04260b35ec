"""A chat, read from its first message to its last. Each ends as entries, talk or a question."""

import re
from collections.abc import Callable, Sequence
from copy import deepcopy
from datetime import timedelta
from itertools import takewhile

from turnkeeper.inbox.nicknames import gender_of
from turnkeeper.underhive.model.meetings import DRAW
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words import battle, fates, orders, replies, report, vocabulary, winners
from turnkeeper.underhive.words.accounts import ONE_DAY, ONE_SITTING, Testimony, Witness
from turnkeeper.underhive.words.corrections import amendment, is_correction
from turnkeeper.underhive.words.leftovers import refuse_leftovers
from turnkeeper.underhive.words.proposals import Proposal, Query, Remark
from turnkeeper.underhive.words.sayings import Mood, Saying, sayings_of
from turnkeeper.underhive.words.senders import Senders
from turnkeeper.underhive.words.situations import NO, YES, Point, Situation, Told, Unsettled

TABLES = (
    *(vocabulary.GRAMMAR, vocabulary.MOODS, vocabulary.COUNTS, vocabulary.STAKES),
    *(module.WORDS for module in (*orders.KINDS, battle, winners, report, fates)),
)
LONGEST_MESSAGE = 3000  # characters. A longer one is a story or a table, and is not read.
# The title of a board or a report, which the arbitrator has posted.
_POSTED = re.compile(
    r"[^\n]{0,200}(?:week|недел\w) \d+ \(\d[^\n]*20\d\d[^\n]{0,9}\n", re.IGNORECASE
)
_A_MOMENT = timedelta(minutes=20)

# The state of the club once these entries are in the week.
Foresight = Callable[[Sequence[Told]], State]


class _Answered(Exception):
    """A message has settled a question about an earlier one, so the reading starts again."""


class Conversation:
    """`battles` are those that are filed already. After `read`, see `proposals` and `queries`."""

    def __init__(self, senders: Senders, foresee: Foresight, battles: Sequence[Proposal]) -> None:
        self._foresee, self._battles = foresee, battles
        self._state = self._opening = foresee(())
        self._senders, self.phrasebook = senders, senders.phrasebook
        self._parsed: dict[str, list[Saying]] = {}
        self._replies: set[Remark] = set()
        self._start()

    def read(self, remarks: Sequence[Remark]) -> None:
        while True:
            self._start()
            try:
                for remark in remarks:
                    self._hear(remark)
                break
            except _Answered:
                continue
        self._ask_for_winners()

    def _start(self) -> None:
        self.proposals = deepcopy(list(self._battles))
        self.queries: list[Query] = []
        self._state, self._stale = self._opening, False
        self._heard: list[tuple[Remark, list[str], list[str]]] = []

    def _hear(self, remark: Remark) -> None:
        if self._stale:
            held = waiting(self.proposals, self.queries)
            clear = (
                p.entry for p in self.proposals if p.entry and not held.intersection(p.remarks)
            )
            self._state, self._stale = self._foresee(list(clear)), False
            self.phrasebook.learn(self._state)
        own, sayings = self._senders.of(remark), self._sayings(remark)
        if replies.is_yes_or_no(remark):
            since = takewhile(lambda heard: heard[1] != own, reversed(self._heard[-30:]))
            asked = (replies.as_entered(remark, r, own, self.phrasebook) for r, _, _ in since)
            sayings = next(filter(None, asked), sayings)
        scene = self._scene(remark, own)
        named = [stakes for _, stakes in scene.named_stakes(sayings)]
        self._heard.append((remark, own, named[-1] if named else []))
        if remark in self._replies:
            return
        if replies.settles(remark, sayings, scene, self.queries):
            self._replies |= {remark} if replies.is_only_an_answer(sayings) else set()
            raise _Answered
        try:
            self._understand(remark, sayings, scene)
        except Unsettled as unclear:
            self._ask(remark, sayings, scene, unclear)

    def _sayings(self, remark: Remark) -> list[Saying]:
        text = remark.text
        posted = _POSTED.match(text)
        if text not in self._parsed:
            self._parsed[text] = (
                [] if posted else sayings_of(text[:LONGEST_MESSAGE], self.phrasebook)
            )
        sayings = self._parsed[text]
        return [] if any(saying.all("notice") for saying in sayings[:2]) else sayings

    def _scene(self, remark: Remark, own: list[str]) -> Situation:
        near = [
            heard
            for heard in reversed(self._heard[-4:])
            if remark.sent - heard[0].sent < ONE_SITTING
        ]
        near = (
            [heard for heard in self._heard if heard[0] is remark.answers] + near
            if remark.answers
            else near
        )
        player = self._state.gangs[own[0]].player if own else ""
        return Situation(
            self._state,
            own,
            remark.sent.date(),
            gender_of(player),
            next((gangs for _, gangs, _ in near if gangs != own), []),
            next((stakes for _, _, stakes in near if stakes), []),
            remark.picks,
            bool(near) and near[0][1] != own and replies.prompts(self._sayings(near[0][0])),
        )

    def _understand(self, remark: Remark, sayings: list[Saying], scene: Situation) -> None:
        """Nothing changes unless all of the message is clear."""
        last = self._last(remark, scene)
        corrects = last is not None and is_correction(sayings)
        if last and corrects and (change := amendment(sayings, scene, last)):
            refuse_leftovers(sayings, scene, set(), reports=False, entries=True)
            return self._amend(last, change, remark, scene)
        witness = Witness(remark, sayings, scene, self.proposals)
        if witness.figures or remark.rosters or witness.head:
            self._refuse_a_sequel(remark, scene, witness)
        testimony = witness.testimony()
        fought = _stakes(testimony)
        rest = [
            s
            for s in witness.sayings
            if s not in witness.head and not _only_rubs_it_in(s, scene, fought)
        ]
        entries = orders.read_orders(rest, scene)
        for entry in entries:  # «проиграла, забирай руины» is no concession
            settled = entry.get("captive") or ("concede" in entry and entry["stake"])
            if (
                testimony
                and testimony.is_of_a_battle
                and settled
                and (settled in fought or (not fought and entry.get("action", "free") == "free"))
            ):
                entries = [other for other in entries if other is not entry]
                scene.ask("words", remark.text)
        stakes = fought | {
            e.get(key, "") for e in entries for key in ("stake", "captive", "choose", "mine")
        }
        if last and not corrects and remark.sent - max(last.heard.values()) < _A_MOMENT:
            stakes.add(last.known.get("stake", ""))  # the sender goes on about it
        refuse_leftovers(
            sayings,
            scene,
            stakes,
            reports=bool(testimony),
            entries=bool(entries or testimony),
            fought=bool(testimony and testimony.is_of_a_battle),
        )
        if not (entries or testimony):
            if remark.reworded:
                raise Unsettled("words", remark.text)
            return self._refuse_a_retraction(remark, sayings, scene, last, corrects)
        if len(remark.text) > LONGEST_MESSAGE:
            raise Unsettled("long")
        if remark.doubt:
            scene.ask(remark.doubt, "")
        if testimony and testimony.into and testimony.into.gone and remark.fresh:
            if testimony.told.get("reports") or remark.reworded:
                raise Unsettled("gone")
            testimony = None
        replaced = self._replaced(entries, last, corrects, sayings, scene)
        if testimony:
            self._testify(testimony, remark)
        for entry in entries:
            if replaced:
                self._amend(replaced, entry, remark, scene)
            else:
                self._propose(entry, remark, scene.own[0])
        return None

    def _last(self, remark: Remark, scene: Situation) -> Proposal | None:
        """The sender's latest entry, while a correction may still be of it."""
        times = {
            proposal: max(at for gang, at in proposal.heard.items() if gang in scene.own)
            for proposal in reversed(self.proposals)
            if any(gang in scene.own for gang in proposal.heard)
        }
        last = max(times, key=lambda proposal: times[proposal], default=None)
        return last if last and remark.sent - times[last] < ONE_SITTING else None

    def _replaced(
        self,
        entries: list[Told],
        last: Proposal | None,
        corrects: bool,
        sayings: list[Saying],
        scene: Situation,
    ) -> Proposal | None:
        """«Ой, лучше вызываю на кабак» takes the place of the challenge just before it."""
        verb = next(iter(entries[0])) if entries else ""
        if not last or verb not in last.known or not corrects or verb in ("withdraw", "concede"):
            return None
        if verb != "challenge":
            return (
                last
                if len(entries) == 1 and last.known[verb] == entries[0][verb] and not last.filed
                else None
            )
        if any(saying.all("also") for saying in sayings):
            return None
        denied = {
            s
            for saying in sayings
            for b in saying.terms
            if b.negated
            for s in scene.stakes(b, saying)
        }
        if len(entries) > 1 or not (
            last.known["stake"] in denied | {entries[0]["stake"]}
            or any(s.all("not") for s in sayings)
        ):
            answer = scene.ask("replaces", sayings[0].text, (YES, NO))
            return last if answer == YES and len(entries) == 1 else None
        return last

    def _amend(self, last: Proposal, change: Told, remark: Remark, scene: Situation) -> None:
        figures = change.keys() <= {"reports"}
        if last.filed and remark.fresh and (last.gone or not figures):
            raise Unsettled("filed")
        if "battle" in last.known and "date" in change:
            last.known.pop("time", None)
            last.news.pop("time", None)
        last.add(change, remark, next(gang for gang in last.heard if gang in scene.own))
        self._stale |= remark.fresh

    def _propose(self, entry: Told, remark: Remark, gang: str) -> Proposal:
        if "battle" not in entry and remark.timed:
            entry = entry | {"date": str(remark.sent.date()), "time": f"{remark.sent:%H:%M}"}
        proposal = Proposal({}, filed=not remark.fresh, gone=not remark.fresh)
        proposal.add(entry, remark, gang)
        self.proposals.append(proposal)
        self._stale |= remark.fresh
        return proposal

    def _testify(self, testimony: Testimony, remark: Remark) -> None:
        gang, told, into = testimony
        if into:
            into.add(told, remark, gang)
            self._stale |= remark.fresh
            return
        bout = self._propose(told, remark, gang)
        # Figures or a roster may come just before the words that tell of their battle.
        for early in list(self.proposals) if "battle" in told and remark.fresh else ():
            side = early.known.get("report", "")
            near = side in told["battle"] and remark.sent - early.heard[side] < _A_MOMENT
            apart = any(s.all("shopping", "peace") for r in early.remarks for s in self._sayings(r))
            if (
                near
                and not (early.filed or apart)
                and not early.news.keys() & told.get("reports", {}).get(side, {}).keys()
            ):
                figures = {
                    k: v for k, v in early.news.items() if k not in ("report", "date", "time")
                }
                self.proposals.remove(early)
                for source in early.remarks:
                    bout.add({"reports": {side: figures}}, source, side)

    def _refuse_a_sequel(self, remark: Remark, scene: Situation, witness: Witness) -> None:
        """Figures that follow an unclear report may be its other half."""
        if witness.head and battle.is_anchored(witness.head, scene):
            return
        if any(saying.all("shopping", "peace") for saying in witness.sayings):
            return
        for query in reversed(self.queries):
            first = query.remarks[0]
            named = {g for s in self._sayings(first) for term in s.terms for g in scene.gangs(term)}
            named |= set(self._senders.of(first))
            concerned = named.intersection(scene.own) or query.point.about in (
                "opponent",
                "words",
                "sender",
            )
            if query.of_a_battle and concerned and remark.sent - first.sent < ONE_DAY:
                raise Unsettled("sequel", first.mark)

    def _refuse_a_retraction(
        self,
        remark: Remark,
        sayings: list[Saying],
        scene: Situation,
        last: Proposal | None,
        corrects: bool,
    ) -> None:
        """«Шучу» or «отбой» just after an entry, and «неправда» after the other side's report."""
        plain = [saying for saying in sayings if saying.mood is not Mood.ASKED]
        soon = last is not None and remark.sent - max(last.heard.values()) < _A_MOMENT
        short = sum(len(saying.terms) for saying in plain) < 8
        takes_back = any(s.all("retract") or (s.all("withdraw:plain") and short) for s in plain)
        wavers = corrects and soon and any(s.all("oops") and (short or s.all("not")) for s in plain)
        disputed = [
            p for p in self.proposals[-3:] if set(p.known.get("battle", ())).intersection(scene.own)
        ]
        disputed = [
            p for p in disputed if any(remark.sent - at < ONE_SITTING for at in p.heard.values())
        ]
        if (last and (takes_back or wavers)) or (disputed and any(s.all("retract") for s in plain)):
            scene.ask("correction", plain[0].text)

    def _ask(
        self, remark: Remark, sayings: list[Saying], scene: Situation, unclear: Unsettled
    ) -> None:
        if not remark.fresh:
            return
        point, options = unclear.point, unclear.options
        if point.about == "sequel":
            next(q for q in self.queries if q.remarks[0].mark == point.words).remarks.append(remark)
            return
        if not scene.own:
            point, options = Point("sender"), tuple(gang.id for gang in self._state.active)
        told = any(s.all("played", "result", "figure", "day") for s in sayings if not s.mood)
        query = Query(point, options, [remark], told)
        # An entry waits while a word that may change it is unclear.
        last = self._last(remark, scene)
        changes = is_correction(sayings) or point.about in ("correction", "replaces")
        bouts = [
            p for p in self.proposals if set(p.known.get("battle", ())).intersection(scene.own)
        ]
        if last and changes:
            query.holds += last.remarks
        if point.about in ("winner", "stake", "day", "correction", "changed") and bouts:
            recent = any(remark.sent - at < ONE_DAY for at in bouts[-1].heard.values())
            query.holds += (
                bouts[-1].remarks if recent and (told or point.about == "correction") else []
            )
        self.queries.append(query)
        self._stale |= bool(query.holds)

    def _ask_for_winners(self) -> None:
        held = waiting(self.proposals, self.queries)
        for bout in self.proposals:
            if (
                "battle" in bout.known
                and "winner" not in bout.known
                and bout.remarks
                and not bout.filed
            ):
                first, point = bout.remarks[0], Point("winner")
                if point in first.picks:
                    bout.add({"winner": first.picks[point]}, first, bout.known["battle"][0])
                elif not held.intersection(bout.remarks):
                    self.queries.append(
                        Query(point, (*bout.known["battle"], DRAW), list(bout.remarks))
                    )


def _stakes(testimony: Testimony | None) -> set[str]:
    known = testimony.into.known if testimony and testimony.into else {}
    stake = (known | testimony.told).get("stake") if testimony else None
    return {stake} if stake else set()


def _only_rubs_it_in(saying: Saying, scene: Situation, fought: set[str]) -> bool:
    """«Забирай свои руины», of the stake of a game that was played."""
    named = [stakes for _, stakes in scene.named_stakes([saying])]
    return (
        bool(named)
        and all(fought.intersection(stakes) for stakes in named)
        and not saying.all(
            "challenge",
            "unfought",
            "concede:sure",
            "dispose:sell",
            "dispose:work",
            "dice",
            "throw",
            "suit",
        )
    )


def waiting(proposals: Sequence[Proposal], queries: Sequence[Query]) -> set[Remark]:
    """The messages that hang on a question. A message is filed whole or not at all."""
    held = {remark for query in queries for remark in (*query.remarks, *query.holds)}
    while more := {r for p in proposals if held.intersection(p.remarks) for r in p.remarks} - held:
        held |= more
    return held
