"""A seeded season of honest players whose reports come late, twice and out of order."""

import random
import tempfile
from collections import Counter
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import NamedTuple

from tests.underhive import clubs
from tests.underhive.seasons.players import Line, Player, Sheet, fighters_of
from turnkeeper.underhive.model.invariants import broken_invariants

HOUSES = ("orlock", "venators", "cawdor", "escher", "orlock", "goliath")
LAND = {"mine-1": "a", "toll-1": "b", "farm-1": "c", "dome-1": "d", "den-1": "e", "pit-1": "a"}
DAYS_LATE = (0, 0, 0, 0, 0, 1, 1, 2, 3, 6, 9, 16)
PATIENCE = 3  # weeks for which the arbitrator waits for a report
QUIET_WEEKS = 4  # at the end, with no new games, so that every report has come
REPEATED = {"battle.counted-before", "battle.entered-twice"}
TALLIED = ("battle", "captured", "postponed", "idle")


class Message(NamedTuple):
    when: datetime
    by: str
    data: dict
    sheet: Sheet | None = None


def checked_season(seed, office, weeks=30):
    with tempfile.TemporaryDirectory() as directory:
        season = Season(Path(directory) / "club", random.Random(seed), office, seed)
        try:
            for left in reversed(range(weeks)):
                season.play_week(quiet=left < QUIET_WEEKS)
            season.finish()
        except Exception as error:
            error.add_note(f"seed {seed}, {office.__name__}, week {season.office.state.week}")
            raise
        return season.tally + season.office.tally


