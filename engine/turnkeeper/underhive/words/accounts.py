"""Makes one entry of all the facts in a message: a battle, a part of one, or a gang's figures."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from turnkeeper.reader.readings import Entry, Reading, Slots, doubt
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.words.battle_accounts import BattleAccount
from turnkeeper.underhive.words.battles import SAME_GAME, KnownBattle, played_of
from turnkeeper.underhive.words.facts import CAPTURES, ENTERED, REPORTED, TALLIES, Facts
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.reports import reports_of
from turnkeeper.underhive.words.situation import Situation

_SAME_EVENING = timedelta(hours=2)  # within which more facts are about the same battle
_MOST_BATTLES = 8  # of a gang's latest, that a message may be about


def readings_of(
    facts: Facts,
    at: Situation,
    message: ChatMessage,
    battles: Mapping[str, Sequence[KnownBattle]],
    latest: Entry | None,
) -> list[Reading]:
    """The likeliest first. There are none if the facts make no entry, or add nothing.

    `battles` are each gang's, and `latest` is the entry with the sender's latest figures.
    """
    named = [*facts.things("us"), *facts.things("speaker")[:1], *facts.things("winner")]
    ours = ([gang for gang in ids if gang in at.own] for ids in named)
    own, slots = next(filter(None, ours), list(at.own)), Slots(())
    known = [battle for gang in own for battle in battles.get(gang, ())[-_MOST_BATTLES:]]
    owed = [battle for battle in known if _is_owed(battle, own, facts, message)]
    lasts = {(b.played.date, b.played.gangs): b for b in known}  # a day's last game has its figures
    owed = [battle for battle in owed if battle in lasts.values() or facts.has("game")]
    if facts.is_of_a_battle:
        entries = BattleAccount(facts, at, message, slots, own, known, owed).entries()
    elif facts.has(*REPORTED):
        slots.guessed = facts.has("opponent", "named", "stake", "day", "friendly")
        added_to = _battles_meant(facts, message, slots, own, known, owed, latest)
        entries = [_part_of(battle, facts, at, slots, own) for battle in added_to]
        entries = entries or [_report(facts, at, slots, own)]
    else:
        entries = []
    found = [Reading((one,), slots.lack, tuple(slots.problems), slots.guessed) for one in entries]
    if facts.is_of_a_battle and found[1:] and not slots.problems:  # it may be one more game
        found[1] = replace(found[1], problems=(doubt("game-number"),))
    return found


def _is_owed(battle: KnownBattle, own: list[str], facts: Facts, message: ChatMessage) -> bool:
    """Whether it lacks the sender's figures, or got these very ones in an earlier run."""
    figures = {key: int(value) for key, value in facts.told if key in FIGURES}.items()
    has_them = bool(figures) and any(figures <= battle.report_of(gang).items() for gang in own)
    return any(map(battle.lacks, own)) or (has_them and not message.fresh)


def _battles_meant(
    facts: Facts,
    message: ChatMessage,
    slots: Slots,
    own: list[str],
    known: list[KnownBattle],
    owed: list[KnownBattle],
    latest: Entry | None,
) -> list[KnownBattle]:
    """Those that figures with no word of a battle may belong to. None for figures between two."""
    reported = facts.keys.intersection(REPORTED)
    if facts.has("update") or reported <= {*ENTERED, "recovered"}:
        return []
    if facts.has("was") and latest:
        slots.guessed |= not _corrects(facts, latest, own)
        return [b for b in known if "battle" in latest and b.played == played_of(latest)]
    if owed:
        is_whole = reported >= set(FIGURES) or facts.has("figures", "roster")
        slots.guessed |= not is_whole or message.sent.date() - owed[0].played.date > SAME_GAME
        return owed
    heard = [
        (battle, battle.heard[gang]) for battle in known for gang in own if gang in battle.heard
    ]
    recent = [battle for battle, when in heard if message.sent - when <= _SAME_EVENING]
    recent = [] if latest and "report" in latest else recent[-1:]
    is_an_addition = bool(recent) and not facts.has(*FIGURES, "figures")
    slots.guessed |= not is_an_addition and reported != {"roster"}
    lately = [b for b in known[-1:] if message.sent.date() - b.played.date <= SAME_GAME]
    return recent or (lately if facts.has(*TALLIES, *CAPTURES, "story") else [])


def _corrects(facts: Facts, latest: Entry, own: list[str]) -> bool:
    """Whether each «а не 11» is what the sender's latest figures say."""
    reports = latest.get("reports", {})
    old = next((reports[gang] for gang in own if gang in reports), latest)
    pairs = zip(facts.told, facts.told[1:], strict=False)
    return all(str(old.get(key)) == was for (key, _), (after, was) in pairs if after == "was")


def _part_of(
    battle: KnownBattle, facts: Facts, at: Situation, slots: Slots, own: list[str]
) -> Entry:
    gangs = sorted(battle.played.gangs, key=lambda gang: gang not in own)
    if battle.is_gone:
        slots.doubt("gone")
    reports = reports_of(facts.told, gangs[0], gangs, slots, at.state)
    return battle.head | {"battle": gangs, "reports": reports}


def _report(facts: Facts, at: Situation, slots: Slots, own: list[str]) -> Entry:
    gang = at.pick(slots, "gang", own)
    if facts.has(*TALLIES, *CAPTURES):
        slots.doubt("no-battle")
    elif facts.has("story"):
        slots.doubt("story-alone")
    told = reports_of(facts.told, gang, [gang], slots, at.state).get(gang, {})
    of_a_battle = (*TALLIES, "captured", "lost", "story")
    return {"report": gang} | {k: v for k, v in told.items() if k not in of_a_battle}
