"""The open week, loaded and played, as every mid-week command needs it."""

from turnkeeper.core.problems import CampaignError
from turnkeeper.underhive.operations.weeks import Campaign, read_week
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.resolution import play
from turnkeeper.underhive.rules.rulebook import Rules
from turnkeeper.underhive.storage.rules import load_rules, shipped_rules
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.wording import captives_in, names_of, rule_names


def load(run: Session) -> Campaign:
    return read_week(run.folder, on_state=lambda state: run.learn(names_of(state)))


def rules(run: Session) -> Rules:
    """The campaign's rules, or the shipped ones outside any campaign."""
    found = load_rules(run.folder) if run.has_campaign else shipped_rules()
    if run.has_campaign:
        run.folder.problems.raise_errors()
    run.learn(rule_names(found))
    return found


def played(run: Session, loaded: Campaign) -> Week:
    """The week so far, errors and all."""
    week = play(loaded.state, loaded.entries, loaded.start.opening)
    learn(run, week)
    return week


def learn(run: Session, week: Week) -> None:
    run.learn(captives_in(week.journal))
    run.learn(names_of(week.state))


def sound_week(run: Session) -> Week:
    """For commands that only show. The entries' warnings are left to `check`."""
    week = played(run, load(run))
    if week.problems.errors:
        raise CampaignError(week.problems.errors)
    return week
