"""Loading the week or the rules for a command, and giving its session their names."""

from collections.abc import Iterable
from contextlib import suppress

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import CampaignError
from turnkeeper.operations.past import closed_turn
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.weeks import GAME, Watcher, sound_week
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Rules
from turnkeeper.underhive.storage.rules import load_rules, shipped_rules
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.views.words import captives_in, names_of, rule_names


def watcher(run: Session) -> Watcher:
    """Returns the callback that gives the session the names in a state and its events."""

    def learn(state: State, events: Iterable[Event]) -> None:
        run.learn(captives_in(events))
        run.learn(names_of(state))

    return learn


def learn_past(run: Session, number: int) -> None:
    """Gives the session a closed week's names, such as freed captives', if it can be read."""
    with suppress(CampaignError):
        turn = closed_turn(GAME, run.folder, number)
        watcher(run)(turn.before, turn.events)


def week_of(run: Session) -> Week:
    return sound_week(run.folder, watcher(run))


def rules_of(run: Session) -> Rules:
    """The campaign's rules, or the shipped ones outside any campaign."""
    if run.has_campaign:
        found = load_rules(run.folder)
        run.folder.problems.raise_errors()
    else:
        found = shipped_rules()
    run.learn(rule_names(found))
    return found
