"""What `new` and `rule-on` say and ask about a campaign's settings and the model-written pack."""

import sys
from typing import Any

from turnkeeper.mandate.operations.pack import Added
from turnkeeper.mandate.storage.campaign import default_settings, setting_values
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Bullets, Heading, Line


def given_settings(texts: list[str], option: str) -> dict[str, Any]:
    """Parses settings that were typed as `KEY=VALUE`."""
    offered = {
        f"{key}={_word(value)}": (key, value)
        for key, values in setting_values().items()
        for value in values
    }
    typed = [text.replace(" ", "").lower() for text in texts]
    if not offered.keys() >= set(typed):
        raise usage.error("usage.setting", option, options=list(offered))
    return dict(offered[text] for text in typed)


def show_settings(run: Session, settings: dict[str, Any], command: str) -> None:
    """Shows what each setting means, and the `command` that would change it."""
    say = run.speaker.say
    lines = []
    for key, value in settings.items():
        others = [
            say(
                "setting.otherwise",
                flag=f"{command} {key}={_word(v)}",
                meaning=_meaning(run, key, v),
            )
            for v in setting_values()[key]
            if v != value
        ]
        lines.append(Line(_meaning(run, key, value), f"{key}={_word(value)}:", under=others))
    run.show([Heading(say("setting.title")), Bullets(lines)])


def choose_settings(run: Session, given: dict[str, Any]) -> dict[str, Any]:
    """Returns a new campaign's settings. At a terminal, asks about those that were not given."""
    settings = default_settings() | given
    show_settings(run, settings, "--set")
    if run.may_ask and sys.stdin.isatty() and not run.confirm("setting.keep-all"):
        for key in (key for key in settings if key not in given):
            settings[key] = _ask_setting(run, key, settings[key])
            run.note("setting.chosen", meaning=_meaning(run, key, settings[key]))
    return settings


def _ask_setting(run: Session, key: str, default: Any) -> Any:
    """Offers each value in turn, the default first. The last is taken without asking."""
    *offered, last = sorted(setting_values()[key], key=lambda value: value != default)
    for value in offered:
        if run.confirm("setting.keep", meaning=_meaning(run, key, value)):
            return value
    return last


def tell_of_pack(run: Session, added: Added) -> None:
    if added.technologies or added.events:
        run.say("pack.added", technologies=len(added.technologies), events=len(added.events))
        run.say("pack.keep")
    else:
        run.say("pack.nothing")
    if added.clashing:
        run.say("pack.clashing", items=added.clashing)


def _word(value: Any) -> str:
    return str(value).lower()


def _meaning(run: Session, key: str, value: Any) -> str:
    return run.speaker.say(f"setting.{key}-{_word(value)}")
