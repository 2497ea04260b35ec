"""The chronicle's page, and a gang's own part of it."""

from collections import Counter
from itertools import groupby

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.operations.chronicle import Chronicle, Fought
from turnkeeper_cli.render.blocks import (
    Block,
    Bullets,
    Fold,
    Heading,
    Line,
    Paragraph,
    Row,
    Table,
    section,
)
from turnkeeper_cli.underhive.views.words import day, lead

_OPEN_WEEKS, _OPEN_BATTLES, _OPEN_PAIRS = 2, 3, 6  # the latest or greatest; the rest are folded
_FEATS = ("killed", "captured", "out_of_action", "battles", "wins")
_RESULTS = ("won", "drew", "lost")


def chronicle_blocks(story: Chronicle, speaker: Speaker) -> list[Block]:
    say = speaker.say
    if not story.battles:
        return [Paragraph(say("chronicle.empty"))]
    latest = sorted(story.battles, key=lambda battle: battle.week)[::-1]
    weeks = [
        (say("why.week", number=number), [_battle(battle, speaker) for battle in battles])
        for number, battles in groupby(latest, lambda battle: battle.week)
    ]
    blocks = [block for title, lines in weeks[:_OPEN_WEEKS] for block in section(title, lines, 3)]
    if older := [Fold(title, [Bullets(lines)]) for title, lines in weeks[_OPEN_WEEKS:]]:
        blocks += [Heading(say("chronicle.earlier"), 3), *older]
    return [
        Heading(say("chronicle.battles")),
        *blocks,
        Heading(say("chronicle.feats")),
        _feats(story, speaker),
        Heading(say("chronicle.records")),
        *_rivalries(story, speaker),
        *_fallen(story, speaker),
        *_holders(story, speaker),
    ]


def gang_chronicle(story: Chronicle, gang: str, speaker: Speaker) -> list[list[Block]]:
    """A gang's battles and its record against each rival, as the blocks of two cards."""
    say = speaker.say
    lines = [_battle(one, speaker) for one in reversed(story.battles) if gang in one.facts["gangs"]]
    if not lines:
        return [[Paragraph(say("chronicle.empty"))]]
    rows: list[Row] = [
        [speaker.name("gang", other), _score(record)]
        for (own, other), record in sorted(story.records.items(), key=lambda pair: -pair[1].total())
        if own == gang
    ]
    battles: list[Block] = [
        Heading(say("chronicle.battles")),
        Paragraph(say("chronicle.totals", **{key: story.feats[gang][key] for key in _FEATS})),
        Bullets(lines[:_OPEN_BATTLES]),
        Fold(say("chronicle.earlier"), [Bullets(lines[_OPEN_BATTLES:])]),
    ]
    head = [say("form.rival"), say("chronicle.results")]
    return [battles, [Heading(say("chronicle.records")), Table(head, rows)]]


def record_text(story: Chronicle, gang: str, other: str, speaker: Speaker) -> str:
    record = story.records.get((gang, other))
    if not record:
        return speaker.say("chronicle.first-meeting")
    return speaker.say("chronicle.record", **{key: record[key] for key in _RESULTS})


def _score(record: Counter[str]) -> str:
    return "\u00a0/\u00a0".join(str(record[key]) for key in _RESULTS)


def _battle(battle: Fought, speaker: Speaker) -> Line:
    say, facts = speaker.say, battle.facts
    losers = [gang for gang in facts["gangs"] if gang != facts["winner"]]
    key = "chronicle.won" if facts["winner"] else "chronicle.drawn"
    parts = [say(key, winner=facts["winner"], losers=losers)]
    parts += [say("chronicle.stake", stake=facts["stake"])] if facts["stake"] else []
    under = [
        Line(say("chronicle.quoted", text=text), lead(speaker, gang))
        for gang, text in facts.get("stories", {}).items()
    ]
    for gang, tallies in facts["tallies"].items():
        if tallies.get("killed"):
            under.append(Line(say("chronicle.kills", gang=gang, n=tallies["killed"])))
    under += [Line(say("chronicle.capture", **capture)) for capture in battle.captures]
    return Line(" ".join(parts), day(speaker, facts["date"]) + ".", under=under)


def _feats(story: Chronicle, speaker: Speaker) -> Table:
    scores = {gang: [feats[key] for key in _FEATS] for gang, feats in story.feats.items() if feats}
    ranked = sorted(scores, key=lambda gang: scores[gang], reverse=True)
    titles = (speaker.say(f"chronicle.column-{key.replace('_', '-')}") for key in _FEATS)
    return Table(
        ["#", speaker.say("column.gang"), *titles],
        [[n, speaker.name("gang", gang), *scores[gang]] for n, gang in enumerate(ranked, 1)],
    )


def _rivalries(story: Chronicle, speaker: Speaker) -> list[Block]:
    """The record of each pair of gangs, with the one that leads named first."""
    say = speaker.say
    rows: list[Row] = [
        [say("meeting.title", one=gang, other=other), _score(record)]
        for (gang, other), record in sorted(story.records.items(), key=lambda p: -p[1].total())
        if (record["won"], other) > (record["lost"], gang)
    ]
    head = [say("site.sides"), say("chronicle.results")]
    return [
        Table(head, rows[:_OPEN_PAIRS]),
        Fold(say("chronicle.other-pairs"), [Table(head, rows[_OPEN_PAIRS:])]),
    ]


def _fallen(story: Chronicle, speaker: Speaker) -> list[Block]:
    say = speaker.say
    rows: list[Row] = [
        [Line("", name), speaker.name("gang", gang), week or "–"]
        for week, gang, name in reversed(story.fallen)
    ]
    head = [say("column.fighter"), say("column.gang"), say("chronicle.column-week")]
    return [Heading(say("chronicle.fallen")), Table(head, rows)] if rows else []


def _holders(story: Chronicle, speaker: Speaker) -> list[Block]:
    """Lists each territory's holders in order, with the week in which it came to each."""
    say, changed, kept = speaker.say, list[Line](), list[Line]()
    for id_ in sorted(story.holders, key=lambda id_: speaker.name("stake", id_)):
        names = []
        for week, gang in story.holders[id_]:
            name = speaker.name("gang", gang) if gang else say("chronicle.nobody")
            names.append(say("chronicle.since", name=name, week=week) if week else name)
        line = Line(" → ".join(names), speaker.name("stake", id_) + ":")
        (changed if names[1:] else kept).append(line)
    blocks: list[Block] = [Bullets(changed), Fold(say("chronicle.kept"), [Bullets(kept)])]
    return [Heading(say("chronicle.holders")), *blocks] if story.holders else []
