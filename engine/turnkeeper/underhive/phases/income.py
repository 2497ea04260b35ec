"""The week's income and recruits (M11), and the harm that some land does."""

from turnkeeper.core.dice import MOST_DICE
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import SICK, Gang, Mishap
from turnkeeper.underhive.model.labels import is_type
from turnkeeper.underhive.model.stakes import SUITS, Territory
from turnkeeper.underhive.play import effects, fighters
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Income, row_for

_DECK = [f"{suit}-{value}" for suit in SUITS for value in range(2, 15)] + ["joker-1", "joker-2"]


def collect(week: Week) -> None:
    state = week.state
    if state.is_unpaid:
        return
    earned: dict[str, int] = {}
    jokers: list[Gang] = []
    for gang in state.active:
        rolled: dict[str, int] = {}
        for land in state.holdings(gang.id):
            boon = state.boon(land)
            if boon.income:
                draw = _draw_card if boon.income.cards else _roll_income
                credits = draw(week, gang, land, boon.income)
                rolled[land.id] = credits or 0
                if credits is None and gang not in jokers:
                    jokers.append(gang)
            if boon.recruits:
                _recruit(week, gang, land)
        earned[gang.id] = effects.scaled_income(week, gang, rolled)
        week.tallies[gang.id].credits += earned[gang.id]
    # All is rolled first, so that one Joker never passes on what another brought.
    for gang in jokers:
        if rivals := [other.id for other in state.active if not other.shares_player(gang)]:
            lucky = week.dice.pick(f"joker/{gang.id}", rivals, who=gang.id, rule="M11")
            week.tallies[gang.id].credits -= earned[gang.id]
            week.tallies[lucky].credits += earned[gang.id]
            week.log(events.JOKER, gang.id, "M11", new=lucky, credits=earned[gang.id])


def _roll_income(week: Week, gang: Gang, land: Territory, income: Income) -> int:
    workers, corpses = len(week.state.workers(land.id)), week.tallies[gang.id].corpses
    count = min(land.dice, income.most_dice) or income.dice
    count = min(count + income.per_worker * workers + income.per_corpse * corpses, MOST_DICE)
    label, rule = f"income/{gang.id}/{land.id}", "M32" if income.per_corpse else "M11"
    faces = week.dice.roll(label, count, income.sides, who=gang.id, rule=rule) if count else ()
    double = income.on_double if len(set(faces)) < len(faces) else ""
    free = fighters.free_fighters(week, gang) if income.helper else []
    plus = income.plus + income.helper_credits * sum(is_type(f, income.helper) for f in free)
    credits = 0 if double == "collapse" else sum(faces) * income.times + plus
    week.log(
        events.INCOME,
        gang.id,
        rule,
        how="collapse" if double == "collapse" else "dice" if faces or plus else "nothing",
        stake=land.id,
        faces=list(faces),
        times=income.times,
        plus=plus,
        credits=credits,
        workers=workers if income.per_worker else 0,
        corpses=corpses if income.per_corpse else 0,
        default=bool(income.most_dice and not land.dice),
    )
    if double:
        _harm(week, gang, land, len(faces) if double == "collapse" else 0)
    return credits


def _harm(week: Week, gang: Gang, land: Territory, injured: int) -> None:
    """Send so many different fighters to the injury table. With 0, one of them falls sick."""
    label, tally = f"{gang.id}/{land.id}", week.tallies[gang.id]
    names = [fighter.name for fighter in fighters.free_fighters(week, gang)]
    names = names or [f"#{n}" for n in range(1, max(injured, 1) + 1)]
    victims = week.dice.draw(f"victims/{label}", names, injured or 1, who=gang.id, rule="M11")
    for n, name in enumerate(victims, 1):
        if injured:
            tens, units = week.dice.roll(f"injury/{label}/{n}", 2, who=gang.id, rule="M11")
            mishap = Mishap(name, row_for(week.rules.injuries, 10 * tens + units).id)
            week.log(
                events.INJURED,
                gang.id,
                "M11",
                stake=land.id,
                fighter=name,
                roll=10 * tens + units,
                result=mishap.result,
            )
        else:
            mishap = Mishap(name, SICK)
            if gang.fighters and name not in gang.sick:
                gang.sick += (name,)
            week.log(events.SICKENED, gang.id, "M11", stake=land.id, fighter=name)
        tally.mishaps.append(mishap)
        fighters.replace_all(week, gang, fighters.suffer(gang.fighters, mishap, week.rules))


def _draw_card(week: Week, gang: Gang, land: Territory, income: Income) -> int | None:
    """None for a Joker."""
    named = land.suit or SUITS[0]
    card = week.dice.pick(f"income/{gang.id}/{land.id}", _DECK, who=gang.id, rule="M11")
    suit, _, value = card.partition("-")
    if suit == "joker":
        week.log(events.INCOME, gang.id, "M11", how="joker", stake=land.id, credits=0)
        return None
    same_colour = SUITS.index(suit) // 2 == SUITS.index(named) // 2
    times = income.times if suit == named else income.colour_times if same_colour else 0
    credits = int(value) * times
    week.log(
        events.INCOME,
        gang.id,
        "M11",
        how="card",
        stake=land.id,
        times=times,
        credits=credits,
        named=named,
        suit=suit,
        value=int(value),
        default=not land.suit,
    )
    return credits


def _recruit(week: Week, gang: Gang, land: Territory) -> None:
    figures, label = week.rules.recruits, f"recruit/{gang.id}/{land.id}"
    venators = week.rules.is_venator(gang.house)
    rule = "M38" if venators else "M11"
    if not (dice := effects.recruit_dice(week, gang, land)):
        return
    faces = week.dice.roll(label, dice, who=gang.id, rule=rule)
    hits = sum(face >= figures.roll for face in faces)
    recruits = [] if not hits else ["juve"] if hits == 1 else ["ganger"]
    if venators and hits:
        sides = figures.hunter_profiles
        profiles = week.dice.roll(f"{label}/profile", hits, sides, who=gang.id, rule=rule)
        recruits = [f"hunter-{profile}" for profile in profiles]
    week.tallies[gang.id].recruits += recruits
    week.log(events.RECRUITING, gang.id, rule, stake=land.id, faces=list(faces), recruits=recruits)
