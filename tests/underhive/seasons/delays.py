"""A legal season that is entered on time, and once more with entries up to three weeks late."""

import random
import tempfile
from collections import Counter, defaultdict
from datetime import datetime, time, timedelta
from pathlib import Path

from tests.support import PROJECT, snapshot
from tests.underhive import clubs
from tests.underhive.seasons.players import fighters_of
from tests.underhive.seasons.season import HOUSES, LAND
from turnkeeper import underhive
from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.resolution import play

PACK = PROJECT / "engine/turnkeeper/underhive/rules/packs/events.yaml"
DAYS_LATE = (0,) * 10 + (1, 2, 4, 7, 12, 21)
CREDITS, REPUTATION, QUIET_WEEKS = 500, 30, 3


def compared_season(seed, weeks=5):
    """It ends the same, unless the arbitrator was left a question or a find had been announced."""
    rng = random.Random(seed)
    on_time = Club(first_files(seed))
    script = [one for _ in range(weeks) for one in played_week(on_time, rng)]
    for _ in range(QUIET_WEEKS):
        on_time.upkeep()
    late, tally = Club(first_files(seed)), Counter(seasons=1)
    post = [(when + timedelta(days=rng.choice(DAYS_LATE)), data) for when, data in script]
    post, waiting = sorted(post, key=lambda pair: pair[0]), []
    for _ in range(weeks + QUIET_WEEKS):
        while post and late.state.week_of(post[0][0].date()) == late.state.week:
            data = post.pop(0)[1]
            tally["late"] += data["date"] < str(late.state.first_day(late.state.week))
            waiting = late.enter_all([*waiting, late.with_figures(data, rng)])
        late.upkeep()
    assert not post
    if waiting or types_of(late.state) != types_of(on_time.state):
        return tally + Counter(["asked" if waiting else "other finds"])
    got, wanted = standing(late.state), standing(on_time.state)
    if got["balances"] != wanted["balances"] and "report.entered-none" in late.warned:
        # The arbitrator was told to ask for fresh figures.
        assert got | {"balances": None} == wanted | {"balances": None}, f"seed {seed}"
        return tally + Counter(["asked"])
    assert got == wanted, f"seed {seed}"
    return tally + Counter(["same"])


def first_files(seed):
    figures = {"credits": CREDITS, "wealth": 1000 + CREDITS, "reputation": REPUTATION}
    gangs = {
        id_: {"house": house, "fighters": fighters_of(id_)} | figures
        for id_, house in zip("abcde", HOUSES, strict=False)
    }
    with tempfile.TemporaryDirectory() as directory:
        root = clubs.make(Path(directory), week=1, gangs=gangs, land=LAND, seed=f"d{seed}")
        return snapshot(root) | ({} if seed % 3 else {"rules.yaml": PACK.read_bytes()})


def types_of(state):
    return {land.id: land.type for land in state.territories.values()}


def standing(state):
    return {
        "land": {land.id: land.holder for land in state.territories.values()},
        "captives": {c.id: (c.holder, c.works) for c in state.captives.values()},
        "queues": sorted((c.by, c.against, c.stake, state.due(c)) for c in state.challenges),
        "slots": {gang.id: state.slots(gang) for gang in state.active},
        "balances": {gang.id: (gang.balance, gang.own_reputation) for gang in state.active},
    }


