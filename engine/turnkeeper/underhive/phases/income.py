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
    credits = sum(faces) * income.times + plus
    how = "dice" if faces or plus else "nothing"
    if double == "collapse":
        credits, how = 0, "collapse"
    week.log(
        events.INCOME,
        gang.id,
        rule,
        how=how,
        stake=land.id,
        faces=list(faces),
        times=income.times,
        plus=plus,
        credits=credits,
        workers=workers if income.per_worker else 0,
        corpses=corpses if income.per_corpse else 0,
        default=bool(income.most_dice and not land.dice),
    )
    if double == "collapse":
        _injure(week, gang, land, len(faces))
    elif double:
        _sicken(week, gang, land)
    return credits


def _victims(week: Week, gang: Gang, land: Territory, count: int) -> list[str]:
    """Draw so many different fighters. Those of a gang with no list are known by number."""
    names = [fighter.name for fighter in fighters.free_fighters(week, gang)]
    names = names or [f"#{n}" for n in range(1, count + 1)]
    return week.dice.draw(f"victims/{gang.id}/{land.id}", names, count, who=gang.id, rule="M11")


def _injure(week: Week, gang: Gang, land: Territory, count: int) -> None:
    for n, name in enumerate(_victims(week, gang, land, count), 1):
        tens, units = week.dice.roll(f"injury/{gang.id}/{land.id}/{n}", 2, who=gang.id, rule="M11")
        roll = 10 * tens + units
        result = row_for(week.rules.injuries, roll).id
        week.log(
            events.INJURED, gang.id, "M11", stake=land.id, fighter=name, roll=roll, result=result
        )
        fighters.suffer(week, gang, Mishap(name, result))


def _sicken(week: Week, gang: Gang, land: Territory) -> None:
    (name,) = _victims(week, gang, land, 1)
    if gang.fighters and name not in gang.sick:
        gang.sick += (name,)
    week.log(events.SICKENED, gang.id, "M11", stake=land.id, fighter=name)
    fighters.suffer(week, gang, Mishap(name, SICK))


def _draw_card(week: Week, gang: Gang, land: Territory, income: Income) -> int | None:
    """Draw a Gambling Den's card. Returns its credits, or None for a Joker."""
    named = land.suit or SUITS[0]
    card = week.dice.pick(f"income/{gang.id}/{land.id}", _DECK, who=gang.id, rule="M11")
    suit, _, value = card.partition("-")
    if suit == "joker":
        week.log(events.INCOME, gang.id, "M11", how="joker", stake=land.id, credits=0)
        return None
    same_colour = SUITS.index(suit) // 2 == SUITS.index(named) // 2
    times = income.colour_times if same_colour else 0
    if suit == named:
        times = income.times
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
    label = f"recruit/{gang.id}/{land.id}"
    venators = week.rules.is_venator(gang.house)
    rule = "M38" if venators else "M11"
    if not (dice := effects.recruit_dice(week, gang, land)):
        return
    faces = week.dice.roll(label, dice, who=gang.id, rule=rule)
    hits = sum(face >= week.rules.recruits.roll for face in faces)
    if not hits:
        recruits = []
    elif venators:
        recruits = fighters.hunters(week, gang, f"{label}/profile", hits)
    else:
        recruits = ["juve" if hits == 1 else "ganger"]
    week.tallies[gang.id].recruits += recruits
    week.log(events.RECRUITING, gang.id, rule, stake=land.id, faces=list(faces), recruits=recruits)
