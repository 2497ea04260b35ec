"""A chat, read from its first message to its last. Each ends as entries, talk or a question."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from datetime import date
from itertools import pairwise, takewhile

from turnkeeper.inbox.nicknames import gender_of
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words import (
    battle,
    fates,
    orders,
    replies,
    report,
    sequels,
    vocabulary,
    winners,
)
from turnkeeper.underhive.words.accounts import ONE_DAY, ONE_SITTING, Testimony, Witness
from turnkeeper.underhive.words.announcements import announcements
from turnkeeper.underhive.words.corrections import (
    A_MOMENT,
    amendment,
    is_correction,
    refuse_a_retraction,
    replaces,
)
from turnkeeper.underhive.words.leftovers import refuse_leftovers
from turnkeeper.underhive.words.phrasebook import Phrasebook
from turnkeeper.underhive.words.proposals import Proposal, Query, Remark
from turnkeeper.underhive.words.sayings import Saying, sayings_of
from turnkeeper.underhive.words.senders import Senders
from turnkeeper.underhive.words.situations import Point, Situation, Told, Unsettled

TABLES = (
    *(vocabulary.GRAMMAR, vocabulary.MOODS, vocabulary.COUNTS, vocabulary.STAKES),
    *(module.WORDS for module in (*orders.KINDS, battle, winners, report, fates)),
)
LONGEST_MESSAGE = 3000  # characters. A longer one is a story or a table, and is not read.
_STAKE_KEYS = ("stake", "captive", "choose", "mine")

# The state of the club once these entries are in the week.
Foresight = Callable[[Sequence[Told]], State]


class _Answered(Exception):
    """A message has settled a question about an earlier one, so the reading starts again."""


class Conversation:
    """`battles` are those that are filed already. After `read`, see `proposals` and `queries`."""

    def __init__(self, senders: Senders, foresee: Foresight, battles: Sequence[Proposal]) -> None:
        self._foresee, self._battles = foresee, battles
        self._state = self._opening = foresee(())
        # The foreseen state takes every upkeep for entered, so it cannot say which are meant.
        self._unentered = {
            gang.id: [line.week for line in gang.lines_before(self._opening.week)]
            for gang in self._opening.active
        }
        self._senders, self.phrasebook = senders, senders.phrasebook
        self._parsed: dict[str, list[Saying]] = {}
        self._replies: set[Remark] = set()
        self._posted: set[str] = set()
        self._start()

    def read(self, remarks: Sequence[Remark]) -> None:
        self._posted = {remark.text for remark in announcements(remarks)}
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
        elif self._heard and any(
            "winner" not in p.known for p in self.proposals if "battle" in p.known
        ):
            asked_ = self._sayings(self._heard[-1][0])
            sayings = replies.as_winner(sayings, asked_, self.phrasebook) or sayings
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
        if text in self._posted:
            return []
        if text not in self._parsed:
            self._parsed[text] = sayings_of(text[:LONGEST_MESSAGE], self.phrasebook)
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
            self._unentered,
        )

    def _understand(self, remark: Remark, sayings: list[Saying], scene: Situation) -> None:
        """Nothing changes unless all of the message is clear."""
        last = self._last(remark, scene)
        corrects = last is not None and is_correction(sayings)
        scene.requested = any(saying.said("record") for saying in sayings if not saying.mood)
        if last and "challenge" in last.known and not corrects:
            scene.challenging = remark.sent - max(last.heard.values()) < A_MOMENT
        if last and corrects and (change := amendment(sayings, scene, last)):
            refuse_leftovers(sayings, scene, set(), reports=False, entries=True)
            self._amend(last, change, remark, scene)
            return
        testimonies, rest = self._witness(remark, sayings, scene)
        bout = next((one for one in testimonies if one.is_of_a_battle), None)
        stakes = {bout.stake} if bout and bout.stake else set()
        entries = orders.read_orders(rest, scene, stakes if bout else None)
        stakes |= {entry[key] for entry in entries for key in _STAKE_KEYS if key in entry}
        if last and not corrects and remark.sent - max(last.heard.values()) < A_MOMENT:
            stakes.add(last.known.get("stake", ""))  # the sender goes on about it
        said = bool(entries or testimonies)
        refuse_leftovers(
            sayings, scene, stakes, reports=bool(testimonies), entries=said, fought=bool(bout)
        )
        if (
            len(remark.text) > LONGEST_MESSAGE
            and sayings
            and (said or _has_words_of_the_game(remark, self.phrasebook))
        ):
            raise Unsettled("long")
        if not said:
            if remark.reworded:
                raise Unsettled("words", remark.text)
            refuse_a_retraction(remark, sayings, scene, last, self.proposals)
            self._refuse_a_fragment(remark, sayings, scene)
            return
        if departed := self.phrasebook.departed(remark.text[:LONGEST_MESSAGE]):
            raise Unsettled("departed", departed)
        if remark.doubt:
            scene.ask(remark.doubt, "")
        if bout and bout.into and bout.into.gone and remark.fresh:
            if bout.told.get("reports") or remark.reworded:
                raise Unsettled("gone")
            testimonies.remove(bout)
        replaced = last if last and corrects and replaces(entries, last, sayings, scene) else None
        if replaced:
            self._amend(replaced, entries.pop(), remark, scene)
        for testimony in testimonies:
            self._testify(testimony, remark)
        for entry in entries:
            self._propose(entry, remark, scene.own[0])

    def _refuse_a_fragment(self, remark: Remark, sayings: list[Saying], scene: Situation) -> None:
        """A message that says nothing alone may still go on from an earlier one."""
        others = takewhile(lambda heard: heard[1] != scene.own, reversed(self._heard[-30:-1]))
        before = [(other, self._sayings(other)) for other, _, _ in others]
        sequels.refuse_an_afterthought(remark, sayings, scene, self.proposals)
        sequels.refuse_a_reply(remark, sayings, scene, before)
        sequels.refuse_an_echo(remark, sayings, scene, self.proposals)

    def _witness(
        self, remark: Remark, sayings: list[Saying], scene: Situation
    ) -> tuple[list[Testimony], list[Saying]]:
        """The message's reports, and its clauses that may have other entries."""
        testimonies, rest = list[Testimony](), list[Saying]()
        for part in [sayings] if remark.rosters else _by_gang(sayings, scene):
            witness = Witness(remark, part, scene, self.proposals)
            fated = any(saying.all("fate") and saying.all("fighter") for saying in part)
            if witness.figures or remark.rosters or witness.head or fated:
                self._refuse_a_sequel(remark, scene, witness)
            testimonies += filter(None, [witness.testimony()])
            rest += [saying for saying in witness.sayings if saying not in witness.head]
        return testimonies, rest

    def _last(self, remark: Remark, scene: Situation) -> Proposal | None:
        """The sender's latest entry, while a correction may still be of it."""
        times = {
            proposal: max(at for gang, at in proposal.heard.items() if gang in scene.own)
            for proposal in reversed(self.proposals)
            if any(gang in scene.own for gang in proposal.heard)
        }
        last = max(times, key=lambda proposal: times[proposal], default=None)
        return last if last and remark.sent - times[last] < ONE_SITTING else None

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
            near = side in told["battle"] and remark.sent - early.heard[side] < A_MOMENT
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

    def _ask(
        self, remark: Remark, sayings: list[Saying], scene: Situation, unclear: Unsettled
    ) -> None:
        if not remark.fresh:
            self._recall(remark, sayings, scene)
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
        changes = changes or (scene.challenging and point.about == "words")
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

    def _recall(self, remark: Remark, sayings: list[Saying], scene: Situation) -> None:
        """Once filed, a death or a sale no longer reads, but a new message may still lean on it."""
        if any(saying.all("played", "result", "figure", "fate") for saying in sayings):
            for bout in reversed(self.proposals):
                sides = [gang for gang in bout.known.get("battle", ()) if gang in scene.own]
                if sides and 0 <= (scene.day - date.fromisoformat(bout.known["date"])).days < 4:
                    bout.heard[sides[0]] = remark.sent
                    return
        if scene.own:
            self._propose({}, remark, scene.own[0])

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