class Season:
    """`games` are those that were played, and `counted` how often each has counted."""

    def __init__(self, root, rng, office, seed):
        self.rng, self.tally = rng, Counter()
        self.post, self.taken, self.held = [], [], []  # to come; entered; to be reconciled
        self.games, self.counted, self.struck, self.busy = {}, Counter(), set(), set()
        self.now = datetime.combine(clubs.STARTS, time())
        gangs = {
            id_: {"name": f"Gang{id_ * 3}", "house": house, "fighters": fighters_of(id_)}
            for id_, house in zip("abcde", HOUSES, strict=False)
        }
        gangs["e"]["player"] = "player-a"
        settings = {"withdrawal": rng.choice(["each", "excess"])}
        clubs.make(root, week=1, gangs=gangs, land=LAND, seed=f"s{seed}", settings=settings)
        self.office, self.players = office(root, rng), {}
        for gang in self.state.active:
            self.add_player(gang)

    @property
    def state(self):
        return self.office.week.state

    def add_player(self, gang):
        boons = self.state.boon_reputation(self.state.holdings(gang.id))
        sheet = Sheet(self.now, 0, gang.credits, gang.reputation, boons)
        self.players[gang.id] = Player(gang.id, sheet, self.rng.choice([0.15, 0.6, 1, 1]))

    def play_week(self, quiet):
        """From Monday noon to the next, so that some of next week's entries come before upkeep."""
        monday = datetime.combine(self.state.first_day(self.state.week), time())
        doings = [self.challenge] * 4 + [self.fight] * 4 + [self.give_up, self.dispose, self.report]
        doings += [self.rule, self.come_and_go]
        minutes = sorted(self.rng.sample(range(13 * 60, 180 * 60), 0 if quiet else 13))
        for minute in minutes:
            self.now = monday + timedelta(minutes=minute)
            if self.rng.random() < 0.4:
                self.deliver()
            self.rng.choice(doings)()
        self.now = monday + timedelta(hours=180)
        self.deliver()
        self.lose_patience()
        self.close()

    def dated(self, data):
        return data | {"date": str(self.now.date()), "time": f"{self.now:%H:%M}"}

    def send(self, by, data, sheet=None):
        self.post.append(Message(self.now, by, self.dated(data), sheet))

    def deliver(self):
        due = [message for message in self.post if message.when <= self.now]
        self.post = [message for message in self.post if message.when > self.now]
        self.rng.shuffle(due)
        for message in due:
            refused = self.office.enter(message.data, message)
            self.tally["entries refused" if refused else "entries"] += 1
            if "battle" in message.data and refused:
                assert refused <= REPEATED, (refused, message)
                assert message.data in self.taken or _game(message.data) in self.counted, message
                self.tally["repeats refused"] += 1
            elif message.sheet and not refused:
                self.held.append(message)
                self.taken.append(message.data)

    def gang(self):
        return self.rng.choice(self.state.active).id

    def in_play(self):
        """The stakes of the games that have yet to count, which honest players leave alone."""
        done = {*self.counted, *self.struck}
        return {game["stake"] for key, game in self.games.items() if key not in done} - {"none"}

    def stake(self):
        stakes = {*self.state.territories, *self.state.captives, "unexplored"} - self.in_play()
        return self.rng.choice(sorted(stakes) or ["unexplored"])

    def challenge(self):
        stake = self.stake() if self.rng.random() < 0.7 else "unexplored"
        by = self.state.captives[stake].gang if stake in self.state.captives else self.gang()
        self.send(by, {"challenge": by, "stake": stake})

    def live(self):
        live = [c for c in self.state.challenges if c.stake not in self.in_play()]
        return self.rng.choice(live) if live else None

    def give_up(self):
        if challenge := self.live():
            concedes = challenge.against and self.rng.random() < 0.5
            verb, by = ("concede", challenge.against) if concedes else ("withdraw", challenge.by)
            self.send(by, {verb: by, "stake": challenge.stake})
            self.deliver()

    def dispose(self):
        if captives := sorted(self.state.captives.keys() - self.in_play()):
            captive = self.state.captives[self.rng.choice(captives)]
            action = self.rng.choice(["work", "sell", "free", "ransom"])
            price = {"credits": 30} if action == "ransom" else {}
            self.send(captive.holder, {"captive": captive.id, "action": action} | price)
            self.deliver()

    def report(self):
        gang = self.gang()
        if self.is_free(gang):
            self.busy.add((gang, self.now.date()))
            sheet = self.players[gang].update(self.now, self.rng)
            ill = [f.name for f in self.state.gangs[gang].fighters if f.status == "recovery"]
            well = {"recovered": ill} if ill else {}
            self.send(gang, {"report": gang} | sheet.figures() | well, sheet)

    def is_free(self, gang):
        return (gang, self.now.date()) not in self.busy

    def fight(self):
        self.deliver()
        rng, challenge = self.rng, self.live()
        if challenge and rng.random() < 0.8:
            gangs, stake = [challenge.by, challenge.against or self.gang()], challenge.stake
        else:
            stake = rng.choice(["none", "none", self.stake()])
            gangs = [self.gang(), self.state.holder_of(stake) or self.gang()]
        if stake in self.in_play() or not all(
            self.is_free(gang) and rng.random() < self.players[gang].keenness for gang in gangs
        ):
            return
        if stake != "none" and self.state.week_of(self.now.date()) > self.state.week:
            return  # the board is not out yet
        for game, at_stake in enumerate([stake, "none"][: rng.choice([1, 1, 1, 2])], 1):
            winner = rng.choice([*gangs, *gangs, "draw"])
            battle = {"battle": gangs, "stake": at_stake, "winner": winner}
            battle = self.dated(battle | ({"game": game} if game > 1 else {}))
            if not self.may_play(battle):
                return
            self.games[_game(battle)] = battle
            self.busy |= {(gang, self.now.date()) for gang in gangs}
            self.now += timedelta(seconds=1)
            self.report_battle(battle)

    def may_play(self, battle):
        one, other = (self.state.gangs[gang] for gang in battle["battle"])
        trial = battle | {"accepted": "To see if they may"}
        return not (one.shares_player(other) or self.office.rehearse(trial)[1].problems.errors)

    def report_battle(self, battle):
        rng, gangs = self.rng, battle["battle"]
        for gang, other in (gangs, gangs[::-1]):
            player, enemy = self.players[gang], self.players[other]
            sheet = player.update(self.now, rng)
            report, fate = sheet.figures(), rng.choice(["recovery", "dead", "captured", "", "", ""])
            victims = enemy.unhurt if fate == "captured" else player.unhurt
            if fate and victims:
                report[fate] = [victims.pop(rng.randrange(len(victims)))]
            if gang == gangs[1] and rng.random() < 0.06:
                continue  # it never comes
            half = battle | {"battle": [gang, other], "reports": {gang: report}}
            when = self.now + timedelta(days=rng.choice(DAYS_LATE))
            self.post.append(Message(when, gang, half, sheet))
            if rng.random() < 0.12:
                self.post.append(
                    Message(when + timedelta(days=rng.randrange(6)), gang, half, sheet)
                )
                self.tally["sent twice"] += 1

    def rule(self):
        self.deliver()
        gang, stake = self.gang(), self.stake()
        rulings = [
            {"ruling": "adjust", "gang": gang, "credits": self.rng.choice([-10, 25])},
            {"ruling": "adjust", "gang": gang, "reputation": self.rng.choice([-1, 2])},
            {"ruling": "waive", "gang": gang},
            {"ruling": "move", "stake": stake, "to": self.rng.choice([gang, "neutral"])},
            {
                "ruling": "pause",
                "weeks": self.rng.choice([1, 2]),
                "income": self.rng.random() < 0.5,
            },
        ]
        (ruling,) = self.rng.choices(rulings, [3, 3, 2, 4, 1])
        self.tally["rulings"] += not self.office.enter(self.dated(ruling | {"reason": "Because"}))

    def come_and_go(self):
        if self.rng.random() < 0.7 or self.state.week_of(self.now.date()) > self.state.week:
            return
        self.deliver()
        old, id_ = self.state.gangs[self.gang()], chr(ord("a") + len(self.state.gangs))
        if len(self.state.active) > 4 and self.rng.random() < 0.6:
            verb = self.rng.choice(["retire", "disband"])
            self.tally["left"] += not self.office.enter(self.dated({verb: old.id}))
            return
        player = self.rng.choice([old.player, f"player-{id_}"])
        joining = {"join": id_, "name": f"Gang{id_ * 3}", "player": player}
        joining |= {"house": self.rng.choice(HOUSES), "fighters": fighters_of(id_)} | clubs.FIGURES
        assert not self.office.enter(self.dated(joining))
        self.add_player(self.state.gangs[id_])
        self.tally["joined"] += 1

    def lose_patience(self):
        """The two ways out that the warning offers must both work."""
        for waiting in self.office.state.waiting:
            played = waiting.played
            overdue = self.state.week - self.state.week_of(played.date) >= PATIENCE
            if not (overdue and any(other.played == played for other in self.state.waiting)):
                continue
            battle = {"battle": list(played.gangs), "date": str(played.date), "game": played.game}
            if self.rng.random() < 0.5:
                refused = self.office.enter(battle | {"accepted": "No report"})
                self.tally["accepted"] += 1
            else:
                # Two rulings that are the same to the letter are taken for a command run twice.
                reason = f"No report of game {played.game} on {played.date}"
                strike = {"ruling": "strike", "gangs": list(played.gangs), "reason": reason}
                refused = self.office.enter(strike)
                self.struck.add(_game(battle))
                self.post = [m for m in self.post if _game(m.data) != _game(battle)]
            assert not refused, (refused, waiting)

    def close(self):
        before, closed = self.office.state, self.office.upkeep()
        state, kinds = closed.state, Counter(event.kind for event in closed.events)
        self.tally += Counter({"weeks": 1} | {kind: kinds[kind] for kind in TALLIED})
        for event in closed.events:
            if event.kind == "battle":
                self.counted[_game({"battle": event.facts["gangs"], **event.facts})] += 1
                self.tally["late battles"] += event.facts["late"]
        assert all(n == 1 and game in self.games for game, n in self.counted.items()), self.counted
        assert not [*broken_invariants(state, before, 3 * kinds["joined"])]
        gone = kinds["freed"] + kinds["sold"]
        assert len(state.captives) == len(before.captives) + kinds["captured"] - gone
        assert all(state.is_held(c) or not 0 < state.due(c) < state.week for c in state.challenges)
        assert not self.office.week.problems.errors, "an entry that was passed on is wrong now"
        self.reconcile(state, closed.events)

    def reconcile(self, state, events):
        """Each gang has its newest figures that have come, and every line since, once."""
        opens = str(state.first_day(state.week))
        for message in (message for message in self.held if message.data["date"] < opens):
            player = self.players[message.by]
            player.known = max(player.known, message.sheet)
        self.held = [message for message in self.held if message.data["date"] >= opens]
        earned = _earnings(events)
        for gang in state.active:
            player, boons = self.players[gang.id], state.boon_reputation(state.holdings(gang.id))
            player.lines.append(
                Line(state.week - 1, earned[gang.id], gang.unentered[-1].reputation, boons)
            )
            true = player.with_lines(player.known)
            books = gang.balance, gang.own_reputation
            assert books == (true.credits, true.own), (gang.id, books, true)

    def finish(self):
        assert not self.post
        assert not self.state.waiting, self.state.waiting
        assert {*self.counted, *self.struck} == {*self.games}
        self.tally["struck"] = len(self.struck)
        self.office.finish()


def _game(data):
    return data.get("date"), *sorted(data.get("battle", ())), data.get("game", 1)


def _earnings(events):
    earned = Counter()
    for event in events:
        facts = event.facts
        if event.kind in ("income", "sold", "bounty", "ruling"):
            earned[event.who] += facts.get("credits", 0)
        elif event.kind == "joker":
            earned[event.who] -= facts["credits"]
            earned[facts["new"]] += facts["credits"]
        elif event.kind == "ransomed":
            earned[event.who] -= facts["credits"]
            earned[facts["old"]] += facts["credits"]
    return earned
