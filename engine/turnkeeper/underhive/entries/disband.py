"""`disband`: a gang leaves with nothing (M8)."""

from turnkeeper.underhive.entries.departure import Leave
from turnkeeper.underhive.model.verbs import Verb


class Disband(Leave):
    verb, triumph = Verb.DISBAND, False


ENTRY = Disband