def _by_gang(sayings: Sequence[Saying], scene: Situation) -> list[Sequence[Saying]]:
    """A message with the figures of several of the sender's gangs is one report for each."""
    starts, last = [], None
    for n, saying in enumerate(sayings):
        named = scene.own_named([saying])
        if len(named) == 1 and named != last and (saying.all("figure") or saying.is_bare("update")):
            starts.append(n)
            last = named
    parts = [sayings[a:b] for a, b in pairwise([0, *starts[1:], len(sayings)])]
    each = all(any(saying.all("figure") for saying in part) for part in parts)
    return parts if each and not battle.head_of(sayings, scene) else [sayings]


def _has_words_of_the_game(remark: Remark, phrasebook: Phrasebook) -> bool:
    spans = phrasebook.lexicon.scan(remark.text[LONGEST_MESSAGE:])
    return any(span.ids("type", "challenge", "figure", "result", "unexplored") for span in spans)


def waiting(proposals: Sequence[Proposal], queries: Sequence[Query]) -> set[Remark]:
    """The messages that hang on a question. A message is filed whole or not at all."""
    held = {remark for query in queries for remark in (*query.remarks, *query.holds)}
    while more := {r for p in proposals if held.intersection(p.remarks) for r in p.remarks} - held:
        held |= more
    return held
