"""The entries that a chat gives, in which a battle is one however many messages tell of it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from turnkeeper.reader.cards import Line
from turnkeeper.reader.readings import BLANK, Entry
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.words.battles import KnownBattle, beyond, merged, played_of, sent_again
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.messages import ChatMessage


@dataclass(eq=False)
class Proposal:
    """An entry, with the messages and lines that gave it. A guess is `is_unconfirmed`."""

    entry: Entry
    messages: list[ChatMessage]
    lines: list[Line] = field(default_factory=list)
    is_unconfirmed: bool = False
    resent: list[ChatMessage] = field(default_factory=list)  # each replaces an earlier form


class Proposals:
    """The entries so far. `battles` are those that the week knows; `by_gang` adds the chat's."""

    def __init__(self, foresight: Foresight, battles: dict[Played, KnownBattle]) -> None:
        self.foresight = foresight
        self.listed: list[Proposal] = []
        self.by_gang: dict[str, list[KnownBattle]] = defaultdict(list)
        self.of_battle: dict[Played, Proposal] = {}
        self._battles: dict[Played, KnownBattle] = {}
        self._filed = {played: known.told for played, known in battles.items()}
        for known in battles.values():
            self._learn(replace(known, heard={}))

    def add(self, entry: Entry, messages: list[ChatMessage]) -> Proposal:
        proposal = Proposal(entry | _when(messages[0]), list(messages))
        self.listed.append(proposal)
        self.foresight = self.foresight.plus(entry)
        return proposal

    def add_to_battle(
        self, entry: Entry, messages: list[ChatMessage], gangs: Iterable[str]
    ) -> Proposal | None:
        """Merges an entry into its battle's proposal. `gangs` are the sender's.

        A message of an earlier run only notes when they were heard.
        """
        message, played = messages[0], played_of(entry)
        if played not in self._battles:
            self._learn(KnownBattle(played, is_gone=not message.fresh))
        known = self._battles[played]
        known.heard |= dict.fromkeys(gangs, message.sent)
        if not message.fresh:
            return None
        if played not in self.of_battle:
            when = _when(message) if played.date == message.sent.date() else {}
            self.of_battle[played] = Proposal(known.head | {"battle": entry["battle"]} | when, [])
            self.listed.append(self.of_battle[played])
        proposal, before = self.of_battle[played], _outcome(known)
        proposal.messages += [one for one in messages if one not in proposal.messages]
        filed, again = self._filed.get(played, {}), sent_again(entry, known)
        proposal.resent += messages if again else ()
        for gang in again:
            kept = {k: v for k, v in known.report_of(gang).items() if k == "roster" and v}
            known.told = known.told | {"reports": known.told["reports"] | {gang: kept}}
            if gang in filed.get("reports", {}):
                filed = self._filed[played] = filed | {"reports": filed["reports"] | {gang: {}}}
                kept["again"] = True
        known.told = merged(known.told, {k: v for k, v in entry.items() if k not in known.head})
        proposal.entry = {k: v for k, v in proposal.entry.items() if k != "reports"}
        proposal.entry |= beyond(known.told, filed)
        outcome = _outcome(known)
        if "winner" in outcome and outcome != before and BLANK not in outcome.values():
            self.foresight = self.foresight.without(before).plus(outcome)
        return proposal

    def cancel(self, proposal: Proposal, entry: Entry) -> None:
        """Takes back the proposal that `entry` made. A battle goes with all that was told of it."""
        if "battle" in entry and (played := played_of(entry)) in self.of_battle:
            del self.of_battle[played]
            known = self._battles[played]
            entry = _outcome(known)
            known.told, known.is_gone = self._filed.get(played, {}), played not in self._filed
        self.foresight = self.foresight.without(entry)
        self.listed = [other for other in self.listed if other is not proposal]

    def _learn(self, known: KnownBattle) -> None:
        self._battles[known.played] = known
        for gang in known.played.gangs:
            self.by_gang[gang].append(known)


def _when(message: ChatMessage) -> Entry:
    time = {"time": f"{message.sent:%H:%M}"} if message.timed else {}
    return {"date": str(message.sent.date())} | time


def _outcome(known: KnownBattle) -> Entry:
    """The battle as one that counts, with only what later messages depend on."""
    told = {key: known.told[key] for key in ("stake", "winner") if key in known.told}
    keys = ("fighters", "captured", "lost", "recovery")
    fates = {
        gang: {key: report[key] for key in keys if report.get(key)}
        for gang, report in known.told.get("reports", {}).items()
    }
    return known.head | told | {"accepted": "?", "reports": fates}
