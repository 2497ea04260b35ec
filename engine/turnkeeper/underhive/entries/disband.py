"""`disband`: a gang leaves with nothing (M8)."""

from turnkeeper.underhive.entries.departure import Departure
from turnkeeper.underhive.model.verbs import Verb


class Disband(Departure):
    verb, triumph = Verb.DISBAND, False


ENTRY = Disband
