"""`simulate`: sums up games that bots have played, as tables and as JSON."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median_low, stdev
from typing import Any

from rich.console import Console
from rich.progress import Progress

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.bots.games import Outcome
from turnkeeper.mandate.bots.styles import STYLES
from turnkeeper.mandate.model.state import State
from turnkeeper_cli.render.blocks import Block, Heading, Line, Paragraph, Table

Figures = dict[str, Any]
Members = Callable[[Outcome], list[str]]
_NEVER: Figures = {"share": 0.0, "turn": None, "earliest": None, "latest": None}


@dataclass
class Summary:
    """The statistics of some games. `trial` is the same games under other rules, if any."""

    state: State
    games: Sequence[Outcome]
    trial: Sequence[Outcome]

    def as_json(self) -> Figures:
        data = {"games": len(self.games), **self._figures(self.games)}
        if self.trial:
            changes = {
                kind: {id_: self._change(members) for id_, members in groups.items()}
                for kind, groups in self._groups().items()
            }
            data |= {"with_rules": self._figures(self.trial), "difference": changes}
        return data

    def blocks(self, speaker: Speaker, turns: int | None) -> list[Block]:
        say, data = speaker.say, self.as_json()
        title = "simulate.title" if turns else "simulate.title-epoch"
        blocks: list[Block] = [Heading(say(title, games=len(self.games), turns=turns), 1)]
        for kind in self._groups():
            blocks += [Heading(say(f"simulate.by-{kind}")), self._results(data, kind, speaker)]
        runs = [data, data["with_rules"]] if self.trial else [data]
        blocks += [Heading(say("simulate.moments")), self._moments(runs, speaker)]
        for run, title in zip(runs, ("simulate.by-keys", "simulate.by-keys-with"), strict=False):
            if run["keys"]:
                blocks += [Heading(say(title)), self._keys(run["keys"], speaker)]
        notes = {"note": True, "note-change": self.trial, "note-keys": any(r["keys"] for r in runs)}
        told = (say(f"simulate.{key}") for key in notes if notes[key])
        return [*blocks, *(Paragraph(Line(text, tone="quiet")) for text in told)]

    def _results(self, data: Figures, kind: str, speaker: Speaker) -> Table:
        """The points and wins of each empire or each style, best first."""
        say, rows = speaker.say, []
        for id_, own in sorted(data[kind].items(), key=lambda item: -item[1]["points"]):
            name = speaker.name("empire", id_) if kind == "empires" else say(f"simulate.{id_}")
            row = [name, f"{own['points']:.1f}", f"{own['deviation']:.1f}", f"{own['wins']:.0%}"]
            if self.trial:
                change = data["difference"][kind][id_]
                row.append(f"{change['points']:+.1f} ± {2 * change['points_error']:.1f}")
                row.append(f"{change['wins']:+.0%} ± {2 * change['wins_error']:.0%}")
            rows.append(row)
        head = [kind, "points", "spread", "wins"]
        head += ["points-change", "wins-change"] if self.trial else []
        return Table([say(f"simulate.{key}") for key in head], rows)

    def _moments(self, runs: list[Figures], speaker: Speaker) -> Table:
        """When each key technology fell and the next Epoch came, with a column for each run."""
        rows = [
            [speaker.name("item", key), *(_when(run["keys"].get(key), speaker) for run in runs)]
            for key in self.state.rules.technologies
            if any(key in run["keys"] for run in runs)
        ]
        epoch = speaker.say("simulate.epoch", epoch=self.state.epoch + 1)
        rows.append([epoch, *(_when(run["next_epoch"], speaker) for run in runs)])
        head = ("what", "when", "when-with")[: len(runs) + 1]
        return Table([speaker.say(f"simulate.{key}") for key in head], rows)

    def _keys(self, keys: Figures, speaker: Speaker) -> Table:
        head = [speaker.say(f"simulate.{key}") for key in ("key", "games", "points", "wins")]
        rows = []
        for id_, own in keys.items():
            fared = [f"{own['points']:.1f}", f"{own['wins']:.0%}"] if own["games"] else ["", ""]
            if own["games"] > 1:  # one game has no error to measure
                fared[0] += f" ± {2 * own['points_error']:.1f}"
                fared[1] += f" ± {2 * own['wins_error']:.0%}"
            rows.append([speaker.name("item", id_), str(own["games"]), *fared])
        return Table(head, rows)

    def _groups(self) -> dict[str, dict[str, Members]]:
        def empire(id_: str) -> Members:
            return lambda game: [id_]

        def style(id_: str) -> Members:
            return lambda game: [who for who, own in game.styles.items() if own == id_]

        played = [id_ for id_ in STYLES if any(id_ in game.styles.values() for game in self.games)]
        return {
            "empires": {id_: empire(id_) for id_ in self.state.playing},
            "styles": {id_: style(id_) for id_ in played},
        }

    def _figures(self, games: Sequence[Outcome]) -> Figures:
        figures: Figures = {}
        for kind, groups in self._groups().items():
            figures[kind] = {}
            for id_, members in groups.items():
                points = [game.points[who] for game in games for who in members(game)]
                figures[kind][id_] = {
                    "points": fmean(points),
                    "deviation": stdev(points) if len(points) > 1 else 0.0,
                    "least": min(points),
                    "most": max(points),
                    "wins": fmean(sum(map(game.wins, members(game))) for game in games),
                }
        # A key that never fell is listed too, if a rival did.
        fallen = {key for game in games for key in game.keys}
        races = (keys for keys in self.state.rules.groups.values() if fallen.intersection(keys))
        return figures | {
            "keys": {
                key: (_moment([game.keys.get(key, 0) for game in games]) or _NEVER)
                | _fortunes(key, games)
                for keys in races
                for key in keys
            },
            "next_epoch": _moment([game.next_epoch for game in games]),
        }

    def _change(self, members: Members) -> Figures:
        """The mean difference between twin games, and its standard error."""
        twins = [(a, b, members(a)) for a, b in zip(self.games, self.trial, strict=True)]
        changes = {
            "points": [fmean(b.points[w] - a.points[w] for w in who) for a, b, who in twins if who],
            "wins": [sum(b.wins(w) - a.wins(w) for w in who) for a, b, who in twins],
        }
        return _means(changes)


def _fortunes(key: str, games: Sequence[Outcome]) -> Figures:
    """How the empires that had a key first ended the games in which it fell."""
    taken = [(game, game.finders[key]) for game in games if key in game.keys]
    ends = {
        "points": [fmean(game.points[id_] for id_ in who) for game, who in taken],
        "wins": [fmean(map(game.wins, who)) for game, who in taken],
    }
    return {"games": len(taken), **(_means(ends) if taken else {})}


def _means(samples: Mapping[str, Sequence[float]]) -> Figures:
    """The mean of each sample, and its standard error."""
    errors = {
        f"{key}_error": stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0.0
        for key, values in samples.items()
    }
    return {key: fmean(values) for key, values in samples.items()} | errors


def _moment(turns: Sequence[int]) -> Figures | None:
    """When something came, and in what share of the games. A turn of 0 means never."""
    came = [turn for turn in turns if turn]
    if not came:
        return None
    share = len(came) / len(turns)
    return {"share": share, "turn": median_low(came), "earliest": min(came), "latest": max(came)}


def _when(moment: Figures | None, speaker: Speaker) -> str:
    if moment is None or not moment["share"]:
        return speaker.say("simulate.never")
    key = "simulate.moment" if moment["earliest"] < moment["latest"] else "simulate.moment-sure"
    return speaker.say(key, **moment | {"share": f"{moment['share']:.0%}"})


def with_progress_bar(games: Iterable[Outcome], total: int, speaker: Speaker) -> Iterator[Outcome]:
    """Yields the games as they end, and meanwhile shows a bar at a terminal."""
    console, is_hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(console=console, transient=True, disable=is_hidden) as progress:
        task = progress.add_task(speaker.say("simulate.playing"), total=total)
        for game in games:
            progress.advance(task)
            yield game
