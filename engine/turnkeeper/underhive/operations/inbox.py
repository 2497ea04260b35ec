"""Taking a week from the club's chat: what is filed, what the rules refuse, and what is asked."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.dates import read_date
from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, CampaignError, Problem, Problems, Where, refusal
from turnkeeper.operations.posts import open_export
from turnkeeper.store.changes import Changes
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.model.stakes import NO_STAKE
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.entries import submit
from turnkeeper.underhive.operations.entry_writer import EntryWriter, Filed
from turnkeeper.underhive.operations.remarks import Selection
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.operations.weeks import Campaign, Watcher, played, unwatched
from turnkeeper.underhive.phases.entries import apply_entries
from turnkeeper.underhive.play.challenges import crossing
from turnkeeper.underhive.play.queues import blocked_gangs
from turnkeeper.underhive.storage.marks import Marks
from turnkeeper.underhive.words.answers import is_a_denial, is_dismissal, option_meant
from turnkeeper.underhive.words.conversation import TABLES, Conversation, waiting
from turnkeeper.underhive.words.phrasebook import Phrasebook
from turnkeeper.underhive.words.proposals import Proposal, Query, Remark, battles_of
from turnkeeper.underhive.words.senders import Senders
from turnkeeper.underhive.words.situations import YES, Point, Told

SHORT_MARK = 6  # characters, by which an answer names its question
_UNSTAKED = Point("unstaked")


class Submitted(NamedTuple):
    """An entry that was put to the rules. It is `filed` unless it is refused or changes nothing."""

    entry: Told
    remarks: Sequence[Remark]
    filed: Filed | None
    problems: Sequence[Problem]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


@dataclass
class Haul:
    """All that an export gives. Nothing is written before `changes` are."""

    changes: Changes
    submitted: list[Submitted] = field(default_factory=list)
    queries: list[Query] = field(default_factory=list)
    talk: list[Remark] = field(default_factory=list)
    # Answers are not stored, so those to a message that is still in question must be given again.
    repeat: list[tuple[str, str]] = field(default_factory=list)


class Intake:
    """One export and the open week. Call `read` again after each `answer`."""

    def __init__(
        self, campaign: Campaign, path: Path, since: str | None = None, watch: Watcher = unwatched
    ) -> None:
        self._campaign, self._watch = campaign, watch
        self._week = played(campaign, watch)
        self._week.problems.raise_errors()
        self.state = state = self._week.state
        self._marks = Marks(campaign.folder)
        self.export = open_export(
            campaign.folder, path, state.last_day(state.week), self._is_player
        )
        if not self.export.messages:
            raise refusal("intake.empty", self.export.where)
        self.selection = Selection(self.export, self._marks, state, self._day(since))
        self._warn_of_losses()
        self._given: list[tuple[Remark, str, str]] = []
        self.needless: list[str] = []  # marks that were answered, though settled in an earlier run

    def _warn_of_losses(self) -> None:
        """An export may lack what an earlier one had, and the entry or question would live on."""
        problems = self._campaign.folder.problems
        if count := self.selection.absent_questions():
            problems.warn("intake.absent", count=count)
        for number, entry in enumerate(self._campaign.entries, 1):
            if entry.day and entry.time:
                minute = datetime.combine(entry.day, time.fromisoformat(entry.time.zfill(5)[:5]))
                if self.selection.has_lost(minute):
                    problems.warn("intake.vanished", Where(entry.where.file), number=number)

    def _day(self, typed: str | None) -> date | None:
        problems = Problems()
        day = read_date(str(Spellings(self._week).day(typed)), NOWHERE, problems) if typed else None
        problems.raise_errors()
        return day

    @cached_property
    def _phrasebook(self) -> Phrasebook:
        return Phrasebook(self.state, TABLES)

    @cached_property
    def _conversation(self) -> Conversation:
        battles = battles_of(self._week, self._campaign.entries)
        return Conversation(self._senders, self._foresee, battles)

    @cached_property
    def _senders(self) -> Senders:
        return Senders(self._phrasebook, self.state, (m.author for m in self.export.messages))

    @property
    def _has_a_sender(self) -> bool:
        return any(message.author for message in self.export.messages)

    def read(self) -> Haul:
        remarks = self.selection.remarks
        if not remarks:
            return Haul(Changes(self._campaign.folder))
        self._conversation.read(remarks)
        proposals, queries = self._conversation.proposals, list(self._conversation.queries)
        games: list[Submitted] = []  # refused, and so held back
        while True:
            held = waiting(proposals, queries)
            haul = self._submit([p for p in proposals if not held.intersection(p.remarks)])
            if not (asked := haul.queries or self._about_refusals(haul, queries, games)):
                break
            queries += asked
        haul.submitted += games
        haul.repeat = [(mark, text) for first, mark, text in self._given if first in held]
        haul.queries = sorted(queries, key=lambda query: remarks.index(query.remarks[0]))
        used = {remark for proposal in proposals for remark in proposal.remarks}
        haul.talk = [r for r in remarks if r.fresh and r not in used and r not in held]
        if len(haul.talk) == len(remarks) and not (self._given or self._has_a_sender):
            raise refusal("intake.no-chat", self.export.where)
        more: dict[date, dict[str, bool]] = defaultdict(dict)
        more[self.selection.first] = {}
        for remark in (remark for remark in remarks if remark.fresh):
            more[self.selection.days[remark]][remark.mark] = remark not in held
        self._marks.save(haul.changes, more)
        return haul

    def _about_refusals(
        self, haul: Haul, queries: Sequence[Query], games: list[Submitted]
    ) -> list[Query]:
        """A refusal may be only for want of an answer, and a game is too much to lose to one."""
        order, asked = self.selection.remarks.index, []
        for one in (one for one in haul.submitted if one.errors):
            gangs = {gang for remark in one.remarks for gang in self._senders.of(remark)}
            gangs.update(one.entry.get("battle", ()))
            causes = [
                query
                for query in queries
                for senders in [self._senders.of(query.remarks[0])]
                if order(query.remarks[0]) < order(one.remarks[0])
                and (not senders or gangs.intersection(senders))
            ]
            if causes:
                known = [query for query in causes if self._senders.of(query.remarks[0])]
                point = Point("premature", short_mark((known or causes)[-1]))
                asked.append(Query(point, (), list(one.remarks), facts={"errors": one.errors}))
            elif "battle" in one.entry and one.errors[0].code != "battle.entered-twice":
                asked.append(Query(Point("refused"), (), list(one.remarks)))
                games.append(one)
        return asked

    def answer(self, query: Query, text: str) -> None:
        """One of its options, `skip`, or the message in clearer words. Raises CampaignError."""
        first = query.remarks[0]
        option = option_meant(text, query, self.state)
        if option and query.point.about == "sender" and first.author:
            self._senders.introduce(first.author, option)
        elif option:
            first.picks[query.point] = option
        elif is_dismissal(text, query):
            for remark in query.remarks:
                remark.text, remark.rosters, remark.reworded = "", (), False
        elif len(text.split()) > 1:
            first.text, first.doubt, first.reworded = text.replace("\\n", "\n"), "", True
            first.rosters = tuple(roster for roster in first.rosters if roster.path)
        else:
            raise refusal("intake.bare-no" if is_a_denial(text) else "intake.bad-answer", text=text)
        self._given.append((first, short_mark(query), text))

    def answered(self, answers: Sequence[tuple[str, str]]) -> Haul:
        """`read`, with answers that name their questions by the start of the message's mark."""
        haul, left = self.read(), [(mark.lower(), text) for mark, text in answers]
        # One answer may bring up the question of another, wherever that stands on the line.
        while due := [(a, q) for a in left for q in haul.queries if short_mark(q) == a[0]]:
            answer, query = due[0]
            left.remove(answer)
            self.answer(query, answer[1])
            haul = self.read()
        settled = {mark[:SHORT_MARK] for mark in self._marks.settled}
        for mark, _ in left:
            if mark not in settled:
                raise refusal("intake.no-question", text=mark)
            self.needless.append(mark)
        return haul

    def _is_player(self, name: str) -> bool:
        """For the bylines of a paste. A gang's own name may head its figures, so it is none."""
        gangs = self.state.active
        if any(fold(name) in map(fold, (gang.player, *gang.aliases)) for gang in gangs):
            return True
        spans = self._phrasebook.lexicon.scan(name) if len(name) < 40 else []
        return len(spans) == 1 and bool(spans[0].ids("player")) and name[-1] not in "еуыию"

    def _foresee(self, entries: Sequence[Told]) -> State:
        campaign, rosters = self._campaign, self.selection.rosters
        if not entries:
            return self.state
        added = []
        for number, entry in enumerate(entries):
            # The question about `entered` comes later, and must not hide who holds what.
            entry = _each_report(entry, lambda _, told: {"entered": self.state.week - 1} | told)
            added.append(read_entry(entry, Where(f"{number}"), lambda name, _: rosters[name][1]))
        return apply_entries(
            campaign.state, [*campaign.entries, *added], campaign.start.opening
        ).state

    def _submit(self, proposals: Sequence[Proposal]) -> Haul:
        desk = EntryWriter(self._campaign, self._watch)
        haul, folder, earlier = Haul(desk.changes), desk.folder, desk.folder.problems
        try:
            for proposal in (proposal for proposal in proposals if proposal.entry):
                folder.problems = Problems()  # each entry's warnings are shown beside it
                self._submit_one(desk, proposal, haul)
        finally:
            folder.problems = earlier
        return haul

    def _submit_one(self, desk: EntryWriter, proposal: Proposal, haul: Haul) -> None:
        picks, rosters = proposal.remarks[0].picks, self.selection.rosters

        def with_answer(gang: str, told: Told) -> Told:
            week = picks.get(Point("entered", gang))
            return told | ({"entered": int(week)} if week else {})

        def with_export(_: str, told: Told) -> Told:
            return told | ({"roster": rosters[told["roster"]][0]} if "roster" in told else {})

        entry, before = _each_report(proposal.entry, with_answer), dict(desk.changes.contents)
        if query := _about_the_stake(proposal, desk):
            haul.queries.append(query)
            return
        if _UNSTAKED in picks and "battle" in entry:
            entry = {"battle": entry["battle"], "stake": picks[_UNSTAKED]} | entry
        try:
            filed = submit(desk, _each_report(entry, with_export))
        except CampaignError as error:
            desk.changes.contents = before
            asked = next((p.facts for p in error.problems if p.code == "report.entered"), None)
            if asked and Point("entered", asked["gang"]) not in picks:
                haul.queries.append(_about_entered(asked, proposal))
            else:
                haul.submitted.append(Submitted(entry, proposal.remarks, None, error.problems))
            return
        if filed and (query := _about_a_wait(proposal)):
            desk.changes.contents = before
            haul.queries.append(query)
            return
        if filed:
            desk.go_on()
        else:
            desk.changes.contents = before
        haul.submitted.append(Submitted(entry, proposal.remarks, filed, list(desk.folder.problems)))


