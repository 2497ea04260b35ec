"""The choices of the forms on a gang's page, each with the line that it adds to a message.

The printer makes every line beforehand, so the page knows no rule and only joins them. A `slot` in
a line stands for the value of the control of that name. A chosen option `picks` some words, and
`when` is a CSS selector of the words that must be picked for an option to be shown.
"""

import json
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.gangs import FIGHTER_ROLES, Fighter, Gang
from turnkeeper.underhive.model.reports import FIGURES, LONGEST_STORY
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.queues import blocked_gangs
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.words.printer import Printer, role_name
from turnkeeper_cli.render.blocks import capital

_SOME_DAY = date(2345, 12, 31)
_MOST_RECRUITS = 5
_FATES = (("recovery",), ("recovery", "maimed"), ("maimed",), ("dead",), ("dismissed",))
_RESTING_FATES = (("recovered",), *_FATES)


class Option(NamedTuple):
    """Something to choose, and the text that it adds to the message. A draft keeps its `value`."""

    label: str
    line: str = ""
    value: str = ""
    when: str = ""
    picks: str = ""
    side: str = ""  # the gang whose emblem it has
    marked: str = ""  # when it is marked as a challenge


def _slot(name: str) -> str:
    """A blank for a control's value. Its marks are of private use, so no name has them."""
    return f"\ue000{name}\ue000"


def picked(*words: str) -> str:
    return "".join(f"[data-picked~={json.dumps(word, ensure_ascii=False)}]" for word in words)


def _playing(*gangs: str) -> str:
    return picked(*(f"gang:{id_}" for id_ in gangs))


def _any_of(selectors: Iterable[str]) -> str:
    return f":is({', '.join(selectors) or ':not(*)'})"