class Club:
    """A campaign in memory. `told` has each gang's lines by week, as its player was given them."""

    def __init__(self, files):
        self.files, self.told, self.entered = files, defaultdict(dict), Counter()
        self.campaign, self.warned = underhive.load(files), set()
        self.found = types_of(self.state)
        self.boons = {g.id: self.boons_of(g.id) for g in self.state.active}

    @property
    def state(self):
        return self.campaign.state

    def boons_of(self, gang):
        return self.state.boon_reputation(self.state.holdings(gang))

    def take(self, changed):
        self.files = {path: raw for path, raw in (self.files | changed).items() if raw is not None}
        self.campaign = underhive.load(self.files)
        types = types_of(self.week().state)
        assert all(types[id_] == type_ for id_, type_ in self.found.items() if id_ in types)
        self.found |= types

    def week(self, *more):
        new = [read_entry(data, Where("999.yaml"), None) for data in more]
        return play(self.state, [*self.campaign.entries, *new], self.campaign.start.opening)

    def enter(self, data):
        try:
            self.take(underhive.save(underhive.with_entry(self.campaign, data)))
        except CampaignError:
            return False
        return True

    def enter_all(self, entries):
        """Gives those that are refused. The last is new, and the others may have waited for it."""
        *waiting, new = entries
        if not self.enter(new):
            return entries
        waiting.sort(key=lambda data: (data["date"], data["time"]))
        oldest = str(self.state.remembered_from)
        return [data for data in waiting if data["date"] < oldest or not self.enter(data)]

    def upkeep(self):
        result = underhive.resolve(self.campaign)
        self.warned |= {problem.code for problem in result.warnings}
        self.take(underhive.save(result))
        for gang in self.state.active:
            lines = [line for line in gang.unentered if line.week == self.state.week - 1]
            sums = sum(line.credits for line in lines), sum(line.reputation for line in lines)
            self.told[gang.id][self.state.week - 1] = (*sums, self.boons_of(gang.id))

    def with_figures(self, data, rng):
        """The roster as it is when the report is sent. Its player buys nothing."""
        reports = {}
        for gang, fates in data.get("reports", {}).items():
            if rng.random() < 0.5:
                self.entered[gang] = self.state.week - 1
            lines = [line for week, line in self.told[gang].items() if week <= self.entered[gang]]
            credits = CREDITS + sum(line[0] for line in lines)
            boons = lines[-1][2] if lines else self.boons[gang]
            reports[gang] = fates | {
                "rating": 1000,
                "wealth": 1000 + credits,
                "credits": credits,
                "reputation": REPUTATION + sum(line[1] for line in lines) + boons,
                "entered": self.entered[gang],
            }
        return data | {"reports": reports} if reports else data


def played_week(club, rng):
    """Gives each entry that the rules took, with its moment, and closes the week."""
    monday = datetime.combine(club.state.first_day(club.state.week), time())
    script = []
    for minute in sorted(rng.sample(range(60, 167 * 60), 9)):
        when = monday + timedelta(minutes=minute)
        dated = {"date": str(when.date()), "time": f"{when:%H:%M}"}
        parts = [data | dated for data in a_doing(club.week(), rng, when.date())]
        whole = [club.with_figures(data, rng) for data in parts]
        if parts and not club.week(*whole).problems.errors:
            assert all(map(club.enter, whole)), whole
            script += [(when, data) for data in parts]
    club.upkeep()
    return script


def a_doing(week, rng, day):
    state, kind = (
        week.state,
        rng.choice(["challenge"] * 4 + ["battle"] * 4 + ["give up", "captive"]),
    )
    gangs, live = sorted(state.gangs), state.challenges and rng.choice(state.challenges)
    if kind == "challenge":
        stake = rng.choice([*sorted(state.territories), *sorted(state.captives), "unexplored"])
        by = state.captives[stake].gang if stake in state.captives else rng.choice(gangs)
        return [{"challenge": by, "stake": stake}]
    if kind == "captive" and state.captives:
        action = rng.choice(["work", "sell", "free"])
        return [{"captive": rng.choice(sorted(state.captives)), "action": action}]
    if kind == "give up" and live:
        ways = [{"withdraw": live.by}, {"concede": live.against or live.by}]
        return [rng.choice(ways) | {"stake": live.stake}]
    pair = [live.by, live.against or rng.choice(gangs)] if live else rng.sample(gangs, 2)
    busy = {gang for played in state.played if played.date == day for gang in played.gangs}
    if pair[0] == pair[1] or busy & {*pair}:
        return []
    battle = {"battle": pair, "stake": live.stake if live else "none", "winner": rng.choice(pair)}
    return [
        battle | {"reports": {gang: a_fate(state, rng, gang, other)}}
        for gang, other in (pair, pair[::-1])
    ]


def a_fate(state, rng, gang, other):
    fate = rng.choice(["recovery", "dead", "captured", "", "", ""])
    side = state.gangs[other if fate == "captured" else gang]
    taken = {captive.name for captive in state.captives.values()}
    fit = [f.name for f in side.fighters if f.status == "alive" and f.name not in taken]
    return {fate: [rng.choice(fit)]} if fate and fit else {}
