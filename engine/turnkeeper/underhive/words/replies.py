"""Messages that answer another: «кем?» — «железными», «итоги внесены?» — «да»."""

import re
from collections.abc import Sequence
from datetime import timedelta

from turnkeeper.underhive.words.phrasebook import Phrasebook
from turnkeeper.underhive.words.proposals import Query, Remark
from turnkeeper.underhive.words.sayings import Mood, Saying, sayings_of
from turnkeeper.underhive.words.situations import Situation
from turnkeeper.underhive.words.terms import NAMES

_YES_OR_NO = re.compile(r"(?:(?P<yes>да|ага|угу|yes|yep|yeah)|нет|неа|no|nope)\W*", re.IGNORECASE)
_LONGEST_WAIT = timedelta(hours=12)
_VALUES = ("number", "count", "suit")


def is_yes_or_no(remark: Remark) -> bool:
    return bool(_YES_OR_NO.fullmatch(remark.text.strip()))


def as_entered(
    remark: Remark, earlier: Remark, own: Sequence[str], phrasebook: Phrasebook
) -> list[Saying]:
    """What a bare yes or no says, if `earlier` asked this player whether an upkeep is entered."""
    word = _YES_OR_NO.fullmatch(remark.text.strip())
    sayings = sayings_of(earlier.text[-300:], phrasebook)
    asked = [s for s in sayings if s.mood is Mood.ASKED and s.all("entered") and s.all("number")]
    hailed = {gang for s in sayings for term in s.all("player") for gang in term.ids("player")}
    if not (word and asked and (remark.answers is earlier or hailed.intersection(own))):
        return []
    week, verb = asked[0].all("number")[0].text, "entered" if word["yes"] else "not entered"
    return sayings_of(f"week {week} {verb}", phrasebook)


def as_winner(
    sayings: Sequence[Saying], earlier: Sequence[Saying], phrasebook: Phrasebook
) -> list[Saying]:
    """What a bare name or «я» says after «кто выиграл?»."""
    asked = any(s.mood is Mood.ASKED and s.all("wh") and s.all("result:win") for s in earlier)
    if (
        asked
        and len(sayings) == 1
        and sayings[0].is_bare()
        and sayings[0].all(*NAMES, "me:subject")
    ):
        return sayings_of(f"winner: {sayings[0].text}", phrasebook)
    return []


def prompts(sayings: Sequence[Saying]) -> bool:
    """Whether a message asks somebody to make an entry, or whether they do."""
    verbs = ("challenge:verb", "withdraw", "concede", "dispose", "record", "unfought")
    return any(
        saying.mood is Mood.ASKED or verb.may_be("impr")
        for saying in sayings
        for verb in saying.all(*verbs)
        if not verb.is_("record") or saying.mood
    )


def is_only_an_answer(sayings: Sequence[Saying]) -> bool:
    return all(
        not s.mood and s.is_bare(*_VALUES, "dice", "oops", "update", "challenge:noun")
        for s in sayings
    )


def settles(
    remark: Remark, sayings: Sequence[Saying], scene: Situation, queries: Sequence[Query]
) -> bool:
    """If the message names one option of an open question, that is picked."""
    for query in reversed(queries):
        first = query.remarks[0]
        if remark.sent - first.sent < _LONGEST_WAIT and query.point not in first.picks:
            named = _named(query, first.author == remark.author, sayings, scene)
            if len(picked := set(named).intersection(query.options)) == 1:
                first.picks[query.point] = picked.pop()
                return True
    return False


def _named(
    query: Query, by_its_author: bool, sayings: Sequence[Saying], scene: Situation
) -> list[str]:
    about, bare = query.point.about, [saying for saying in sayings if is_only_an_answer([saying])]
    reports = [
        s for s in sayings if s in bare or (not s.mood and s.all("figure", "played", "result"))
    ]
    if about == "opponent" and set(query.options) <= set(scene.own):
        return scene.own_named(reports)
    if not by_its_author:
        return []
    if about == "gang":  # a report with a head of its own may be of the player's other gang
        continues = query.of_a_battle and not any(s.all("played", "result") for s in sayings)
        return scene.own_named(reports) if continues or len(bare) == len(sayings) else []
    if len(bare) < len(sayings):
        return []
    if about == "opponent":
        return [gang for s in bare for term in scene.others(s) for gang in scene.gangs(term)]
    if about == "stake" and not scene.named_stakes(bare):
        gangs = [gang for s in bare for term in scene.others(s) for gang in scene.gangs(term)]
        return [stake for stake in query.options if scene.state.holder_of(stake) in gangs]
    if about == "stake":
        return [stake for _, stakes in scene.named_stakes(bare) for stake in stakes]
    values = [id_ for s in bare for term in s.said(*_VALUES) for id_ in term.ids(*_VALUES)]
    return values if about in ("dice", "suit") else []
