"""`why`: what the journals say of a gang, a fighter, a stake or a challenge."""

from collections.abc import Sequence

from turnkeeper.core.events import ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import refusal
from turnkeeper.operations.past import closed_numbers, read_journal
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.names import stake_names
from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views import lookup
from turnkeeper_cli.underhive.views.effects import boon_text
from turnkeeper_cli.underhive.views.events import episode_line, involves, with_asides
from turnkeeper_cli.underhive.views.fighter_history import fighter_meant
from turnkeeper_cli.underhive.views.standings import captive_line, holdings_lines
from turnkeeper_cli.underhive.views.words import captives_in

_KINDS = ("gang", "territory", "captive", "challenge", "банда", "территория", "пленный", "вызов")
_UNTOLD = (ROLL, journal.UPKEEP, journal.WEEK_OPENED, journal.BRIEFING, journal.PREBATTLE)
_YIELDS = (journal.INCOME, journal.EFFECT)


def explain(run: Session, week: Week, words: list[str], number: int | None) -> None:
    if len(words) > 1 and fold(words[0]) in map(fold, _KINDS):
        words = words[1:]
    closed = closed_numbers(run.folder)
    if number is not None and number not in (*closed, week.number):
        raise refusal("record.none", number=number)
    words = _spelt_out(week, words)
    if number is None and week.names.gangs.matches(" ".join(words)):
        closed = closed[-1:]  # a gang's whole history is in the reports
    journals = {n: read_journal(run.folder, n) for n in closed} | {week.number: [*week.journal]}
    everything = [event for events in journals.values() for event in events]
    run.learn(captives_in(everything))
    fighter = fighter_meant(week, words, everything)
    gang, stake = ("", fighter.stake) if fighter else _subject(week, words, everything)
    found = {}
    for n in journals if number is None else [number]:
        chosen = fighter.episodes(journals[n]) if fighter else _about(journals[n], gang, stake)
        if chosen:
            found[n] = chosen
    if run.as_json:
        weeks = {n: [e.as_json() for episode in f for e in episode] for n, f in found.items()}
        named = {"gang": gang or None, "stake": stake or None}
        own = {"name": fighter.name, "gang": fighter.gang} if fighter else None
        run.json({"ok": True, **named, "fighter": own, "weeks": weeks})
    elif fighter:
        run.show([*fighter.now(week, run.speaker), *_history(run, week, found)])
    else:
        names = (run.speaker.name("gang", gang), run.speaker.name("stake", stake))
        title, now = ": ".join(filter(None, names)), _now(run, week, gang, stake)
        run.show([Heading(title, 1), Bullets(now), *_history(run, week, found)])


def _spelt_out(week: Week, words: list[str]) -> list[str]:
    """Replaces a loosely typed gang or stake by its id, and a past captive by its name."""
    spelt, gangs, whole = Spellings(week), week.names.gangs, " ".join(words)
    fighters = {fold(f.name) for gang in week.state.gangs.values() for f in gang.fighters}
    is_stake = stake_names(week.state, ()).matches(whole)
    if gangs.matches(whole) or is_stake or fold(whole) in fighters:
        return words
    for cut in range(len(words), 0, -1):
        if gangs.matches(gang := spelt.gang(" ".join(words[:cut]))):
            rest = " ".join(words[cut:])
            return [gang, spelt.fighter(spelt.stake(rest, (gang,)))] if rest else [gang]
    return [spelt.fighter(spelt.stake(whole))]


def _subject(week: Week, words: list[str], events: Sequence[Event]) -> tuple[str, str]:
    stakes = stake_names(week.state, [UNEXPLORED])
    for event in events:  # captives who have since gone
        if event.kind in (journal.CAPTURED, journal.FREED, journal.SOLD):
            stakes.add(event.facts["stake"], event.facts.get("name", ""))
    whole = " ".join(words)
    if week.names.gangs.matches(whole):
        return week.names.gangs.need(whole), ""
    if stakes.matches(whole):
        return "", stakes.need(whole)
    for cut in range(len(words) - 1, 0, -1):
        if week.names.gangs.matches(first := " ".join(words[:cut])):
            gang = week.names.gangs.need(first)
            return gang, stakes.need(" ".join(words[cut:]))
    state = week.state
    fighters = (fighter.name for gang in state.gangs.values() for fighter in gang.fighters)
    known = dict.fromkeys([*state.gangs, *state.territories, *state.captives, *fighters])
    return Names("subject", ((id_, ()) for id_ in known)).need(whole), ""


def _about(events: Sequence[Event], gang: str, stake: str) -> list[list[Event]]:
    """The episodes that touch the subject, so that each result is shown with its cause."""

    def touches(event: Event) -> bool:
        is_yield = event.kind in (*_YIELDS, journal.RECRUITING)
        if stake and (event.facts.get("stake") != stake or is_yield):
            return False
        return not gang or involves(event, gang)

    told = [event for event in events if event.kind not in _UNTOLD]
    found = [episode for episode in with_asides(told) if any(map(touches, episode))]
    if stake and not gang:
        found += [[e] for e in told if e.kind in _YIELDS and e.facts.get("stake") == stake]
    return found


def _history(run: Session, week: Week, found: dict[int, list[list[Event]]]) -> list[Block]:
    speaker, blocks = run.speaker, list[Block]()
    say = speaker.say
    for number, episodes in found.items():
        lines = [episode_line(episode, speaker) for episode in episodes]
        blocks += section(say("why.week", number=number), lines)
    rules = {event.rule for episodes in found.values() for told in episodes for event in told}
    cited = [a.heading for a in lookup.articles(week.rules, speaker) if a.id in rules]
    return blocks + (section(say("why.rules"), cited) or [Paragraph(say("why.nothing"))])


def _now(run: Session, week: Week, id_: str, stake: str) -> list[Line | str]:
    state, speaker = week.state, run.speaker
    say = speaker.say
    if id_ and stake:
        live = any(c.stake == stake and id_ in (c.by, c.against) for c in state.challenges)
        return [say("why.live" if live else "why.not-live")]
    if land := state.territories.get(stake):
        holder = say("why.held", gang=land.holder) if land.holder else say("why.neutral")
        return [holder, *filter(None, [boon_text(state.boon(land), speaker)])]
    if stake:
        return [captive_line(state, stake, speaker)] if stake in state.captives else []
    gang, tally = state.gangs[id_], week.tallies[id_]
    unentered = gang.balance - gang.credits
    own, total = gang.own_reputation, state.reputation(gang)
    reputation = {"roster": gang.reputation, "waiting": own - gang.reputation, "boons": total - own}
    change = tally.event_slots
    return [
        say("why.credits", total=gang.balance, roster=gang.credits, waiting=unentered),
        say("why.reputation", total=total, **reputation),
        say("why.slots", slots=tally.slots, used=tally.used, free=tally.free),
        *([say("why.event-slots", event=state.event, n=change)] if change else []),
        *holdings_lines(state, gang, speaker),
    ]
