"""`rules`: the club's rules in short, with this campaign's figures, and its tables."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import Speaker, messages
from turnkeeper.core.names import closest
from turnkeeper.core.problems import Problems
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.rules.rulebook import LandType, Rules, TableRow
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.search import Searchable, best_first, keywords
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views.effects import boon_text, event_text
from turnkeeper_cli.underhive.views.words import rule_names

_GROUPS = ("m", "c", "r", "s", "topics", "territories", "events", "tables")
_TOPICS = ("captives", "selling", "conceding", "draws", "recovery", "holidays", "late")
_LETTERS = {"m": [""], "c": ["в"], "r": ["р"]}  # as a Russian would head the number


class Article(NamedTuple):
    id: str
    group: str
    title: str
    text: str
    lines: tuple[str, ...] = ()

    @property
    def anchor(self) -> str:
        return self.id if len(self.group) == 1 else f"{self.group}-{self.id}"

    @property
    def heading(self) -> str:
        return f"{self.id}. {self.title}" if len(self.group) == 1 else self.title

    def line(self) -> Line:
        return Line(self.text, f"{self.heading}.", under=self.lines, anchor=self.anchor)


def articles(rules: Rules, speaker: Speaker, state: State | None = None) -> list[Article]:
    """Every rule, topic, territory, event and table. With a `state`, its settings are told too."""
    speaker = speaker.knowing(rule_names(rules))
    say, spoken, figures = speaker.say, speaker.language, _figures(rules)
    settings = (state.withdrawal, state.late_challenges) if state else ()
    found = []
    for key in messages("underhive", "rule"):
        title, _, text = say(f"rule.{key}", **figures).partition(". ")
        lines = tuple(_ladder(rules, speaker)) if key == "m13" else ()
        lines += tuple(map(say, filter(speaker.has, (f"lookup.{key}-{s}" for s in settings))))
        found.append(Article(key.upper(), key[0], title, text, lines))
    for id_ in _TOPICS:
        title, _, text = say(f"lookup.{id_}", **figures).partition(". ")
        found.append(Article(id_, "topics", title, text))
    found += [_territory(id_, kind, speaker) for id_, kind in rules.territories.items()]
    found += [
        Article(id_, "events", event.name.spoken(spoken), event_text(event, speaker))
        for id_, event in rules.events.items()
    ]
    tables = {"injuries": rules.injuries, "favours": rules.favours, "scenarios": rules.scenarios}
    for id_, table in tables.items():
        title, _, text = say(f"lookup.{id_}", **figures).partition(". ")
        found.append(Article(id_, "tables", title, text, tuple(_rows([*table.values()], speaker))))
    return found


def rule_blocks(rules: Rules, speaker: Speaker, state: State | None = None) -> list[Block]:
    return _grouped(articles(rules, speaker, state), Article.line, speaker)


def _grouped(
    found: list[Article], line: Callable[[Article], Line | str], speaker: Speaker
) -> list[Block]:
    blocks = []
    for group in _GROUPS:
        lines = [line(article) for article in found if article.group == group]
        blocks += section(speaker.say(f"lookup.group-{group}"), lines)
    return blocks


def show_rules(run: Session, rules: Rules, query: str) -> None:
    speaker = run.speaker
    if run.lang is None and re.search("[а-яё]{2}", query.lower()):
        speaker = replace(speaker, language="ru")  # answer in the language of the question
    state = run.game.state(run.folder) if run.has_campaign else None
    found = articles(rules, speaker, state)
    if query.strip():
        found = _search(found, searchables(rules, speaker, state), query)
    if run.as_json:
        run.json({"ok": True, "rules": [article._asdict() for article in found]})
    elif query.strip():
        parts = ((Heading(a.heading, 3), Paragraph(a.text), Bullets(a.lines)) for a in found)
        run.show([block for part in parts for block in part])
    else:
        run.show(_grouped(found, lambda article: article.heading, speaker))


def searchables(rules: Rules, speaker: Speaker, state: State | None = None) -> list[Searchable]:
    """The articles for searching. A rule is found by its number, and a main rule by `13` alone."""
    both = (articles(rules, replace(speaker, language=language), state) for language in LANGUAGES)
    found = []
    for one, two in zip(*both, strict=True):
        letters = _LETTERS.get(one.group, ())
        names = [one.id, *(letter + one.id[1:] for letter in letters)]
        names = [] if one.group == "topics" else names  # its id is a word that other rules have too
        texts = [text for each in (one, two) for text in (each.text, *each.lines)]
        own = keywords("underhive", one.anchor)
        found.append(Searchable(one.anchor, names, [one.title, two.title], texts, own))
    return found


def _search(own: list[Article], searched: list[Searchable], query: str) -> list[Article]:
    found = [own[n] for n in best_first(searched, query)]
    if not found:
        problems, near = Problems(), closest(query, [article.title for article in own])
        problems.error("lookup.nothing", suggest=near, text=query)
        problems.raise_errors()
    return found


def _figures(rules: Rules) -> dict[str, int]:
    parts = (rules.joining, rules.challenges, rules.prices, rules.underdog, rules.table)
    figures = {key: value for part in parts for key, value in part._asdict().items()}
    return figures | {"rating": rules.triumph_rating, "profiles": rules.recruits.hunter_profiles}


def _ladder(rules: Rules, speaker: Speaker) -> Iterator[str]:
    for weeks, rung in sorted(rules.idleness.items()):
        key = "lookup.rung-roll" if rung.roll else "lookup.rung"
        span = f"{weeks}+" if weeks == max(rules.idleness) else weeks
        yield speaker.say(key, weeks=span, **rung._asdict())


def _rows(rows: list[TableRow], speaker: Speaker) -> Iterator[str]:
    rows.sort(key=lambda row: row.lowest)
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        highest = following.lowest - 1 if following else None
        if highest and highest >= 20 and highest % 10 == 0:
            highest -= 4  # on a D66, 31 follows 26
        if row.lowest == 66:
            highest = 66
        span = f"{row.lowest}+" if highest is None else f"{row.lowest}–{highest}"
        name, text = (part.spoken(speaker.language) for part in (row.name, row.text))
        yield f"{row.lowest if highest == row.lowest else span}: {name}" + f" ({text})" * bool(text)


def _territory(id_: str, kind: LandType, speaker: Speaker) -> Article:
    boon = boon_text(kind.enhanced, speaker)
    enhanced = speaker.say("lookup.enhanced", houses=kind.houses, boon=boon)
    title, text = kind.name.spoken(speaker.language), boon_text(kind.basic, speaker)
    return Article(id_, "territories", title, text, (enhanced,) if kind.houses else ())