class FormOptions:
    """What may be chosen on the pages of one week's gangs."""

    def __init__(self, week: Week, speaker: Speaker) -> None:
        self.week, self.state, self.speaker = week, week.state, speaker
        self._printer = Printer(week.state, speaker.language)
        self._print = self._printer.message

    def values(self, gang: Gang, open_stakes: list[str]) -> dict[str, Any]:
        say, language, state = self.speaker.say, self.speaker.language, self.state
        rivals = [other for other in state.active if not other.shares_player(gang)]
        rivals.sort(key=lambda other: self.speaker.name("gang", other.id))
        return {
            "picked": picked,
            "moves": [group for group in self._moves(gang, open_stakes) if group[1]],
            "rivals": [self._rival(other, f"battle gang:{gang.id}") for other in rivals],
            "update": Option(say("form.no-battle"), self._print({"report": gang.id}), "update"),
            "thirds": [self._third(other) for other in rivals],
            "openings": [self._opening(gang, "rival"), self._opening(gang, "rival", "third")],
            "earliest": max(state.remembered_from, state.first_day(gang.joined)),
            "games": [Option(str(n), self._of_battle(game=n), str(n)) for n in range(1, 6)],
            "stakes": self._stakes_for(gang),
            "closed": self._closed,
            "winners": [self._winners[one] for one in (gang.id, *(r.id for r in rivals), DRAW)],
            "figures": [self._typed(key) for key in FIGURES],
            "entered": self._entered(gang),
            "tallies": [self._typed(key) for key in ("out_of_action", "killed")],
            "fighters": self._own_fighters(gang),
            "recruits": self._recruits if gang.fighters else [],
            "roles": [(say(f"word.{role}"), role_name(role, language)) for role in FIGHTER_ROLES],
            "free_name": _none_of(f.name for f in gang.fighters if f.status != "dead"),
            "lost": [] if gang.fighters else self._fates(_slot("lost"), fates=()),
            "captured": [(self._rival(other), self._captured[other.id]) for other in rivals],
            "story": self._typed("story"),
            "longest_story": LONGEST_STORY,
        }

    def _moves(self, gang: Gang, open_stakes: list[str]) -> Iterator[tuple[str, list[Option]]]:
        say, state = self.speaker.say, self.state

        def pick(verb: str, stake: str, other: str, **more: str) -> Option:
            line = self._print({verb: gang.id, "stake": stake, **more})
            return Option(self._stake_label(stake, other), line, line)

        yield say("form.challenge"), [pick("challenge", s, state.holder_of(s)) for s in open_stakes]
        own = {c.stake: c.against for c in state.withdrawable(gang.id)}
        yield say("form.withdraw"), [pick("withdraw", *challenge) for challenge in own.items()]
        queue = [c for c in state.queue(gang.id) if not state.is_held(c)]
        yield say("form.concede"), [pick("concede", c.stake, c.by, to=c.by) for c in queue]

    def _stake_label(self, stake: str, gang: str = "") -> str:
        key = "form.rescue" if stake in self.state.captives else "form.land"
        label = self.speaker.say(key, stake=stake)
        return capital(f"{label} — {self.speaker.name('gang', gang)}" if gang else label)

    def _rival(self, other: Gang, picks: str = "") -> Option:
        name, printed = self.speaker.name("gang", other.id), self._printer.gang(other.id)
        return Option(name, value=printed, picks=f"{picks} gang:{other.id}", side=other.id)

    def _third(self, other: Gang) -> Option:
        """The option of a third gang. It is hidden if its player is playing already."""
        same = (_playing(one.id) for one in self.state.active if one.shares_player(other))
        return self._rival(other, "third")._replace(when=f":not({_any_of(same)})")

    def _opening(self, gang: Gang, *others: str) -> str:
        line = self._print({"battle": [gang.id, *map(_slot, others)], "date": _SOME_DAY})
        return _slot("date").join(line.rsplit(f"{_SOME_DAY:%d.%m.%Y}", 1))

    def _stakes_for(self, gang: Gang) -> list[Option]:
        """Every stake, with those of the gang's own challenges first."""
        own = {c.stake for c in self.state.challenges if gang.id in (c.by, c.against)}
        return sorted(self._stakes, key=lambda option: option.value not in own)

    # Each gang's page needs these of every other gang, so they are printed once.

    @cached_property
    def _neutral(self) -> list[str]:
        lands = (land.id for land in self.state.land_of("") if land.type)
        return [*[UNEXPLORED] * bool(self.state.unexplored), *lands]

    @cached_property
    def _stakes(self) -> list[Option]:
        """An option for each stake, which is shown when the gangs that it needs are playing."""
        state, nothing = self.state, self._of_battle(stake=NO_STAKE)
        needs: dict[str, tuple[str, ...]] = dict.fromkeys(self._neutral, ())
        needs |= {id_: (t.holder,) for id_, t in state.territories.items() if t.holder and t.type}
        needs |= {id_: (c.holder, c.gang) for id_, c in state.captives.items()}
        return [Option(self.speaker.say("form.no-stake"), nothing, NO_STAKE)] + [
            Option(
                self._stake_label(id_),
                self._of_battle(stake=id_),
                id_,
                when=_playing(*gangs),
                picks=f"stake:{id_}",
                side=state.holder_of(id_),
                marked=_any_of(_playing(c.by) for c in state.challenges if c.stake == id_),
            )
            for id_, gangs in needs.items()
        ]

    @cached_property
    def _closed(self) -> str:
        """A selector that holds if the stake is neutral land that these gangs may not take (C7)."""
        claims = self.state.claims()
        blocked = [_playing(gang) for gang in sorted(blocked_gangs(self.state))]
        closed = []
        for id_ in self._neutral:
            claimed = _any_of(_playing(claim.by) for claim in claims.get(id_, ()))
            closed.append(picked(f"stake:{id_}") + _any_of([f":not({claimed})", *blocked]))
        return _any_of(closed)

    @cached_property
    def _winners(self) -> dict[str, Option]:
        name, line = self.speaker.name, self._of_battle
        return {DRAW: Option(self.speaker.say("form.draw"), line(winner=DRAW), DRAW)} | {
            id_: Option(name("gang", id_), line(winner=id_), id_, _playing(id_), side=id_)
            for id_ in self.state.gangs
        }

    @cached_property
    def _captured(self) -> dict[str, list[Option]]:
        """Each gang's fighters who may be captured. If it lists none, a name is typed in."""
        found = {}
        for gang in self.state.active:
            names = self._labels(gang) if gang.fighters else {_slot(f"captured-{gang.id}"): ""}
            found[gang.id] = [
                Option(label, self._of_report(captured=[{"fighter": name, "gang": gang.id}]), name)
                for name, label in names.items()
            ]
        return found

    @cached_property
    def _recruits(self) -> list[tuple[str, list[Option]]]:
        found = []
        for n in range(_MOST_RECRUITS):
            name, role, cost = (_slot(f"{key}-{n}") for key in ("recruit", "role", "cost"))
            found.append((self._printer.recruit(name, role, cost), self._fates(name)))
        return found

    def _labels(self, gang: Gang) -> dict[str, str]:
        """Its free fighters, by their full names. Namesakes are shown with their role and cost."""
        return {
            fighters.full_name(gang.fighters, fighter): self._label(gang, fighter)
            for fighter in fighters.free_fighters(self.week, gang)
        }

    def _label(self, gang: Gang, fighter: Fighter) -> str:
        role = role_name(fighter.role, self.speaker.language)
        detail = f" ({role}, {fighter.cost})" if fighters.namesake(gang.fighters, fighter) else ""
        return fighters.full_name(gang.fighters, fighter) + detail

    def _own_fighters(self, gang: Gang) -> list[tuple[str, str, list[Option]]]:
        resting = fighters.resting(self.week, gang)
        return [
            (name, label, self._fates(name, _RESTING_FATES if name in resting else _FATES))
            for name, label in self._labels(gang).items()
        ]

    def _fates(self, name: str, fates: Iterable[tuple[str, ...]] = _FATES) -> list[Option]:
        """All that may befall a fighter, in one list so that none is both dead and a captive."""

        def option(keys: tuple[str, ...], captor: str = "", when: str = "") -> Option:
            report: dict[str, Any] = {key: [name] for key in keys}
            if captor:
                report["lost"] = [{"fighter": name, "by": _slot(captor)}]
                keys = (f"lost-{captor}", *keys)
            label = " + ".join(self.speaker.say(f"form.{key}") for key in keys)
            return Option(label, self._of_report(**report), "+".join(keys), when)

        found = [option(keys) for keys in fates]
        as_captive = ((), *_FATES[:2]) if fates else ((),)
        for captor, when in (("rival", picked("battle")), ("third", picked("third"))):
            found += [option(keys, captor, when) for keys in as_captive]
        return found

    def _entered(self, gang: Gang) -> list[Option]:
        say, lines = self.speaker.say, gang.lines_before(self.week.number)
        labels = {line.week: say("form.entered-through", week=line.week) for line in lines[::-1]}
        for first in (line.first or line.week for line in lines[:1]):
            labels[first - 1] = say("form.not-entered", week=first)
        return [Option(label, self._of_report(entered=n), str(n)) for n, label in labels.items()]

    def _typed(self, key: str) -> Option:
        label = self.speaker.say(f"form.{key.replace('_', '-')}")
        return Option(label, self._of_report(**{key: _slot(key)}), key)

    def _of_battle(self, **facts: Any) -> str:
        return self._added({"battle": [self.state.active[0].id], "date": _SOME_DAY}, facts)

    def _of_report(self, **facts: Any) -> str:
        return self._added({"report": self.state.active[0].id}, facts)

    def _added(self, entry: dict[str, Any], facts: dict[str, Any]) -> str:
        """The line that these facts add to a message."""
        return self._print(entry | facts).removeprefix(self._print(entry)).strip()


def _none_of(names: Iterable[str]) -> str:
    """A pattern for any other name, whatever its case."""

    def either_case(letter: str) -> str:
        return "[" + "".join(f"\\u{{{ord(c):x}}}" for c in letter.lower() + letter.upper()) + "]"

    taken = "|".join("".join(map(either_case, name)) for name in names)
    return rf"(?!\s*(?:{taken})\s*$).+"