def _about_a_wait(proposal: Proposal) -> Query | None:
    """The rules are milder to a late entry, which must not let in what they refused on time."""
    remarks, point = proposal.remarks, Point("overdue")
    untouched = all(r.overdue and not (r.picks or r.reworded) for r in remarks)
    return Query(point, (YES,), list(remarks)) if untouched else None


def _about_the_stake(proposal: Proposal, desk: EntryWriter) -> Query | None:
    """A stake that the reader missed would make it a game for nothing, and the challenge expire."""
    known, week = proposal.known, desk.before
    if "battle" not in known or "stake" in known or proposal.filed:
        return None
    gangs, day, state = known["battle"], date.fromisoformat(known["date"]), week.state
    if _UNSTAKED in proposal.remarks[0].picks or (len(gangs) == 2 and crossing(week, *gangs)):
        return None  # a lot decides between crossing challenges
    claims = not blocked_gangs(state).intersection(gangs)
    stakes = [
        c.stake
        for c in state.challenges
        if c.by in gangs
        and (c.against in gangs if c.against else claims)
        and c.week <= state.week_of(day)
        and not week.timeline.came_after(c, day)
    ]
    options = (*dict.fromkeys(stakes), NO_STAKE)
    return Query(_UNSTAKED, options, list(proposal.remarks)) if stakes else None


def _about_entered(facts: Mapping[str, Any], proposal: Proposal) -> Query:
    """It is about the later of the two likely weeks, so that yes means "entered"."""
    likely = facts["likely"], facts["balance"]
    (earlier, if_no), (later, if_yes) = sorted([likely, (facts["other"], facts["other_balance"])])
    weeks = tuple(map(str, dict.fromkeys((later, earlier, 0, *facts["weeks"]))))
    told = {"gang": facts["gang"], "week": later, "if_yes": if_yes, "if_no": if_no}
    told["likely"] = "true" if later == facts["likely"] else "false"
    return Query(Point("entered", facts["gang"]), weeks, list(proposal.remarks), facts=told)


def short_mark(query: Query) -> str:
    return query.remarks[0].mark[:SHORT_MARK]


def _each_report(entry: Told, change: Callable[[str, Told], Told]) -> Told:
    if "report" in entry:
        return entry | change(entry["report"], entry)
    reports = {gang: change(gang, told) for gang, told in entry.get("reports", {}).items()}
    return entry | {"reports": reports} if reports else entry
