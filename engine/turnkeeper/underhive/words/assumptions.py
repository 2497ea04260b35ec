"""Works out up to which week a gang's figures include the upkeep, if its player has not said."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple

from turnkeeper.core.problems import Problem
from turnkeeper.reader.readings import Entry, doubt
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.reports import likely_entered
from turnkeeper.underhive.words.battles import SAME_EVENING
from turnkeeper.underhive.words.chat import Chat
from turnkeeper.underhive.words.messages import Attachment, ChatMessage
from turnkeeper.underhive.words.proposals import Proposal
from turnkeeper.underhive.words.questions import ENTERED, Question

_UPKEEP_CUE = "upkeep"


class Assumption(NamedTuple):
    """A guess at that week, shown on the card of `message`. `facts` are `likely_entered`'s.

    It `is_doubted` if the message speaks of the upkeep in words that were not read.
    """

    proposal: Proposal
    message: ChatMessage
    facts: Mapping[str, Any]
    is_doubted: bool

    @property
    def key(self) -> str:
        """The name of the pick by which the arbitrator settles it."""
        return f"{ENTERED} {self.facts['gang']}"

    @property
    def is_picked(self) -> bool:
        return self.key in self.message.picks

    @property
    def is_open(self) -> bool:
        """Whether it waits for the arbitrator. Accepting the card settles one that is ticked."""
        return not self.is_picked and (self.is_doubted or not self.message.is_seen)

    @property
    def week(self) -> int:
        return int(self.message.picks.get(self.key, self.facts["likely"]))

    @property
    def question(self) -> Question:
        """Asks about the later of the two likely weeks, so that yes means "entered"."""
        facts = self.facts
        ways = (facts["likely"], facts["balance"]), (facts["other"], facts["other_balance"])
        (earlier, if_no), (later, if_yes) = sorted(ways)
        weeks = tuple(map(str, dict.fromkeys((later, earlier, 0, *facts["weeks"]))))
        told = {"gang": facts["gang"], "week": later, "if_yes": if_yes, "if_no": if_no}
        told["first"] = facts["weeks"][0]
        told["likely"] = "true" if later == facts["likely"] else "false"
        problems = [Problem("error", "report.ask-entered", facts=told)]
        problems += [doubt("if-not-entered", week=earlier)] if earlier else []
        return Question(ENTERED, weeks, [self.message], problems, proposal=self.proposal)


def fill_in(chat: Chat, state: State, rosters: Mapping[str, Attachment]) -> Iterator[Assumption]:
    """Gives each report the week that it needs: as its player says later, or else the likelier."""
    entered: dict[str, int] = defaultdict(int)
    done: set[str] = set()  # a battle may wait, but a report counts at once
    for proposal in chat.proposals:  # a later word is taken out of the list
        if state.week_of(date.fromisoformat(proposal.entry["date"])) > state.week:
            continue
        for id_, report in _reports(proposal.entry).items():
            gang, figures = state.gangs.get(id_), _figures(report, rosters)
            lines = gang.lines_before(state.week) if gang and id_ not in done else []
            if "report" in proposal.entry and lines and report.get(ENTERED, 0) >= lines[-1].week:
                done.add(id_)
            if ENTERED in report or not (gang and lines and figures.keys() - {"rating"}):
                entered[id_] = report.get(ENTERED, entered[id_])
                continue
            left = [line for line in lines if line.week > entered[id_]]
            told: Entry = {ENTERED: entered[id_]}
            if left and (later := _later_word(id_, proposal, left[0].week, chat)):
                told[ENTERED] = later.entry[ENTERED]
            elif left:
                one = _assumption(proposal, likely_entered(gang, figures, left), chat)
                told[ENTERED] = one.week
                if not one.is_picked:
                    told["assumed"] = True
                yield one
            entered[id_] = told[ENTERED]
            proposal.entry = each_report(proposal.entry, _adding(id_, told))


def _assumption(proposal: Proposal, facts: Mapping[str, Any], chat: Chat) -> Assumption:
    own = [m for m in proposal.messages if facts["gang"] in chat.senders.of(m)]
    lines = (line for message in own for line in chat.said[message].card.lines)
    is_doubted = any(_UPKEEP_CUE in line.cues for line in lines)
    return Assumption(proposal, (own or proposal.messages)[0], facts, is_doubted)


def _figures(report: Entry, rosters: Mapping[str, Attachment]) -> dict[str, int]:
    file = rosters.get(report.get("roster", ""))
    figures = dict(file.roster.figures) if file and file.roster else {}
    return figures | {key: report[key] for key in FIGURES if key in report}


def _later_word(gang: str, proposal: Proposal, first_week: int, chat: Chat) -> Proposal | None:
    """Merges into `proposal` a later report that gives only the week, if it is about these figures.

    One that comes unasked on another evening may tell of what the player has entered since.
    """
    following = chat.proposals[chat.proposals.index(proposal) + 1 :]
    words = (p for p in following if p.entry.keys() - {"date", "time"} == {"report", ENTERED})
    later = next((word for word in words if word.entry["report"] == gang), None)
    if later is None:
        return None
    is_soon = later.messages[0].sent - proposal.messages[-1].sent <= SAME_EVENING
    if not (is_soon or gang in chat.asked or later.entry[ENTERED] < first_week):
        return None
    chat.proposals.remove(later)
    proposal.messages += later.messages
    proposal.lines += later.lines
    proposal.is_unconfirmed |= later.is_unconfirmed
    return later


def _adding(gang: str, told: Entry) -> Callable[[str, Entry], Entry]:
    return lambda id_, report: report | told if id_ == gang else report


def _reports(entry: Entry) -> dict[str, Entry]:
    return {entry["report"]: entry} if "report" in entry else dict(entry.get("reports", {}))


def each_report(entry: Entry, change: Callable[[str, Entry], Entry]) -> Entry:
    reports = {gang: change(gang, report) for gang, report in _reports(entry).items()}
    if "report" in entry:
        return reports[entry["report"]]
    return entry | {"reports": reports} if reports else entry
