"""What an Epoch brings, and what its victory categories compare."""

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.rules.requirements import tally_data
from turnkeeper.mandate.rules.rulebook import Category, Epoch, Rules
from turnkeeper_cli.mandate.views.counts import counted
from turnkeeper_cli.mandate.views.effects import describe, sentences


def measure_text(category: Category, speaker: Speaker) -> str:
    if category.tally is None:
        return speaker.say(f"measure.{category.measure}")
    return speaker.say("score.number-of", things=counted(tally_data(category.tally), 0, speaker))


def epoch_lines(number: int, rules: Rules, speaker: Speaker) -> list[str]:
    say, language, epoch = speaker.say, speaker.language, rules.epochs.get(number, Epoch())
    items = [item.id for item in rules.items.values() if item.epoch == number]
    categories = [
        f"{category.name.spoken(language)} ({measure_text(category, speaker)})"
        for category in rules.victory.values()
        if category.epoch == number
    ]
    lines = [
        sentences([epoch.name.spoken(language), epoch.text.spoken(language)]),
        say("report.epoch-items", items=items) if items else "",
        sentences(describe(epoch.effects, speaker, "event")),
        say("report.epoch-categories", names=categories) if categories else "",
        say("report.epoch-points") if epoch.keep_points else "",
        say("report.epoch-faith") if epoch.reset_faith else "",
    ]
    return [line for line in lines if line]
