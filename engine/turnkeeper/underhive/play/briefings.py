"""Rolls announced before a game, which hold until it is played."""

from collections import Counter

from turnkeeper.core.dice import RollValue
from turnkeeper.underhive import events
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import row_for


def label_of(gangs: tuple[str, ...], game: int) -> str:
    return f"prebattle/{'.'.join(gangs)}/{game}"


def list_gifts(week: Week) -> None:
    """Log the House Favours that leave something to enter, for the games that were played."""
    numbers = week.rolls.numbers
    for gangs, games in sorted(_games(week).items()):
        for game in range(1, games + 1):
            for gang in gangs:
                label = f"{label_of(gangs, game)}/favour/{gang}"
                if not (faces := numbers(label)):
                    continue
                row = row_for(week.rules.favours, sum(faces) + sum(numbers(f"{label}/bonus")))
                if row.amount or row.recruit:
                    dice, rolled = row.amount, numbers(f"{label}/{row.id}")
                    amount = sum(rolled) * dice.times + dice.plus if dice else 0
                    profile = sum(numbers(f"{label}/profile"))
                    week.log(
                        events.GIFT, gang, "M38", result=row.id, amount=amount, profile=profile
                    )


def unplayed(week: Week) -> dict[str, RollValue]:
    """The announced rolls that next week still needs, with their games numbered anew from 1."""
    state, known = week.state, week.rolls.known
    games = {".".join(gangs): count for gangs, count in _games(week).items()}
    active = {gang.id for gang in state.active}
    live = {f"{challenge.by}.{challenge.stake}" for challenge in state.challenges}
    kept = {}
    for label, value in sorted(known.items()):
        match label.split("/"):
            case ["crossing", *pair] if live.issuperset(pair):
                kept[label] = value
            case ["prebattle", gangs, game, *rest] if game.isdecimal():
                number = int(game) - games.get(gangs, 0)
                if number > 0 and active.issuperset(gangs.split(".")):
                    kept["/".join(["prebattle", gangs, str(number), *rest])] = value
    return kept


def _games(week: Week) -> Counter[tuple[str, ...]]:
    return Counter(b.played.gangs for b in week.battles if b.counts_at is not None)
