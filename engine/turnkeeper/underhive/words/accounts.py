"""A message's word on a battle or on a gang's figures, and the earlier report that it adds to."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.words import battle, fates, report
from turnkeeper.underhive.words.proposals import Proposal, Remark, merged
from turnkeeper.underhive.words.report import Figure
from turnkeeper.underhive.words.sayings import Mood, Saying
from turnkeeper.underhive.words.situations import Situation, Told, Unsettled
from turnkeeper.underhive.words.terms import NAMES
from turnkeeper.underhive.words.winners import results_in, winner_of

ONE_SITTING = timedelta(hours=3)
ONE_DAY = timedelta(hours=24)
_ORDERS = ("challenge", "withdraw", "concede")  # a rival in such a clause is no sign of a game


class Testimony(NamedTuple):
    """What one `gang` has `told`, and the proposal that it goes `into`, if it is not a new one."""

    gang: str
    told: Told
    into: Proposal | None = None

    @property
    def stake(self) -> str:
        return str(((self.into.known if self.into else {}) | self.told).get("stake", ""))

    @property
    def is_of_a_battle(self) -> bool:
        return "battle" in (self.into.known if self.into else self.told)


class Witness:
    """Reads one message. `earlier` are the proposals so far, the oldest first."""

    def __init__(
        self,
        remark: Remark,
        sayings: Sequence[Saying],
        scene: Situation,
        earlier: Sequence[Proposal],
    ) -> None:
        self.remark, self.scene = remark, scene
        self.holdings, self.sayings = fates.holdings_in(sayings, scene)
        scene.use(
            *(term for saying in sayings if saying not in self.sayings for term in saying.terms)
        )
        self.head = battle.head_of(self.sayings, scene)
        self.figures = self._meant(report.figures_in(self.sayings, scene))
        self.mine = [p for p in reversed(earlier) if set(_sides(p)).intersection(scene.own)]
        self.bouts = [proposal for proposal in self.mine if "battle" in proposal.known]

    def testimony(self) -> Testimony | None:
        """None if the message has no report in it. Raises Unsettled."""
        scene = self.scene
        has_figures = bool(self.figures or self.remark.rosters)
        if self.head and (battle.is_anchored(self.head, scene) or has_figures or self._lately()):
            return self._of_a_battle()
        for saying in self.head:
            if (
                results_in(saying, scene)
                and saying.is_bare("result", "day", "played", "game")
                and scene.own
            ):
                return self._of_a_battle()
        self.head = []
        if saying_ := battle.hedged_result(self.sayings, scene):
            raise Unsettled("words", saying_.text)
        plain = [saying for saying in self.sayings if not saying.mood]
        named = any(
            s.all("fate", "loss") and any(not scene.is_stake(b) for b in s.all("fighter"))
            for s in plain
        )
        counted = self._lately() and any(
            s.all("tally", "fate") and s.all("number", "count") for s in plain
        )
        entered = any(
            s.all("entered") and (s.all("upkeep", "week") or s.is_bare("entered", "not"))
            for s in plain
        )
        if has_figures or named or counted or entered or self.holdings:
            return self._without_a_head()
        for bout in self._lately()[:1]:  # «Клещ отдыхает» may be a fate
            soon = any(self.remark.sent - at < ONE_SITTING for at in bout.heard.values())
            for saying in plain if soon else ():
                if any(not scene.is_stake(term) for term in saying.all("fighter")):
                    scene.ask("words", saying.text)
        return None

    def _meant(self, figures: list[Figure]) -> list[Figure]:
        """Without those of other times and other people: «рейтинг под 2000 был»."""
        told = [
            f
            for f in figures
            if f.saying.mood in (Mood.PLAIN, Mood.UNREAL)
            and not f.saying.all("if", "would", "price")
        ]
        if len(figures) - len(told) > 2:
            self.scene.ask("meant", figures[0].saying.text)
            return figures
        if (
            not self.head
            and all(f.saying.all("was") or (f.saying.hedged and f.loose) for f in told)
            and len(told) < 3
        ):
            return []
        return told

    def _lately(self) -> list[Proposal]:
        return [
            p for p in self.bouts if any(self.remark.sent - at < ONE_DAY for at in p.heard.values())
        ]

    def _of_a_battle(self) -> Testimony | None:
        head, scene = self.head, self.scene
        stakes, day, game = (
            battle.stakes_of(head, scene),
            battle.day_of(head, scene),
            battle.game_of(head, scene),
        )
        day = day or battle.day_aside([s for s in self.sayings if s not in head], scene)
        named = [gangs for _, gangs in battle.opponents_of(head, scene)]
        same = [p for p in self.bouts if all(set(gangs).intersection(_sides(p)) for gangs in named)]
        same = [p for p in same if self._may_be(p, day, game, stakes, bool(named))]
        likely = [gang for proposal in same[:1] for gang in _sides(proposal) if gang in scene.own]
        me = battle.own_gang(self.sayings, scene, stakes, likely)
        bout = next((proposal for proposal in same if me in _sides(proposal)), None)
        if bout:
            gangs, told = _sides(bout), {}
        else:
            gangs = battle.gangs_of(
                head, scene, me, stakes, bool(self.figures or self.remark.rosters)
            )
            told = self._opening(gangs, day, game)
        known = bout.known if bout else {}
        if known.get("stake") not in stakes:
            told |= battle.stake_of(head, scene, gangs, stakes)
        if winner := winner_of(head, scene, me, gangs):
            told["winner"] = winner
        corrects = self._corrects() and bout is not None and set(bout.heard) == {me}
        for key in ("stake", "winner"):
            if key in told and known.get(key, told[key]) != told[key]:
                if bout and bout.filed:
                    raise Unsettled("disagrees", head[0].text)
                told[key] = (
                    told[key] if corrects else scene.ask(key, head[0].text, (known[key], told[key]))
                )
        scene.use_things(head)
        scene.use(
            *(
                term
                for saying in head
                for term in (
                    *results_in(saying, scene),
                    *saying.all("challenge:noun", "friendly", "crowd"),
                )
            )
        )
        reports = self._reports(me, gangs)
        said = (
            day
            or stakes
            or reports
            or any(saying.all("played", "heading", "game") for saying in head)
        )
        if not (bout or said):
            scene.ask("meant", head[0].text)
        for saying in self.sayings:
            if saying.said("retract") and not bout:  # «…, но не в зачёт»
                scene.ask("meant", saying.text)
        if bout and me in bout.heard and not (reports or game):
            for saying in (saying for saying in head if saying.all("anew")):
                scene.ask("words", saying.text)  # it may be the day's second game
        if bout and not self._corrects():
            again = reports and me not in bout.heard and _has_figures(bout, me)
            if again and not game and known.get("game", 1) > 1:
                raise Unsettled("game-number", head[0].text)
            self._refuse_other_figures(bout, reports, me)
        return Testimony(me, told | ({"reports": reports} if reports else {}), bout)

    def _may_be(
        self, bout: Proposal, day: date | None, game: int, stakes: Sequence[str], named: bool
    ) -> bool:
        """Whether the message may tell of this game, and not of another between the same gangs."""
        known, played = bout.known, date.fromisoformat(bout.known["date"])
        if game and game != known.get("game", 1) and played == (day or self.scene.day):
            return False
        own = [gang for gang in _sides(bout) if gang in self.scene.own]
        owed = not _has_figures(bout, own[0]) and not bout.gone
        other_stake = bool(stakes) and known.get("stake", stakes[0]) not in stakes
        if not named and (other_stake or not (owed or bout in self._lately())):
            return False
        if (
            day
            and day != played
            and owed
            and own[0] not in bout.heard
            and not other_stake
            and abs(day - played).days < 3
        ):
            return self.scene.ask("day", self.head[0].text, (str(played), str(day))) == str(played)
        if day:
            return day == played
        today = self.scene.day
        if played == today or other_stake or game > 1 or owed:
            return played == today or (owed and not other_stake and game < 2)
        if not 0 < (today - played).days < 4:
            return False
        if self.figures or any(saying.all("played") for saying in self.head):
            return self.scene.ask("day", self.head[0].text, (str(played), str(today))) == str(
                played
            )
        return not stakes or "stake" in known  # they are talking it over

    def _opening(self, gangs: list[str], day: date | None, game: int) -> Told:
        sent = self.remark.sent
        if self.remark.timed:
            day = battle.day_by_the_clock(day, sent, self.head[0].text, self.scene)
        told: Told = {"battle": gangs, "date": str(day or sent.date())}
        if self.remark.timed and told["date"] == str(sent.date()):
            told["time"] = f"{sent:%H:%M}"
        earlier = [
            p
            for p in self.bouts
            if sorted(_sides(p)) == sorted(gangs) and p.known["date"] == told["date"]
        ]
        numbered = any(saying.all("number") and saying.all("game") for saying in self.head)
        return told | ({"game": game} if game > 1 and (earlier or numbered) else {})

    def _without_a_head(self) -> Testimony | None:
        scene, sayings = self.scene, self.sayings
        peace = any(saying.all("peace") for saying in sayings)
        apart = peace or any(saying.said("shopping") for saying in sayings)
        open_ = [] if peace else [p for p in self.mine if self._is_open(p, apart)]
        owners = [
            g
            for figure in self.figures
            if figure.owner
            for g in scene.gangs(figure.owner)
            if g in scene.own
        ]
        owners += [
            gang for roster in self.remark.rosters for gang in roster.gangs if gang in scene.own
        ]
        likely = [gang for proposal in open_ for gang in _sides(proposal) if gang in scene.own]
        if len(set(owners)) > 1:
            raise Unsettled("gangs", sayings[0].text if sayings else "")
        me = owners[0] if owners else battle.own_gang(sayings, scene, (), likely)
        open_ = [proposal for proposal in open_ if me in _sides(proposal)]
        into = self._which(open_, me)
        bout = into if into and "battle" in into.known else None
        reports = self._reports(me, _sides(bout) if bout else [me])
        if not reports:
            return None
        self._refuse_a_price(into)
        laid_up = bout.known.get("reports", {}).get(me, {}).get("recovery", ()) if bout else ()
        if set(laid_up).intersection(reports.get(me, {}).get("recovered", ())):
            bout = into = None  # within one report, Recovery would win
        if bout:
            if apart and bout not in self._lately():
                scene.ask("belongs", "")
            if not self._corrects():
                self._refuse_other_figures(bout, reports, me)
            return Testimony(me, {"reports": reports}, bout)
        told = reports[me]
        cued = apart or any(saying.all("update", "record", "oops") for saying in sayings) or into
        chatty = [
            f.saying for f in self.figures if not f.saying.is_bare("figure", "number", "count")
        ]
        hints = [
            s
            for s in sayings
            if s.all("game", "friendly", "result:win", "result:beat", "result:lose", "played")
            or (scene.others(s) and len(s.terms) > 1 and not s.all(*_ORDERS))
        ]
        if hints and not apart:  # the words for a game may have been missed
            scene.ask("words", hints[0].text)
        if not cued and (
            (len(self.figures) == 1 and chatty) or not told.keys() & {*FIGURES, "roster", "entered"}
        ):
            scene.ask("meant", (chatty or sayings)[0].text)
        return Testimony(me, told if into else {"report": me} | told, into)

    def _refuse_a_price(self, into: Proposal | None) -> None:
        if report.may_be_a_price(self.figures, self.sayings):
            if any(saying.said("ransom") for saying in self.sayings):
                raise Unsettled("ransom", self.figures[0].saying.text)
            if not (
                into and all(s.is_bare("figure", "number", "oops", "not") for s in self.sayings)
            ):
                self.scene.ask("total", self.figures[0].saying.text)

    def _is_open(self, proposal: Proposal, apart: bool) -> bool:
        """Whether figures with no head may belong to it."""
        own = next(gang for gang in _sides(proposal) if gang in self.scene.own)
        since = self.remark.sent - proposal.heard[own] if own in proposal.heard else None
        limit = ONE_DAY if self._corrects() or not self.figures else ONE_SITTING
        lately = since is not None and since < limit
        asked = any(saying.all("entered") for saying in self.sayings) and not self.figures
        if asked and proposal.remarks and own in proposal.heard:
            return True
        if "battle" not in proposal.known:
            return lately and not proposal.filed and not apart
        played = date.fromisoformat(proposal.known["date"])
        filed = proposal.known.get("reports", {}).get(own, {})
        same = sum(filed.get(figure.key) == figure.value for figure in self.figures)
        if not self.remark.fresh and since is None and same > 2:
            return played <= self.scene.day  # it was filed with these very figures
        if _has_figures(proposal, own):
            # What is added to the battle would be hidden by the figures that came after it.
            later = self.mine[: self.mine.index(proposal)]
            hidden = any(p.known.get("report") == own and p.known.keys() & FIGURES for p in later)
            return lately and not apart and not (hidden and self.figures)
        return played <= self.scene.day and (not proposal.gone or proposal in self._lately())

    def _which(self, open_: list[Proposal], me: str) -> Proposal | None:
        """A game that waits for these figures, before one that they would only correct."""
        answered = [p for p in open_ if self.remark.answers in p.remarks]
        owed = [p for p in open_ if "battle" in p.known and not _has_figures(p, me)]
        owed = [p for p in owed if not p.gone] or owed
        spoken = sorted(
            (p for p in open_ if me in p.heard), key=lambda p: p.heard[me], reverse=True
        )
        if answered or (
            spoken and (self._corrects() or (not self.figures and not self.remark.rosters))
        ):
            return (answered or spoken)[0]
        # A day's last figures cover its earlier games.
        days = {p.known["date"]: p for p in reversed(owed)}
        if days:
            return days[
                self.scene.one("which-game", self.sayings[0].text if self.sayings else "", days)
            ]
        return next(iter(open_), None)

    def _corrects(self) -> bool:
        terms = [term for saying in self.sayings for term in saying.terms]
        return any(
            term.is_("oops") or term.text == "*" or (term.negated and term.is_("number"))
            for term in terms
        )

    def _refuse_other_figures(self, bout: Proposal, reports: Told, me: str) -> None:
        """A whole new set of figures may be another game's, or come from a later purchase.

        Of a rival's figures, not even one is changed unasked.
        """
        for gang, told in reports.items():
            old = bout.known.get("reports", {}).get(gang, {})
            changed = sum(key in old and key in told and old[key] != told[key] for key in FIGURES)
            if changed > (1 if gang == me else 0):
                self.scene.ask("changed", self.figures[0].saying.text)

    def _reports(self, me: str, gangs: Sequence[str]) -> Told:
        scene = self.scene
        told = {s.sentence for s in (*self.head, *(figure.saying for figure in self.figures))}
        for saying in self.sayings:  # «репа 9, кажется»
            if saying.sentence in told and saying.only_doubts:
                scene.ask("meant", saying.text)
        entered = report.entered_in(self.sayings, scene, me)
        reports = report.share_out(self.figures, scene, me, gangs)
        befell = fates.read_fates(self.sayings, scene, me, gangs)
        for gang in befell.keys() - reports.keys() - {me}:  # a gang answers for its own fighters
            known = [p.known.get("reports", {}).get(gang, {}) for p in self.bouts[:1]]
            if not any(merged(told, befell[gang]) == told for told in known):
                scene.ask(
                    "enemy", ", ".join(name for names in befell[gang].values() for name in names)
                )
        reports = merged(reports, befell)
        if entered or self.holdings:
            reports = merged(reports, {me: entered | self.holdings})
        for roster in self.remark.rosters:
            if not roster.path:
                raise Unsettled("roster", roster.name)
            fit = [gang for gang in roster.gangs if gang in gangs] if roster.gangs else [me]
            gang = scene.one("whose", roster.name, fit)
            if "roster" in reports.get(gang, {}):
                raise Unsettled("whose", roster.name)
            reports = merged(reports, {gang: {"roster": roster.path}})
        names = (term for saying in self.sayings for term in saying.all(*NAMES))
        scene.use(*(term for term in names if {*gangs, *scene.own}.intersection(scene.gangs(term))))
        return reports


def _sides(proposal: Proposal) -> list[str]:
    known = proposal.known
    return list(known.get("battle") or ([known["report"]] if "report" in known else ()))


def _has_figures(bout: Proposal, gang: str) -> bool:
    told = bout.known.get("reports", {}).get(gang, {})
    return "roster" in told or all(key in told for key in FIGURES)
