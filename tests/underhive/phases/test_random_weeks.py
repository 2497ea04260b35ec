"""Random weeks. An entry that the engine refuses is dropped, so what is played is legal."""

import tempfile
from collections import Counter
from datetime import timedelta
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from tests.support import snapshot
from tests.underhive import clubs
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.core.problems import Where
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.resolution import close_week, play
from turnkeeper.underhive.storage import LAYOUT
from turnkeeper.underhive.storage.state import load_state, save_state

pick = st.integers(0, 1000)


def start():
    with tempfile.TemporaryDirectory() as directory:
        land = ["mine-1", "dome-1", "den-1", "farm-1", "mine-2", "toll-1", "drift-1", "toll-2"]
        root = clubs.make(
            Path(directory),
            gangs={"b": {"player": "player-a"}, "c": {"house": "venators"}},
            land=dict(zip(land, "cdeacccb", strict=True)),
            captives={"a4": "c", "d4": {"holder": "c", "works": "mine-1"}, "c4": "e"},
            challenges=[["d", "toll-1", 11], ["e", "mine-2", 11], ["a", "unexplored", 11]],
        )
        return snapshot(root)


def among(options, n):
    options = list(options)
    return options[n % len(options)] if options else "nothing"


class Club(RuleBasedStateMachine):
    """`purse` is each gang's money as players and dice made it, kept apart from the tool."""

    def __init__(self):
        super().__init__()
        self.files = start()
        self.open(load_state(self.folder()))
        self.purse = {gang.id: gang.credits for gang in self.state.active}
        self.land = len(self.state.territories) + self.state.unexplored
        self.known = set(self.state.territories)

    def folder(self):
        return Folder(Memory(self.files), LAYOUT)

    def open(self, state):
        self.state, self.entries = state, []
        self.opening = Opening(Keys.of(f"week {state.week}"))
        self.week = play(state, [], self.opening)

    @property
    def now(self):
        return self.week.state

    def gang(self, n):
        return among(self.now.gangs, n)

    def stake(self, n):
        return among([*self.now.territories, *self.now.captives, "unexplored"], n)

    def enter(self, data):
        entry = read_entry(data, Where(f"{len(self.entries):03}.yaml"), None)
        week = play(self.state, [*self.entries, entry], self.opening)
        if not week.problems.errors:
            self.entries.append(entry)
            self.week = week
        return not week.problems.errors

    @rule(gangs=st.lists(pick, min_size=1, max_size=3), stake=pick)
    def challenge(self, gangs, stake):
        for n, gang in enumerate(gangs):
            self.enter({"challenge": self.gang(gang), "stake": self.stake(stake + n)})

    @rule(which=pick, verb=st.sampled_from(["withdraw", "concede"]))
    def give_up(self, which, verb):
        if self.now.challenges:
            challenge = among(self.now.challenges, which)
            self.enter({verb: challenge.by, "stake": challenge.stake})

    @rule(which=pick, other=pick, winner=pick, fate=pick, spent=pick, lag=st.integers(0, 2))
    def fight(self, which, other, winner, fate, spent, lag):
        one, stake = self.gang(which), self.stake(other) if fate % 3 else "none"
        two = self.now.holder_of(stake) or self.gang(other)
        if self.now.challenges and which % 4:
            challenge = among(self.now.challenges, which)
            one, stake, two = challenge.by, challenge.stake, challenge.against or self.gang(other)
        reports = {}
        for id_ in (one, two):
            # The player has entered all but the last `lag` weeks, and has spent some money.
            entered = max(self.state.week - 1 - lag, 0)
            waiting = sum(u.credits for u in self.now.gangs[id_].unentered if u.week > entered)
            credits = self.purse[id_] - waiting - spent
            reports[id_] = clubs.FIGURES | {"credits": credits, "entered": entered}
        if victims := [f.name for f in self.now.gangs[two].fighters]:
            key = among(["lost", "lost", "recovery", "dead", "recovered"], fate)
            reports[two][key] = [among(victims, spent)]
        day = self.now.first_day(self.now.week) + timedelta(days=6)
        battle = {"battle": [one, two], "date": str(day), "game": len(self.entries) + 1}
        battle |= {"stake": stake, "winner": among([one, two, "draw"], winner), "reports": reports}
        if self.enter(battle):
            self.purse[one] -= spent
            self.purse[two] -= spent

    @rule(which=pick, action=st.sampled_from(["work", "sell", "free"]))
    def dispose(self, which, action):
        self.enter({"captive": among(self.now.captives, which), "action": action, "confirmed": "y"})

    @rule(dice=st.integers(1, 6))
    def choose(self, dice):
        self.enter({"choose": "dome-1", "dice": dice})

    @rule(stake=pick, to=pick, action=st.sampled_from(["move", "move", "pause", "waive"]))
    def make_ruling(self, stake, to, action):
        gang = self.gang(to)
        ruling = {"ruling": action, "reason": "because", "gang": gang, "stake": self.stake(stake)}
        self.enter(ruling | {"to": gang if to % 4 else "neutral"})

    @rule(which=pick, event=st.sampled_from(["join", "heir", "retire", "disband"]))
    def come_and_go(self, which, event):
        old, id_ = self.now.gangs[self.gang(which)], f"g{len(self.now.gangs)}"
        if event in ("retire", "disband"):
            self.enter({event: old.id})
            return
        joining = {"join": id_, "player": old.player, "house": "orlock", "credits": 70}
        if event == "heir":
            joining |= {"heir_of": old.id, "veterans": [f.name for f in old.fighters[:1]]}
        if self.enter(joining):
            self.purse[id_] = 70
            self.land += 0 if event == "heir" else 3

    @rule()
    def upkeep(self):
        before = dump_state(self.state)
        closed = close_week(self.state, self.entries, self.opening)
        assert dump_state(self.state) == before
        self.count_captives(closed.events, closed.state)
        active = {gang.id for gang in closed.state.active}
        for event in closed.events:
            if event.kind in ("income", "sold", "bounty") and event.who in active:
                self.purse[event.who] += event.facts["credits"]
            elif event.kind == "joker":
                self.purse[event.who] -= event.facts["credits"]
                self.purse[event.facts["new"]] += event.facts["credits"]
        changes = Changes(self.folder())
        save_state(changes, self.state, closed.state)
        self.files |= changes.contents
        self.open(load_state(self.folder()))
        assert dump_state(self.state) == dump_state(closed.state)
        assert self.now.overloads == closed.state.overloads
        assert all(not 0 < self.now.due(c) < self.now.week for c in self.now.challenges)

    def count_captives(self, events, state):
        kinds = Counter(event.kind for event in events)
        left = len(self.state.captives) + kinds["captured"] - kinds["freed"] - kinds["sold"]
        assert len(state.captives) == left

    @invariant()
    def land_and_captives_have_one_holder_and_a_cause(self):
        state, active = self.now, {gang.id for gang in self.now.active}
        assert len(state.territories) + state.unexplored == self.land
        assert state.unexplored >= 0
        assert self.known <= state.territories.keys()
        self.known = set(state.territories)
        assert {land.holder for land in state.territories.values()} <= {"", *active}
        self.count_captives(self.week.journal, state)
        assert len({(c.gang, c.name) for c in state.captives.values()}) == len(state.captives)
        for captive in state.captives.values():
            assert captive.holder in active
            assert not captive.works or state.territories[captive.works].holder == captive.holder

    @invariant()
    def every_challenge_has_a_live_stake(self):
        state = self.now
        for challenge in state.challenges:
            assert not state.gangs[challenge.by].left
            if challenge.stake == "unexplored":
                assert state.unexplored
            else:
                held = (state.territories | state.captives)[challenge.stake]
                assert held.holder == challenge.against != challenge.by

    @invariant()
    def one_players_gangs_never_meet(self):
        state = self.now
        pairs = [(c.by, c.against) for c in state.challenges if c.against]
        pairs += [(c.gang, c.holder) for c in state.captives.values()]
        pairs += [played.gangs for played in state.played]
        pairs += [
            (event.facts["old"], event.facts["new"])
            for event in self.week.journal
            if event.facts.get("old") and event.facts.get("new")
        ]
        assert all(state.gangs[one].player != state.gangs[two].player for one, two in pairs)

    @invariant()
    def credits_reconcile(self):
        assert all(gang.balance == self.purse[gang.id] for gang in self.now.active)


TestRandomWeeks = Club.TestCase
TestRandomWeeks.settings = settings(
    max_examples=max(settings().max_examples // 4, 1), stateful_step_count=60
)
