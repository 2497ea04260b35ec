"""Every kind of line. Each verb has a module of its name, whose `WORDING` reads and prints it."""

from importlib import import_module

from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words import choices, conditions, designs, missions
from turnkeeper.mandate.words.wording import Wording

VERBS: dict[Verb, Wording] = {
    verb: import_module(f"{__package__}.{verb.name.lower()}").WORDING for verb in Verb
}
# The first that spots a clause has it. An order that may name another's subject comes before it:
# a miracle names a squad, and a squad the building that it pillages.
_FIRST = (Verb.CUSTOM, Verb.RENAME, Verb.CAST, Verb.COMMAND, Verb.RECRUIT)
WORDINGS = (
    choices.ACCESS,
    choices.NEW_MIRACLE,
    *(VERBS[verb] for verb in _FIRST),
    *choices.POWERS,
    choices.ANY,
    *(wording for verb, wording in VERBS.items() if verb not in _FIRST),
    choices.BALLOT,
)
TABLES = (*(wording.words for wording in WORDINGS), missions.WORDS, designs.WORDS, conditions.WORDS)
