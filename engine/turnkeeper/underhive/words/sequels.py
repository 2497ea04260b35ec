"""Talk that gets a meaning from what went before it: an entry, or a question about the game."""

import re
from collections.abc import Sequence
from datetime import date

from turnkeeper.inbox.days import loose_day
from turnkeeper.underhive.words import replies
from turnkeeper.underhive.words.accounts import ONE_DAY, ONE_SITTING
from turnkeeper.underhive.words.acts import Tense, tense_of
from turnkeeper.underhive.words.corrections import A_MOMENT
from turnkeeper.underhive.words.leftovers import is_amount
from turnkeeper.underhive.words.proposals import Proposal, Remark
from turnkeeper.underhive.words.sayings import Mood, Saying
from turnkeeper.underhive.words.situations import Situation
from turnkeeper.underhive.words.terms import NAMES

_SHORT = 8  # terms. A longer message has a subject of its own.
_RAISED_HAND = re.compile(r"\s*[+➕🙋✋]")
_NOD = re.compile(r"\s*[+➕🙋✋👍👌✅🤝]")
_TOPICS = ("entered", "figure", "dice", "suits", "played", "result", "ransom", "prisoner")


def refuse_an_afterthought(
    remark: Remark, sayings: Sequence[Saying], scene: Situation, earlier: Sequence[Proposal]
) -> None:
    """«Это вчера было», «и Катю», «хотя нет»: a phone's message is often half a sentence."""
    told = [saying for saying in sayings if saying.mood is not Mood.ASKED]
    if not told or sum(len(saying.terms) for saying in told) >= _SHORT:
        return
    if any(s.said("rethink") and s.is_bare("rethink", "not") for s in told) and any(
        challenge.by in scene.own for challenge in scene.state.challenges
    ):
        scene.ask("correction", remark.text)
    for entry in (entry for entry in earlier if entry.heard):
        since = remark.sent - max(entry.heard.values())
        own = not entry.heard.keys().isdisjoint(scene.own)
        fought = not set(entry.known.get("battle", ())).isdisjoint(scene.own)
        if (
            (fought and since < ONE_SITTING and any(_alters(s, entry, scene) for s in told))
            or (fought and since < A_MOMENT and not own and _objects(told))
            or (own and since < A_MOMENT and _wavers(told, entry, scene))
        ):
            scene.ask("correction", remark.text)


def _alters(saying: Saying, bout: Proposal, scene: Situation) -> bool:
    """Whether it has a fact of a report: the day, the sides, the stake, a fate or another game."""
    if saying.all("meet") or saying.mood is Mood.RECALLED:
        return False
    if any(term.is_verb and tense_of(term) is Tense.FUTURE for term in saying.terms):
        return False
    played = date.fromisoformat(bout.known["date"])
    days = {loose_day(term.text, scene.day) or played for term in saying.said("day")}
    denied = (term for term in saying.terms if term.negated)
    return bool(
        (days - {played, scene.day} and saying.is_bare("day", "was", "played", "game"))
        or any(term.is_(*NAMES) or scene.is_stake(term) for term in denied)
        or saying.said("crowd", "friendly", "unchanged", "reprieve")
        or (saying.said("nth") and saying.is_bare("nth", "game", "result", "played"))
        or (saying.said("fate") and saying.all("role", "count", "number", "them"))
        or (saying.said("loss") and saying.all("role", "count"))
    )


def _objects(told: Sequence[Saying]) -> bool:
    """«Нет» or «вообще-то я» from the side that has not reported."""
    return any(
        (s.all("not") and s.is_bare("not"))
        or (s.all("me:subject") and not s.all("yes", "again", "also") and s.is_bare("oops"))
        for s in told
    )


def _wavers(told: Sequence[Saying], entry: Proposal, scene: Situation) -> bool:
    """A bare denial, doubt or delay, or one more rival for a challenge."""
    is_a_challenge = "challenge" in entry.known
    return any(
        (s.all("not") and s.is_bare("not"))
        or (s.all("hedge") and s.is_bare("hedge", "not"))
        or (is_a_challenge and s.all("and", "also") and scene.others(s) and s.is_bare())
        for s in told
    )


def refuse_a_reply(
    remark: Remark,
    sayings: Sequence[Saying],
    scene: Situation,
    before: Sequence[tuple[Remark, Sequence[Saying]]],
) -> None:
    """`before` is what others have said since the sender last spoke, the latest first."""
    if not scene.own or any(saying.mood is Mood.ASKED for saying in sayings):
        return
    short = 0 < sum(len(saying.terms) for saying in sayings) < _SHORT
    denies = any(saying.all("not", "hedge") for saying in sayings)
    if any(saying.all("meet") and saying.all("number", "clock", "day") for saying in sayings):
        return  # they are fixing a time
    nods = bool(_NOD.match(remark.text)) or (
        short
        and not denies
        and (
            sayings[0].terms[0].is_("yes", "again")
            or all(t.is_("number", "count", "filler", "me") for s in sayings for t in s.terms)
        )
    )
    for n, (other, words) in enumerate(before):
        if remark.sent - other.sent >= ONE_DAY or not _asks_of_the_game(words):
            continue
        named = {gang for s in words for term in s.all("player") for gang in term.ids("player")}
        hailed = remark.answers is other or not named.isdisjoint(scene.own)
        # A question about an entry leaves room for no small talk; one about a game does.
        pointed = hailed and short and not denies and replies.prompts(words)
        of_all = not named and n < _SHORT and remark.sent - other.sent < ONE_SITTING
        if pointed or (nods and (hailed or of_all)):
            scene.ask("reply", " ".join(other.text.split())[:80])


def _asks_of_the_game(sayings: Sequence[Saying]) -> bool:
    asked = [s for s in sayings if s.mood is Mood.ASKED and not s.all("meet", "price")]
    bargains = any(s.all("role") and any(map(is_amount, s.terms)) for s in asked)
    return bargains or replies.prompts(asked) or any(s.all(*_TOPICS) for s in asked)


def refuse_an_echo(
    remark: Remark, sayings: Sequence[Saying], scene: Situation, earlier: Sequence[Proposal]
) -> None:
    """«И меня», «взаимно» or a raised hand, within a day of another player's challenge."""
    echoes = _RAISED_HAND.match(remark.text) or any(
        not s.mood and s.all("again") and s.is_bare("again", "claim", "not") for s in sayings[:1]
    )
    if echoes and any(
        "challenge" in entry.known
        and entry.heard.keys().isdisjoint(scene.own)
        and any(remark.sent - at < ONE_DAY for at in entry.heard.values())
        for entry in earlier[-1:]
    ):
        scene.ask("words", sayings[0].text if sayings else remark.text)
